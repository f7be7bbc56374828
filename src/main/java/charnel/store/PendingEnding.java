package charnel.store;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.content.Aliases;
import charnel.content.Catalogue;
import charnel.content.creature.God;
import charnel.protocol.Ending;
import charnel.protocol.LogEntry;
import charnel.protocol.Setup;
import charnel.protocol.View;
import charnel.sheet.MorgueDump;
import charnel.store.bones.BonesFile;
import charnel.store.json.Bounds;
import charnel.store.json.Decoder;
import charnel.store.json.Document;
import charnel.store.json.Encoder;
import charnel.store.json.Format;
import charnel.store.json.Json;
import charnel.store.morgue.Morgue;
import charnel.store.save.Edition;
import charnel.store.save.Replay;
import charnel.store.upgrade.BonesIds;
import charnel.store.upgrade.EmbeddedBones;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that an ending must leave on disk. Once this is written the game is over, and any process can carry it out.
 *
 * @param started when the game began, which tells its save from a later one of the same name
 * @param stem the name that its dump should have, without a suffix
 */
record PendingEnding(
        int format,
        long started,
        LogEntry game,
        String stem,
        List<String> dump,
        @Nullable Bones bones,
        List<Ending.Settlement> settlements,
        Replay replay) {
    static final Format FORMAT = new Format(List.of());

    static PendingEnding of(View view, Replay replay, long started, boolean altered, Instant now) {
        Ending ending = view.ending().orElseThrow();
        String id = replay.id();
        String at = now.toString();
        Bones bones = ending.bones() == null ? null : ending.bones().stamped(id, at, null);
        List<Ending.Settlement> settlements = ending.settlements().stream()
                .map(settlement -> new Ending.Settlement(
                        // The replay holds the dead in full, so this need only say who is meant.
                        new Departed(
                                settlement.departed().bones().abridged(),
                                List.of(),
                                settlement.departed().stranger()),
                        settlement.fate(),
                        settlement.summary(),
                        settlement.history().stream()
                                .map(entry -> entry.stamped(at, id))
                                .toList()))
                .toList();
        Setup setup = view.setup();
        God god = view.hero().god();
        LogEntry game = new LogEntry(
                id,
                Edition.VERSION,
                view.chronicle().score(),
                setup.name(),
                setup.player(),
                setup.species(),
                setup.background(),
                view.hero().xl(),
                view.floor().place().toString(),
                view.chronicle().depth(),
                view.turn(),
                ending.outcome(),
                ending.killer(),
                ending.cause(),
                setup.seed(),
                setup.ghosts(),
                setup.isScored() && !altered,
                setup.bot(),
                bones != null,
                started / 1000,
                now.getEpochSecond(),
                "",
                god == null ? null : god.id(),
                view.floors().stream()
                        .map(floor -> floor.place().branch())
                        .distinct()
                        .toList(),
                setup.vows(),
                setup.daily() == null ? null : setup.daily().date());
        return new PendingEnding(
                FORMAT.current(),
                started,
                game,
                Morgue.stem(setup.name(), now),
                MorgueDump.lines(view, Edition.VERSION, at, bones, altered),
                bones,
                settlements,
                replay);
    }

    /** The replay of an ending just as it was written, so that the release that recorded it can still read it. */
    static byte[] replayIn(Document ending) {
        return Json.compact(ending.tree().path("replay"));
    }

    static PendingEnding read(Document document, Catalogue catalogue) {
        return document.read(tree -> {
            ObjectNode root = EmbeddedBones.upgrade(tree, FORMAT, BonesFile.FORMAT);
            Bounds.within("replay", root.get("replay"), Replay.FORMAT::upgrade);
            new BonesIds(new Aliases(catalogue)).renameWithin(root);
            PendingEnding pending = Decoder.STRICT.read(root, PendingEnding.class);
            BonesFile format = new BonesFile(catalogue);
            Bounds.within("bones", pending.bones(), format::check);
            Bounds.each(
                    "settlements",
                    pending.settlements(),
                    Integer.MAX_VALUE,
                    settled -> format.check(settled.departed().bones()));
            return pending;
        });
    }

    byte[] bytes() {
        return Json.compact(Encoder.STORED.write(this));
    }
}
