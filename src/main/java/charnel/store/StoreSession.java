package charnel.store;

import charnel.bones.Departed;
import charnel.content.basic.Place;
import charnel.engine.Engine;
import charnel.protocol.Command;
import charnel.protocol.Exclusion;
import charnel.protocol.Report;
import charnel.protocol.Session;
import charnel.protocol.UserError;
import charnel.protocol.View;
import charnel.sheet.MorgueDump;
import charnel.store.disk.CheckedFile;
import charnel.store.disk.FileNames;
import charnel.store.disk.Lock;
import charnel.store.json.Limit;
import charnel.store.save.Autosave;
import charnel.store.save.Edition;
import charnel.store.save.Recorder;
import charnel.store.save.Replay;
import charnel.store.save.Save;
import charnel.store.save.SaveSlot;
import charnel.text.Clean;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One game, tied to its files. */
final class StoreSession implements Session {
    private static final int TURNS_BETWEEN_SAVES = 100;

    private final StoreGameStarter starter;
    private final Store store;
    private final PlayerStore own;
    private final SaveSlot slot;
    private final Lock lock;
    final Engine engine;
    private final Recorder recorder;
    private final long started;
    private final @Nullable Edition resumedFrom;
    private final boolean altered;
    private final Autosave autosave;

    private boolean inPlay = true;
    private boolean lookedAhead;
    private Place savedPlace;
    private int savedTurn;
    /** An ending that could not be written yet. */
    private @Nullable PendingEnding unlodged;

    private volatile @Nullable Aftermath aftermath;
    private volatile List<Exclusion> exclusions = List.of();

    StoreSession(
            StoreGameStarter starter,
            SaveSlot slot,
            Lock lock,
            Engine engine,
            Recorder recorder,
            long started,
            @Nullable Edition resumedFrom,
            boolean altered) {
        this.starter = starter;
        this.slot = slot;
        this.lock = lock;
        this.engine = engine;
        this.recorder = recorder;
        this.started = started;
        this.resumedFrom = resumedFrom;
        this.altered = altered;
        store = starter.store;
        own = starter.own;
        savedPlace = engine.world().place;
        savedTurn = engine.world().turn();
        autosave = new Autosave(starter.background, this::snapshot, own.notices());
    }

    @Override
    public View view() {
        return engine.view();
    }

    @Override
    public List<Report> submit(Command command) {
        return autosave.alone(
                () -> inPlay ? play(command) : List.of(new Report.Refusal("This game is no longer being played.")));
    }

    @Override
    public boolean isAltered() {
        return altered;
    }

    @Override
    public String dump() {
        List<String> lines = autosave.alone(
                () -> MorgueDump.lines(view(), Edition.VERSION, starter.now().toString(), null, altered));
        return store.shown(
                Clean.line(own.morgue().addUnfinished(slot.key(), lines).toString()));
    }

    @Override
    public List<Exclusion> exclusions() {
        return exclusions;
    }

    @Override
    public void keep(List<Exclusion> exclusions) {
        this.exclusions = List.copyOf(exclusions);
    }

    @Override
    public void saveSoon() {
        autosave.alone(() -> {
            if (inPlay && isKept()) {
                requestSave();
            }
            return this;
        });
    }

    @Override
    public List<String> takeNotices() {
        return own.notices().take().stream().map(store::shown).toList();
    }

    @Override
    public Optional<Aftermath> aftermath() {
        return Optional.ofNullable(aftermath);
    }

    @Override
    public void inscribe(String epitaph) {
        Aftermath left = aftermath;
        Departed departed = left == null ? null : left.departed();
        if (left == null || departed == null || epitaph.isBlank()) {
            return;
        }
        store.bonesWriter().inscribe(departed.id(), epitaph, starter.now());
        aftermath = new Aftermath(
                left.morgue(),
                left.morguePath(),
                new Departed(departed.bones(), store.bones().history(departed.id()), false),
                left.bonesPath());
    }

    @Override
    public UserError crash(Throwable fault) {
        return autosave.alone(() -> {
            stop();
            lock.close();
            return CrashReport.file(own.morgue(), fault, replay(), starter.now());
        });
    }

    /** If the disk refuses, the game is still held, so that closing can be tried again. */
    @Override
    public void close() {
        autosave.alone(() -> {
            autosave.cancel();
            if (inPlay && isKept()) {
                snapshot().run();
            }
            if (unlodged != null) {
                commit(unlodged);
            }
            inPlay = false;
            lock.close();
            return this;
        });
    }

    private List<Report> play(Command command) {
        if (!lookedAhead && isKept()) {
            lookedAhead = true;
            starter.lookAhead();
        }
        try {
            List<Report> reports = recorder.submit(engine, command);
            if (engine.world().ending != null) {
                end();
            } else if (isSaveDue()) {
                requestSave();
            }
            return reports;
        } catch (RuntimeException | StackOverflowError fault) {
            // The world may be half changed, so it must never be saved.
            throw crash(fault);
        }
    }

    private boolean isKept() {
        return !engine.world().setup.bot();
    }

    private boolean isSaveDue() {
        return isKept()
                && (!engine.world().place.equals(savedPlace)
                        || engine.world().turn() - savedTurn >= TURNS_BETWEEN_SAVES);
    }

    private void requestSave() {
        savedPlace = engine.world().place;
        savedTurn = engine.world().turn();
        autosave.request();
    }

    private Runnable snapshot() {
        Function<Edition, byte[]> copy = Save.snapshot(engine, started, altered, exclusions, recorder.moves());
        return () -> store.home()
                .disk()
                .replace(CheckedFile.json(
                        slot.save(), copy.apply(edition()), Limit.SAVE, save -> Save.open(save, store.catalogue())));
    }

    private void stop() {
        inPlay = false;
        autosave.cancel();
    }

    private void end() {
        stop();
        Instant now = starter.now();
        engine.world().ending = EndingReview.of(view(), altered, now, store.catalogue());
        PendingEnding pending = PendingEnding.of(view(), replay(), started, altered, now);
        aftermath = new Aftermath(
                pending.dump(),
                "(not yet written)",
                pending.bones() == null ? null : Departed.fresh(pending.bones()),
                null);
        unlodged = pending;
        try {
            commit(pending);
        } catch (UserError error) {
            own.notices().add(error.getMessage() + ". Put that right before leaving this game.");
        }
    }

    private void commit(PendingEnding pending) {
        EndingWriter writer = new EndingWriter(own, slot);
        try {
            writer.lodge(pending);
        } catch (UserError error) {
            throw new UserError(
                    "This ending is not written down, so the last save still stands. " + error.getMessage(), error);
        }
        unlodged = null;
        try (lock) {
            Aftermath written = writer.carryOut(pending);
            String bonesPath = written.bonesPath();
            aftermath = new Aftermath(
                    written.morgue(),
                    store.shown(written.morguePath()),
                    written.departed(),
                    bonesPath == null ? null : store.shown(bonesPath));
        } catch (UserError error) {
            own.notices()
                    .add("This ending is safe, but will only be written out when Charnel next starts. "
                            + error.getMessage());
        }
    }

    private Replay replay() {
        return Replay.of(FileNames.mintId(), edition(), engine.world(), recorder.moves());
    }

    private Edition edition() {
        return resumedFrom == null || resumedFrom.equals(store.edition()) ? store.edition() : Edition.MIXED;
    }
}
