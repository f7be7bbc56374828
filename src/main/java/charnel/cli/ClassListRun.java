package charnel.cli;

import charnel.cli.shell.LocalTerminal;
import charnel.cli.shell.WarmUp;
import charnel.protocol.GameStarter;
import charnel.store.ContentReader;
import charnel.store.Store;
import charnel.store.disk.Home;
import charnel.ui.App;
import charnel.ui.LaunchOptions;
import charnel.ui.display.ColourDepth;
import charnel.ui.display.ScriptedDisplay;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Plays a scripted game with no display, in a scratch home. The launcher runs it once to build the JVM's class archive.
 */
public final class ClassListRun {
    private static final String HERO = "play --name Understudy --species human --background wizard --seed 1 --wizard";
    private static final String ROAMING = "hjklyubn.o\to\to\tgi\033xv\033\033z\033\033%\0335\033&goto D:5\n\033o\t\023";
    private static final String DYING = "hl&die\n";
    private static final List<String> COMMANDS = List.of(
            "bones list --place D:5",
            "bones list --json",
            "bones show Understudy",
            "morgue list",
            "morgue show",
            "scores",
            "--help");

    private ClassListRun() {}

    public static void main(String[] args) throws IOException {
        Path home = Files.createTempDirectory("charnel-rehearsal");
        try {
            // With no terminal this fails before play starts, but the start-up classes are loaded by then.
            Main.run(in(home, HERO));
            Main.run(in(home, ""));
            Home.find(null, null);
            LocalTerminal.rehearse();
            WarmUp.play(ContentReader.bundled());
            perform(home);
            COMMANDS.forEach(command -> Main.run(in(home, command)));
        } finally {
            try (Stream<Path> files = Files.walk(home)) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
    }

    static void perform(Path home) {
        GameStarter starter = new Store(Home.at(home), ContentReader.bundled()).starter();
        LaunchOptions understudy =
                new LaunchOptions("Understudy", "human", "wizard", 1L, "local", null, true, 100, true);
        app(starter, home, "\n\n\nhl\023").title(LaunchOptions.by("local"));
        app(starter, home, ROAMING).play(understudy);
        app(starter, home, DYING).play(understudy);
    }

    private static App app(GameStarter starter, Path home, String keys) {
        return new App(
                () -> starter,
                home.resolve("options.txt"),
                options -> new ScriptedDisplay(keys, options.palette(ColourDepth.FULL)));
    }

    private static String[] in(Path home, String command) {
        Stream<String> folders = Stream.of(
                "--home", home.toString(), "--bones-dir", Home.at(home).bones().toString());
        return Stream.concat(Pattern.compile(" ").splitAsStream(command).filter(word -> !word.isEmpty()), folders)
                .toArray(String[]::new);
    }
}
