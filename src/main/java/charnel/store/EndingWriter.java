package charnel.store;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.protocol.Ending;
import charnel.protocol.LogEntry;
import charnel.protocol.Session;
import charnel.protocol.UserError;
import charnel.store.disk.CheckedFile;
import charnel.store.disk.Disk;
import charnel.store.disk.FileReads;
import charnel.store.disk.Notices;
import charnel.store.json.Document;
import charnel.store.json.Limit;
import charnel.store.save.SaveSlot;
import charnel.store.upgrade.RecordCopy;
import charnel.text.Clean;
import charnel.text.English;
import java.nio.file.Path;
import java.util.List;

/**
 * Writes out endings, exactly once. The {@link PendingEnding} goes to disk first and is removed last, and each step
 * between can be taken again without harm, so whoever comes after a crash simply starts over. The caller holds the save
 * slot's lock.
 */
final class EndingWriter {
    private final Store store;
    private final Notices notices;
    private final SaveSlot slot;
    private final Disk disk;

    EndingWriter(PlayerStore own, SaveSlot slot) {
        store = own.shared();
        notices = own.notices();
        this.slot = slot;
        disk = store.home().disk();
    }

    /** Writes the pending ending, after which the game is over. If this fails, the last save stands. */
    void lodge(PendingEnding pending) {
        disk.replace(CheckedFile.json(
                slot.ending(pending.game().id()),
                pending.bytes(),
                Limit.SAVE,
                ending -> PendingEnding.read(ending, store.catalogue())));
    }

    Session.Aftermath carryOut(PendingEnding pending) {
        return carryOut(pending, pending.replay().bytes(), false);
    }

    /**
     * Finishes what a crash or a full disk cut short. What still fails gives a notice, and is tried again next time.
     */
    void recover() {
        for (Path file : slot.endings()) {
            try {
                Document document = FileReads.document(file, Limit.SAVE);
                PendingEnding pending = PendingEnding.read(document, store.catalogue());
                sweep(pending);
                carryOut(pending, PendingEnding.replayIn(document), true);
                // A sync tool may have left it under another name.
                disk.delete(file);
                notices.add("The ending of "
                        + English.possessive(pending.game().name())
                        + " game had been cut short, and is now written down.");
            } catch (UserError error) {
                notices.add("An earlier ending is still to be written down. " + error.getMessage());
            }
        }
    }

    /** Whether the save here is of a game that has ended, and could not be removed. */
    boolean saveIsDead() {
        return slot.endings().stream()
                .anyMatch(file ->
                        slot.holdsGame(FileReads.head(file).path("started").asLong(-2)));
    }

    private Session.Aftermath carryOut(PendingEnding pending, byte[] replay, boolean again) {
        LogEntry game = pending.game();
        if (slot.holdsGame(pending.started())) {
            disk.delete(slot.save());
        }
        Path dump = store.morgue().add(pending.stem(), pending.dump(), replay);
        Bones left = pending.bones();
        Bones bones = left == null ? null : left.stamped(left.id(), left.diedAt(), FileReads.name(dump));
        String bonesPath =
                bones == null ? null : Clean.line(bury(bones, pending.dump()).toString());
        if (!again
                || store.log().newest(logged -> logged.id().equals(game.id())).isEmpty()) {
            store.log()
                    .append(new RecordCopy<>(game)
                            .with("dump", FileReads.name(dump))
                            .make());
        }
        for (Ending.Settlement settlement : pending.settlements()) {
            store.bonesWriter().settle(settlement.departed(), settlement.fate(), settlement.history());
        }
        disk.delete(slot.ending(game.id()));
        return new Session.Aftermath(
                pending.dump(), Clean.line(dump.toString()), bones == null ? null : Departed.fresh(bones), bonesPath);
    }

    private Path bury(Bones bones, List<String> dump) {
        store.morgue().keepFor(bones, dump);
        return store.bonesWriter().add(bones);
    }

    private void sweep(PendingEnding pending) {
        disk.sweep(store.home().morgue(), pending.stem());
        disk.sweep(store.home().saves(), FileReads.name(store.home().log()));
        pending.settlements()
                .forEach(settlement ->
                        store.bonesWriter().sweep(settlement.departed().bones()));
        if (pending.bones() != null) {
            store.bonesWriter().sweep(pending.bones());
        }
    }
}
