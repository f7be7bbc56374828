package charnel.store;

import charnel.bones.BonesSource;
import charnel.content.Catalogue;
import charnel.engine.Engine;
import charnel.protocol.Archive;
import charnel.protocol.DailyGame;
import charnel.protocol.GameStarter;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.protocol.UserError;
import charnel.store.bones.StrangersOnlySource;
import charnel.store.disk.FileNames;
import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import charnel.store.disk.Lock;
import charnel.store.json.FieldError;
import charnel.store.json.FileProblem;
import charnel.store.json.Limit;
import charnel.store.save.Edition;
import charnel.store.save.Recorder;
import charnel.store.save.Save;
import charnel.store.save.SaveSlot;
import charnel.store.save.WorldCheck;
import charnel.store.upgrade.RecordCopy;
import charnel.store.upgrade.WorldRefit;
import charnel.text.Clean;
import charnel.text.English;
import java.nio.file.Files;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Function;

/** Starts and resumes the games of one player's part of a store. */
final class StoreGameStarter implements GameStarter {
    final PlayerStore own;
    final Store store;
    final Executor background;
    private final Clock clock;
    private final Home home;

    StoreGameStarter(PlayerStore own, Clock clock, Executor background) {
        this.own = own;
        store = own.shared();
        this.clock = clock;
        this.background = background;
        home = own.home();
    }

    @Override
    public Catalogue catalogue() {
        return store.catalogue();
    }

    @Override
    public Archive archive() {
        return own.archive();
    }

    @Override
    public List<SavedGame> saves() {
        finishEndings();
        return SaveSlot.saved(home).stream().map(SaveSlot::describe).toList();
    }

    @Override
    public DailyGame.Standing daily(String player) {
        finishEndings();
        String today = LocalDate.ofInstant(now(), ZoneOffset.UTC).toString();
        return new DailyTries(home).standing(DailyGame.of(catalogue(), today, Edition.VERSION), player);
    }

    @Override
    public Session start(Setup asked) {
        Setup setup = checked(asked);
        DailyGame.Try daily = setup.daily();
        if (daily != null && store.isAltered()) {
            throw new UserError("The daily game is the same for everyone, so it cannot be played on altered content.");
        }
        requireWritable(setup);
        finishEndings();
        // A bot's game is never saved, so any number of them can share a name.
        SaveSlot slot = SaveSlot.named(home, setup.bot() ? setup.name() + " " + FileNames.mintId() : setup.name());
        return holding(slot, setup.name(), lock -> {
            if (Files.exists(slot.save())) {
                // Read the save first, so that a damaged one is reported as damaged.
                Save.open(FileReads.document(slot.save(), Limit.SAVE), catalogue());
                throw new UserError(
                        setup.name() + " already has a game in progress. Resume it, or choose another name.");
            }
            long started = clock.millis();
            Setup settled = daily == null ? setup : new DailyTries(home).note(setup, daily.date(), started);
            Engine engine = Engine.start(catalogue(), settled, source(settled));
            return new StoreSession(
                    this, slot, lock, engine, new Recorder(engine), started, null, isAltered(setup, false));
        });
    }

    @Override
    public Session resume(String spelling) {
        String name = Clean.line(spelling);
        finishEndings();
        SaveSlot slot = SaveSlot.saved(home).stream()
                .filter(saved -> saved.describe().name().equals(name))
                .findFirst()
                .orElse(SaveSlot.named(home, name));
        home.disk().requireWritable(home.saves());
        return holding(slot, name, lock -> {
            if (!Files.exists(slot.save()) || new EndingWriter(own, slot).saveIsDead()) {
                throw new UserError(name + " has no game in progress.");
            }
            Save.Opened opened = Save.open(FileReads.document(slot.save(), Limit.SAVE), catalogue());
            Save save = opened.save();
            requireWritable(save.world().setup);
            Session session = new StoreSession(
                    this,
                    slot,
                    lock,
                    revive(opened, slot),
                    new Recorder(save.moves()),
                    save.started(),
                    save.edition(),
                    isAltered(save.world().setup, save.altered()));
            session.keep(save.exclusions());
            return session;
        });
    }

    Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.SECONDS);
    }

    /** Has the store listed in the background. A session asks at its first command, when the first frame is past. */
    void lookAhead() {
        background.execute(() -> store.bones()
                .lookAhead(catalogue().places().stream()
                        .map(catalogue()::pool)
                        .distinct()
                        .toList()));
    }

    /** Once altered, a game stays so. The player is told if that is what costs them their score. */
    private boolean isAltered(Setup setup, boolean wasAltered) {
        boolean altered = wasAltered || store.isAltered();
        if (altered && setup.isScored()) {
            own.notices().add("A game that is played on altered content is not scored.");
        }
        return altered;
    }

    private BonesSource source(Setup setup) {
        return setup.daily() == null ? store.source() : new StrangersOnlySource(store.strangers());
    }

    private Engine revive(Save.Opened opened, SaveSlot slot) {
        if (!opened.lost().isEmpty()) {
            own.notices()
                    .add("This game goes on without what the content no longer has: "
                            + Clean.excerpt(String.join(", ", opened.lost()), 200) + ".");
        }
        try {
            WorldRefit.apply(opened.catalogue(), opened.save().world());
            return Engine.resume(
                    opened.catalogue(),
                    opened.save().world(),
                    source(opened.save().world().setup));
        } catch (RuntimeException e) {
            throw new UserError(
                    FileProblem.of(slot.save(), "is damaged: the game that it holds cannot go on")
                            .message(),
                    e);
        }
    }

    private Session holding(SaveSlot slot, String name, Function<Lock, Session> opening) {
        Lock lock;
        try {
            lock = slot.lock();
        } catch (Lock.Taken taken) {
            throw new UserError(
                    English.possessive(name) + " game is already open: " + taken.getMessage() + " has it.", taken);
        }
        try {
            return opening.apply(lock);
        } catch (RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    @SuppressWarnings("try") // The lock is held, not used.
    private void finishEndings() {
        for (SaveSlot slot : SaveSlot.ended(home)) {
            try (Lock unused = slot.lock()) {
                new EndingWriter(own, slot).recover();
            } catch (Lock.Taken taken) {
                // Locked: the game that ended is writing it out now.
            } catch (UserError error) {
                own.notices().add("An earlier ending is still to be written down. " + error.getMessage());
            }
        }
    }

    private Setup checked(Setup asked) {
        Setup setup = new RecordCopy<>(asked)
                .with("name", Clean.line(asked.name()))
                .with("player", Clean.line(asked.player()))
                .make();
        try {
            new WorldCheck(catalogue()).setup(setup);
            return setup;
        } catch (FieldError fault) {
            throw new UserError(
                    "The game cannot start. " + English.capitalise(fault.field()) + ": " + fault.reason() + ".", fault);
        }
    }

    private void requireWritable(Setup setup) {
        try {
            home.disk().requireWritable(home.saves());
            Home shared = store.home();
            shared.disk().requireWritable(shared.morgue());
            shared.disk().requireAppendable(shared.log());
            if (catalogue().ruleSets().get(setup.ghosts()).hasGhosts()) {
                shared.storeDisk().requireWritable(shared.bones());
                store.bones().warnOfLinks();
            }
        } catch (UserError error) {
            throw new UserError(error.getMessage() + ". A game could not be kept, so none is started.", error);
        }
    }
}
