package charnel.ui;

import charnel.TestContent;
import charnel.chance.Rng;
import charnel.cli.Desk;
import charnel.engine.Scene;
import charnel.protocol.GameStarter;
import charnel.store.Store;
import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import charnel.ui.display.Key;
import charnel.ui.options.OptionsFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;

/** Someone at the keys of a real game, in a home of their own. Any frame with text cut off fails the test. */
final class Player implements AutoCloseable {
    static final String WIDE_NAME = "漢字漢字漢字漢字漢字漢字漢字漢";

    private final TextDisplay display = new TextDisplay();
    private final GameStarter starter;
    private final ScreenFlow flow;

    Player(Path home, LaunchOptions launch) {
        this(Home.at(home), launch);
    }

    Player(Home home, LaunchOptions launch) {
        this(home, launch, Clock.systemUTC());
    }

    Player(Home home, LaunchOptions launch, Clock clock) {
        starter = new Store(home, TestContent.CATALOGUE).starter(clock);
        Path options = home.saves().resolve("options.txt");
        flow = new ScreenFlow(display, () -> starter, OptionsFile.read(options), options, launch, new Rng(1));
    }

    static Player atTitle(Path home) {
        return new Player(home, LaunchOptions.by("tester")).opening(ScreenFlow::title);
    }

    /** In a wizard game that has a vault wherever there are bones. */
    static Player asWizard(Path home, String name, String background, long seed) {
        return new Player(home, new LaunchOptions(name, "human", background, seed, "tester", null, false, 100, true))
                .opening(ScreenFlow::play);
    }

    static Player in(Path home, Scene scene) {
        scene.view();
        return new Player(home, LaunchOptions.by("tester")).opening(flow -> flow.duel(scene.engine()));
    }

    static Player in(Path home, Scene scene, String... options) {
        writeOptions(home, options);
        return in(home, scene);
    }

    static void writeOptions(Path home, String... lines) {
        try {
            Files.write(Files.createDirectories(Home.at(home).saves()).resolve("options.txt"), List.of(lines));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Checks the replay of the one game that has ended in a home. */
    static void verifyReplay(Path home) {
        Path replay = FileReads.list(Home.at(home).morgue()).stream()
                .filter(file -> file.toString().endsWith(".replay"))
                .findFirst()
                .orElseThrow();
        new Desk(home).run("replay", replay, "--verify").ok();
    }

    Player opening(Consumer<ScreenFlow> opening) {
        opening.accept(flow);
        flow.reportOptions();
        return settle();
    }

    GameStarter starter() {
        return starter;
    }

    TextDisplay display() {
        return display;
    }

    boolean hasLeft() {
        return !flow.screens().isRunning();
    }

    String screen() {
        return display.text();
    }

    /** The screen as one line, so that a phrase is found however it was wrapped. */
    String words() {
        return screen().replaceAll("\\s+", " ");
    }

    char underCursor() {
        return (char)
                display.frame().glyph(display.frame().cursorX(), display.frame().cursorY());
    }

    Player type(String keys) {
        return press(keys.codePoints().toArray());
    }

    Player press(int... keys) {
        for (int key : keys) {
            display.type(key);
        }
        return settle();
    }

    Player awaitForecast() {
        display.finishBackground();
        return settle();
    }

    Player waitMillis(long millis) {
        display.allow(millis);
        return settle();
    }

    Player wizard(String... lines) {
        for (String line : lines) {
            press(Key.ESCAPE).type("&" + line + "\n");
        }
        return this;
    }

    /** Dies on D:5, and waits for the death screen. */
    Player die() {
        return wizard("goto D:5", "die").waitMillis(500);
    }

    Player resize(int width, int height) {
        display.resize(width, height);
        return settle();
    }

    private Player settle() {
        while (!display.isIdle() && !hasLeft()) {
            flow.screens().step();
        }
        return this;
    }

    @Override
    public void close() {
        flow.lobby().release();
    }
}
