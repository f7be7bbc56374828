package charnel.store;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.protocol.Ending;
import charnel.protocol.Session;
import charnel.protocol.Trouble;
import charnel.store.disk.Disk;
import charnel.store.disk.Reading;
import charnel.store.morgue.LogEntry;
import charnel.store.save.Berth;
import charnel.text.Clean;
import charnel.text.English;
import java.nio.file.Path;
import java.util.List;

/**
 * Writes out endings, exactly once. The testament goes to disk first and is removed last, and each step between can be
 * taken again without harm, so whoever comes after a crash simply starts over. The caller holds the berth's lock.
 */
final class Undertaker {
    private final Store store;
    private final Berth berth;
    private final Disk disk;

    Undertaker(Store store, Berth berth) {
        this.store = store;
        this.berth = berth;
        disk = store.home().disk();
    }

    /** The point of no return: if this fails, nothing has changed and the last save stands. */
    void lodge(Testament testament) {
        disk.replace(berth.ending(testament.game().id()), testament.bytes());
    }

    Session.Aftermath carryOut(Testament testament) {
        return carryOut(testament, false);
    }

    /** Finishes what a crash or a full disk cut short. What still fails is told of, and kept for next time. */
    void recover() {
        for (Path file : berth.endings()) {
            try {
                Testament testament = Testament.read(file, store.catalogue());
                sweep(testament);
                carryOut(testament, true);
                store.notices()
                        .add("The ending of "
                                + English.possessive(testament.game().name())
                                + " game had been cut short, and is now written down.");
            } catch (Trouble trouble) {
                store.notices().add("An earlier ending is still to be written down. " + trouble.getMessage());
            }
        }
    }

    /** Whether the save here is of a game that has ended, and could not be removed. */
    boolean saveIsDead() {
        return berth.endings().stream()
                .anyMatch(file ->
                        berth.holdsGame(Reading.head(file).path("started").asLong(-2)));
    }

    private Session.Aftermath carryOut(Testament testament, boolean again) {
        LogEntry game = testament.game();
        if (berth.holdsGame(testament.started())) {
            disk.delete(berth.save());
        }
        Path dump = store.morgue()
                .add(testament.stem(), testament.dump(), testament.replay().bytes());
        Bones left = testament.bones();
        Bones bones = left == null ? null : left.stamped(left.id(), left.diedAt(), Reading.name(dump));
        String bonesPath =
                bones == null ? null : Clean.line(bury(bones, testament.dump()).toString());
        if (!again || store.log().all().stream().noneMatch(logged -> logged.id().equals(game.id()))) {
            store.log().append(game.withDump(Reading.name(dump)));
        }
        for (Ending.Settlement settlement : testament.settlements()) {
            store.sexton().settle(settlement.departed(), settlement.fate(), settlement.history());
        }
        disk.delete(berth.ending(game.id()));
        return new Session.Aftermath(
                testament.dump(), Clean.line(dump.toString()), bones == null ? null : Departed.fresh(bones), bonesPath);
    }

    private Path bury(Bones bones, List<String> dump) {
        store.morgue().keepFor(bones, dump);
        return store.sexton().add(bones);
    }

    private void sweep(Testament testament) {
        disk.sweep(store.home().morgue(), testament.stem());
        disk.sweep(store.home().saves(), Reading.name(store.home().log()));
        testament
                .settlements()
                .forEach(
                        settlement -> store.sexton().sweep(settlement.departed().bones()));
        if (testament.bones() != null) {
            store.sexton().sweep(testament.bones());
        }
    }
}
