package charnel.ui;

import charnel.TestContent;
import charnel.cli.shell.LocalTerminal;
import charnel.protocol.Command;
import charnel.protocol.Game;
import charnel.protocol.GameStarter;
import charnel.protocol.Report;
import charnel.protocol.Setup;
import charnel.protocol.View;
import charnel.store.Store;
import charnel.store.disk.Home;
import charnel.ui.display.ColourDepth;
import charnel.ui.display.TerminalDisplay;
import java.nio.file.Path;
import java.util.List;

/** A program that crashes in the middle of a game, at the first command. */
public final class CrashingGame {
    private CrashingGame() {}

    public static void main(String[] arguments) {
        GameStarter starter = new Store(Home.at(Path.of(arguments[0])), TestContent.CATALOGUE).starter();
        View view = starter.start(Setup.of("Ash", "human", "fighter", 1)).view();
        new App(
                        () -> starter,
                        Path.of(arguments[0], "options.txt"),
                        options -> new TerminalDisplay(LocalTerminal.open(), options.palette(ColourDepth.FULL)))
                .duel(new Game() {
                    @Override
                    public View view() {
                        return view;
                    }

                    @Override
                    public List<Report> submit(Command command) {
                        throw new IllegalStateException("planted fault");
                    }
                });
    }
}
