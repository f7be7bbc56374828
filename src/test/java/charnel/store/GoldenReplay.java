package charnel.store;

import charnel.bot.BotGame;
import charnel.content.Catalogue;
import charnel.content.dead.RuleSet;
import charnel.engine.Engine;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Command;
import charnel.protocol.Game;
import charnel.protocol.Report;
import charnel.protocol.Setup;
import charnel.protocol.UserError;
import charnel.protocol.View;
import charnel.store.bones.Strangers;
import charnel.store.bones.StrangersOnlySource;
import charnel.store.json.Document;
import charnel.store.save.Edition;
import charnel.store.save.Playback;
import charnel.store.save.Recorder;
import charnel.store.save.Replay;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** A bot game that must play the same for as long as the edition is the same. Run it from the checkout to re-record it. */
public record GoldenReplay(Path file, Catalogue catalogue) {
    static final Path FILE = Path.of("src/test/resources/store/golden.replay.gz");
    static final String COMMAND = "mvn -q -Dquick test-compile exec:java@golden";
    static final int COMMANDS = 5000;

    private static final int SEEDS = 200;

    public static void main(String[] args) throws IOException {
        try {
            System.out.println(new GoldenReplay(FILE, ContentReader.bundled()).renew());
        } catch (UserError refusal) {
            System.err.println(refusal.getMessage());
            System.exit(1);
        }
    }

    /** Records a new game if the edition has changed, and refuses if play has changed without it. */
    String renew() throws IOException {
        if (Files.exists(file) && isOfThisEdition()) {
            verify();
            return "The golden replay still holds.";
        }
        Replay replay = LongStream.rangeClosed(1, SEEDS)
                .mapToObj(this::play)
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow(() -> new UserError(
                        "No bot game of " + SEEDS + " lasted " + COMMANDS + " commands and buried a ghost."));
        write(replay.bytes());
        return "Recorded the golden replay of edition " + replay.edition().content() + ", from seed "
                + replay.setup().seed() + ".";
    }

    boolean isOfThisEdition() throws IOException {
        return Edition.recordedIn(new Document(file.toString(), read())).equals(Optional.of(Edition.of(catalogue)));
    }

    Playback verify() throws IOException {
        try {
            Playback playback = Playback.open(file.toString(), read(), catalogue);
            playback.verify();
            return playback;
        } catch (UserError drift) {
            throw new UserError(
                    drift.getMessage() + "\nPlay has changed and the edition has not. If that is meant, raise"
                            + " Edition.RULES and run: " + COMMAND,
                    drift);
        }
    }

    byte[] read() throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            return in.readAllBytes();
        }
    }

    void write(byte[] replay) throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(replay);
        }
    }

    /** Nothing, unless the game is long enough and has taken a ghost from its vault to its grave. */
    private Optional<Replay> play(long seed) {
        Setup setup = new Setup("Golden", "minotaur", "knight", seed, "bot", RuleSet.DEFAULT, true, 100, false, true);
        Engine engine = Engine.start(catalogue, setup, new StrangersOnlySource(new Strangers(catalogue, null)));
        Recorder recorder = new Recorder(engine);
        BotGame game = new BotGame(new Game() {
            @Override
            public View view() {
                return engine.view();
            }

            @Override
            public List<Report> submit(Command command) {
                return recorder.submit(engine, command);
            }
        });
        for (int step = 0; step < COMMANDS; step++) {
            if (game.isOver()) {
                return Optional.empty();
            }
            game.step();
        }
        return engine.world().encounters.values().stream().anyMatch(dead -> dead.standing == Standing.AT_REST)
                ? Optional.of(Replay.of("000000000001", Edition.of(catalogue), engine.world(), recorder.moves()))
                : Optional.empty();
    }
}
