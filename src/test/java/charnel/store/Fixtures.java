package charnel.store;

import charnel.bones.Bones;
import charnel.bones.HistoryEntry;
import charnel.bones.HistoryEntry.Kind;
import charnel.chance.Rng;
import charnel.content.dead.Bequest;
import charnel.content.dead.RuleSet;
import charnel.content.dead.WishKind;
import charnel.protocol.Command;
import charnel.protocol.Exclusion;
import charnel.protocol.LogEntry;
import charnel.protocol.Session;
import charnel.store.bones.BonesFile;
import charnel.store.disk.FileReads;
import charnel.store.disk.PlainText;
import charnel.store.morgue.Morgue;
import charnel.store.save.Edition;
import charnel.store.save.Replay;
import charnel.store.save.Save;
import charnel.store.save.SaveSlot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Plays some short games, and keeps what they wrote as fixtures of the present formats and release. Run it from the checkout. */
public final class Fixtures {
    static final Path FOLDER = Path.of("src/test/resources/store/formats");

    /** A kind of stored file, the type that it holds, and its present format. */
    record Kind(String name, Class<?> type, int format) {
        Path file(String suffix) {
            return FOLDER.resolve(name + "-" + format + suffix);
        }

        /** A release can add optional fields to a format, and so has fixtures of its own. */
        Path ofThisRelease(String suffix) {
            return file("-in-" + Edition.VERSION + suffix);
        }
    }

    static final Kind BONES = new Kind("bones", Bones.class, BonesFile.FORMAT.current());
    static final Kind SAVE = new Kind("save", Save.class, Save.FORMAT.current());
    static final Kind REPLAY = new Kind("replay", Replay.class, Replay.FORMAT.current());
    static final Kind HISTORY = new Kind("history", HistoryEntry.class, 1);
    static final Kind LOG = new Kind("log", LogEntry.class, 1);
    static final List<Kind> KINDS = List.of(
            BONES, SAVE, REPLAY, HISTORY, LOG, new Kind("ending", PendingEnding.class, PendingEnding.FORMAT.current()));

    private Fixtures() {}

    public static void main(String[] args) throws IOException {
        Store store = Samples.store(Files.createTempDirectory("charnel-fixtures"));
        Session first = play(store, "Ada");
        Session.Aftermath left = Games.type(first, "die").aftermath().orElseThrow();
        first.inscribe("She only went in for the axe.");
        Session second = play(store, "Bram");
        Games.seeTheDead(second);
        Path dump = Path.of(
                Games.type(second, "goto D:1", "die").aftermath().orElseThrow().morguePath());
        try (Session third = play(store, "Cy")) {
            third.keep(List.of(new Exclusion(
                    third.view().floor().place(), third.view().hero().pos(), 0)));
        }

        keep(BONES.file(".json"), Path.of(left.bonesPath()));
        keep(HISTORY.file(".jsonl"), FileReads.list(store.home().histories()).get(0));
        keep(REPLAY.file(".replay"), Morgue.replayBeside(dump));
        keep(SAVE.file(".save"), SaveSlot.named(store.home(), "Cy").save());
        keep(LOG.file(".xlog"), store.home().log());
        KINDS.forEach(kind -> keep(kind.file(".shape"), PlainText.bytes(Shapes.lines(kind.type()))));
        inheritances();
        KINDS.forEach(kind -> keep(kind.ofThisRelease(".shape"), PlainText.bytes(Shapes.lines(kind.type()))));
    }

    /** Two heroes inherit from one ghost. One is killed, and the other saves. */
    private static void inheritances() throws IOException {
        Store store = Samples.store(Files.createTempDirectory("charnel-fixtures"));
        store.bonesWriter().add(Visits.wishing(WishKind.Task.OFFERING, Bequest.Kind.SPELL));
        try (Session saved = store.starter().start(Games.wizard("Cy", 1));
                Session killed = store.starter().start(Games.wizard("Ada", 1))) {
            Stream.of(saved, killed)
                    .forEach(heir -> Visits.in(heir)
                            .meet(Samples.ID, 18)
                            .bleedFor(Samples.ID)
                            .inherit(Bequest.Kind.SPELL));
            Visits.in(killed).type("xl 3").dieTo("ogre");
            keep(
                    BONES.ofThisRelease(".json"),
                    Path.of(killed.aftermath().orElseThrow().bonesPath()));
        }
        keep(
                HISTORY.ofThisRelease(".jsonl"),
                FileReads.list(store.home().histories()).get(0));
        keep(SAVE.ofThisRelease(".save"), SaveSlot.named(store.home(), "Cy").save());
    }

    private static Session play(Store store, String name) {
        Session session = Games.type(
                store.starter().start(Games.wizard(name, 1, RuleSet.DEFAULT, 100)),
                "xl 12",
                "learn magic-dart",
                "goto D:5");
        Supplier<Command> player = Games.restless(session, new Rng(1));
        for (int step = 0; step < 60; step++) {
            session.submit(player.get());
        }
        return session;
    }

    private static void keep(Path fixture, Path made) {
        keep(fixture, Samples.bytes(made));
    }

    /** A fixture that exists stands for files that players have, so it is never replaced. */
    private static void keep(Path fixture, byte[] bytes) {
        if (!Files.exists(fixture)) {
            Samples.plant(fixture, bytes);
        }
    }
}
