package charnel.cli.shell;

import charnel.content.Catalogue;
import charnel.content.dead.RuleSet;
import charnel.engine.Engine;
import charnel.protocol.Game;
import charnel.protocol.Report;
import charnel.protocol.Setup;
import charnel.protocol.View;
import charnel.store.save.Recorder;
import charnel.store.save.Save;
import charnel.ui.App;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Plays a short game unseen while the player takes in the first screen. Java links and compiles code as it is used, so
 * without this the first step, the first blow and the first spell would each stutter. It touches no file.
 */
public final class WarmUp {
    /** Makes a hero who will outlast the script, then explores, fights and paces for a thousand frames. */
    private static final String KEYS =
            "hjkl&xl 27\n&skill fighting 27\n&goto D:3\n" + "\033&heal\no\t\t\thljkyunbhljkyunb".repeat(48);

    private static final int SAVES = 3;

    private WarmUp() {}

    public static void begin(Supplier<Catalogue> catalogue) {
        // Nobody asks for the result, so a failure here cannot reach the real game.
        new BackgroundTask<>("warm-up", () -> play(catalogue.get()));
    }

    public static View play(Catalogue catalogue) {
        Setup setup = new Setup(
                "Understudy",
                catalogue.species().all().get(0).id(),
                catalogue.backgrounds().all().get(0).id(),
                1,
                "local",
                RuleSet.DEFAULT,
                false,
                0,
                true,
                false);
        Engine engine = Engine.replaying(catalogue, setup, Map.of());
        Recorder recorder = new Recorder(engine);
        App.playUnseen(new Recorded(engine, recorder), KEYS);
        // The game pauses while a save copies the world, so that code is warmed up too.
        for (int i = 0; i < SAVES; i++) {
            Save.snapshot(engine, 0, false, List.of(), recorder.moves());
        }
        return engine.view();
    }

    private record Recorded(Engine engine, Recorder recorder) implements Game {
        @Override
        public View view() {
            return engine.view();
        }

        @Override
        public List<Report> submit(charnel.protocol.Command command) {
            return recorder.submit(engine, command);
        }
    }
}
