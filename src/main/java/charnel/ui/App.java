package charnel.ui;

import charnel.chance.Rng;
import charnel.protocol.Command;
import charnel.protocol.Game;
import charnel.protocol.GameStarter;
import charnel.protocol.UserError;
import charnel.ui.display.ColourDepth;
import charnel.ui.display.Display;
import charnel.ui.display.ScriptedDisplay;
import charnel.ui.options.Options;
import charnel.ui.options.OptionsFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The entry point of the interface. Each method opens a display, and returns when the player leaves or hangs up.
 * However it ends, the terminal is as it was found, and the game is saved or else a crash report is written. Each
 * throws {@link UserError} if there is nowhere to play, or if what was asked for cannot be started.
 */
public final class App {
    /** How long {@link #stop} lets the action in hand finish, before the game is saved anyway. */
    private static final long GRACE_MILLIS = 1000;

    private record Running(Display display, Lobby lobby, CountDownLatch finished) {}

    private final Supplier<GameStarter> hall;
    private final Path optionsFile;
    private final Function<Options, Display> displays;
    private Runnable whenOpen = () -> {};
    private volatile @Nullable Running running;

    /**
     * The {@link GameStarter} is first asked for once the display is up, and often after, so the supplier should cache
     * it.
     */
    public App(Supplier<GameStarter> hall, Path optionsFile, Function<Options, Display> displays) {
        this.hall = hall;
        this.optionsFile = optionsFile;
        this.displays = displays;
    }

    /** Opens at the title screen. Gives a parting line to print, which may be empty. */
    public String title(LaunchOptions launch) {
        return run(launch, ScreenFlow::title);
    }

    /** Resumes the launch's name if it has a save; else starts a game, asking for what the launch leaves open. Gives a parting line. */
    public String play(LaunchOptions launch) {
        return run(launch, ScreenFlow::play);
    }

    /** Lets the caller put up the first screen. Gives a parting line. */
    public String open(LaunchOptions launch, Consumer<Entrance> opening) {
        return run(launch, flow -> opening.accept(new Entrance(flow.lobby())));
    }

    /** Plays a game that is not kept. */
    public void duel(Game game) {
        run(launchOf(game), flow -> flow.duel(game));
    }

    /** Watches a game in which the hero only waits, such as one ghost against another. */
    public void watchDuel(Game game) {
        run(
                launchOf(game),
                flow -> flow.watch(
                        game, Stream.<Command>generate(Command.Wait::new).iterator()));
    }

    /** Watches commands being played into a game that is at its start. */
    public void replay(Game game, List<Command> commands) {
        run(launchOf(game), flow -> flow.watch(game, commands.iterator()));
    }

    /** Sets something to be done once the first screen is drawn. */
    public App whenOpen(Runnable task) {
        whenOpen = task;
        return this;
    }

    /** Presses keys in a game that is not kept, with no terminal and no hints. */
    public static void playUnseen(Game game, String keys) {
        Options options = OptionsFile.parse("", "hints = off".getBytes(StandardCharsets.UTF_8));
        Supplier<GameStarter> noHall = () -> {
            throw new UserError("An unseen game has no files.");
        };
        ScreenFlow flow = new ScreenFlow(
                new ScriptedDisplay(keys, options.palette(ColourDepth.FULL)),
                noHall,
                options,
                Path.of(""),
                launchOf(game),
                new Rng(0));
        flow.duel(game);
        flow.screens().run();
    }

    private static LaunchOptions launchOf(Game game) {
        return LaunchOptions.by(game.view().setup().player());
    }

    private String run(LaunchOptions launch, Consumer<ScreenFlow> opening) {
        Options options = OptionsFile.read(optionsFile);
        CountDownLatch finished = new CountDownLatch(1);
        try (Display display = displays.apply(options)) {
            ScreenFlow flow = new ScreenFlow(
                    display,
                    hall,
                    options,
                    optionsFile,
                    launch,
                    new Rng(System.nanoTime() ^ System.currentTimeMillis() << 20));
            running = new Running(display, flow.lobby(), finished);
            try {
                opening.accept(flow);
                flow.reportOptions();
                flow.screens().afterNextFrame(whenOpen);
                flow.screens().run();
            } catch (RuntimeException fault) {
                throw flow.lobby().reported(fault);
            } finally {
                flow.lobby().release();
            }
            return flow.lobby().farewell();
        } finally {
            finished.countDown();
        }
    }

    /** Hangs up from another thread. It waits for the drawing thread to save, and saves by itself if that is stuck. */
    public void stop() {
        Running now = running;
        if (now == null) {
            return;
        }
        now.display().hangUp();
        try {
            if (!now.finished().await(GRACE_MILLIS, TimeUnit.MILLISECONDS)) {
                now.lobby().release();
                now.display().close();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
