package charnel.ui;

import charnel.chance.Rng;
import charnel.protocol.Command;
import charnel.protocol.Game;
import charnel.protocol.GameStarter;
import charnel.ui.dead.EndScreen;
import charnel.ui.display.Display;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.game.UiContext;
import charnel.ui.options.HintLog;
import charnel.ui.options.Options;
import charnel.ui.play.PlayScreen;
import charnel.ui.play.ReplayScreen;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Pager;
import charnel.ui.screen.ScreenStack;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;

/** All the screens of one run of the program, on one display. Each way in sets the first screen. */
final class ScreenFlow {
    private static final String HINT_FILE = "hints-shown.txt";

    private final ScreenStack screens;
    private final UiContext ui;
    private final Lobby lobby;
    private final GlyphChoice glyphs;

    ScreenFlow(
            Display display,
            Supplier<GameStarter> hall,
            Options options,
            Path optionsFile,
            LaunchOptions launch,
            Rng rng) {
        screens = new ScreenStack(display, options);
        screens.useGlyphs(options.glyphs());
        glyphs = new GlyphChoice(screens, optionsFile, display);
        ui = new UiContext(
                screens,
                options,
                new HintLog(optionsFile.resolveSibling(HINT_FILE), options.hints()),
                () -> hall.get().archive());
        lobby = new Lobby(hall, ui, launch, rng);
        screens.onInterrupt(lobby::leave);
    }

    ScreenStack screens() {
        return screens;
    }

    Lobby lobby() {
        return lobby;
    }

    void title() {
        screens.push(new Title(lobby, glyphs));
    }

    void play() {
        title();
        lobby.play();
    }

    void duel(Game game) {
        Playthrough play = new Playthrough(game, ui);
        FooterKeys leave =
                new FooterKeys().add(Key.ENTER, "leave", screens::quit).or('q');
        screens.push(new PlayScreen(play, screens::quit, () -> new EndScreen(play, leave).screen()));
    }

    void watch(Game game, Iterator<Command> commands) {
        screens.push(new ReplayScreen(new Playthrough(game, ui), commands));
    }

    void reportOptions() {
        List<String> problems = new ArrayList<>(ui.options().problems());
        problems.replaceAll(screens::shown);
        if (!problems.isEmpty()) {
            problems.add("The other options hold, and the game can go on.");
            screens.push(Pager.notice(screens, problems));
        }
    }
}
