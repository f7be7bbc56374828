package charnel.store.save;

import charnel.content.Catalogue;
import charnel.engine.Engine;
import charnel.protocol.Command;
import charnel.protocol.Game;
import charnel.protocol.Report;
import charnel.protocol.UserError;
import charnel.store.disk.FileReads;
import charnel.store.json.Bounds;
import charnel.store.json.Document;
import charnel.store.json.FieldError;
import charnel.store.json.FileProblem;
import charnel.store.json.Limit;
import charnel.store.morgue.Morgue;
import charnel.store.release.Release;
import charnel.text.Clean;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Plays a replay again, a step at a time, and stops with a {@link UserError} where it diverges from the recorded game.
 */
public final class Playback {
    private final String name;
    private final Moves moves;
    private final Engine engine;
    private int position;

    private Playback(String name, Moves moves, Engine engine) {
        this.name = name;
        this.moves = moves;
        this.engine = engine;
        compare();
    }

    /** Opens a replay, given its file or that of the dump beside it. */
    public static Playback open(Path file, Catalogue catalogue) {
        Path path = replayAt(file);
        return open(path.toString(), FileReads.bytes(path, Limit.REPLAY), catalogue);
    }

    /** The earlier release that recorded a replay, if one did. Only that release can play it. */
    public static Optional<Release> earlierRelease(Path file) {
        return Edition.recordedIn(FileReads.document(replayAt(file), Limit.REPLAY))
                .flatMap(edition -> Release.earlier(edition.version()));
    }

    private static Path replayAt(Path file) {
        return FileReads.name(file).endsWith(Morgue.DUMP_SUFFIX) ? Morgue.replayBeside(file) : file;
    }

    public static Playback open(String name, byte[] bytes, Catalogue catalogue) {
        Document document = new Document(name, bytes);
        Replay replay = Replay.read(document);
        requireEdition(name, replay.edition(), Edition.of(catalogue));
        try {
            WorldCheck check = new WorldCheck(catalogue);
            Bounds.within("setup", replay.setup(), check::setup);
            check.visitations(replay.visitations());
            Bounds.within("moves", replay.moves(), Moves::check);
        } catch (FieldError fault) {
            throw document.explain(fault).error();
        }
        return new Playback(name, replay.moves(), Engine.replaying(catalogue, replay.setup(), replay.visitations()));
    }

    /** The game as it stands. A command that is given to it directly, rather than by {@link #step}, is not checked. */
    public Game game() {
        return engine;
    }

    /** Every command of the game, from the first. */
    public List<Command> commands() {
        return moves.steps().stream().map(moves.commands()::get).toList();
    }

    public int length() {
        return moves.steps().size();
    }

    /** The command that the next step will give, unless the replay is over. */
    public Optional<Command> next() {
        return position < length()
                ? Optional.of(moves.commands().get(moves.steps().get(position)))
                : Optional.empty();
    }

    public List<Report> step() {
        Command command = next().orElseThrow();
        position++;
        List<Report> reports;
        try {
            reports = engine.submit(command);
        } catch (RuntimeException | StackOverflowError crash) {
            throw new UserError(
                    FileProblem.of(name, "crashes the game " + where()).message(), crash);
        }
        compare();
        return reports;
    }

    /** Plays all that is left. */
    public void verify() {
        while (position < length()) {
            step();
        }
    }

    private void compare() {
        if (position < moves.checks().size() && moves.checks().get(position) != Recorder.checkOf(engine)) {
            throw FileProblem.error(name, "parts from the recorded game " + where());
        }
    }

    private String where() {
        return "at command " + position + " of " + length() + ", on turn "
                + engine.world().turn();
    }

    private static void requireEdition(String name, Edition recorded, Edition present) {
        if (recorded.equals(present)) {
            return;
        }
        String reason = recorded.content().equals(Edition.MIXED.content())
                ? "is of a game that began under one version of the rules and content and went on under another"
                : recorded.version().equals(present.version())
                        ? "was recorded with other content or rules (" + recorded.content() + ", and this is "
                                + present.content() + ")"
                        : "was recorded by Charnel " + Clean.excerpt(recorded.version(), 20) + ", and this is "
                                + present.version();
        throw FileProblem.error(name, reason + ", so it cannot be played back");
    }
}
