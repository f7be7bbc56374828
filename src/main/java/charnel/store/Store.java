package charnel.store;

import charnel.bones.BonesSource;
import charnel.bones.Departed;
import charnel.content.Aliases;
import charnel.content.Catalogue;
import charnel.protocol.Archive;
import charnel.protocol.GameStarter;
import charnel.store.bones.BonesStore;
import charnel.store.bones.BonesWriter;
import charnel.store.bones.Exporter;
import charnel.store.bones.Importer;
import charnel.store.bones.StoreCheck;
import charnel.store.bones.StoreSource;
import charnel.store.bones.Strangers;
import charnel.store.disk.Home;
import charnel.store.disk.Notices;
import charnel.store.morgue.GameLog;
import charnel.store.morgue.Morgue;
import charnel.store.save.Autosave;
import charnel.store.save.Replay;
import charnel.store.save.SaveSlot;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The entry point to everything on disk. Opening it touches no file. Its parts throw {@link UserError}. */
public final class Store {
    private final Home home;
    private final Catalogue catalogue;
    private final Notices notices = new Notices();
    private final BonesStore bones;
    private final Strangers strangers;
    private final @Nullable Path data;

    /** @param data the folder that the catalogue was read from, unless it is the bundled one */
    public Store(Home home, Catalogue catalogue, @Nullable Path data) {
        this.home = home;
        this.catalogue = catalogue;
        this.data = data;
        bones = new BonesStore(home, catalogue, notices);
        strangers = new Strangers(catalogue, data);
    }

    public Store(Home home, Catalogue catalogue) {
        this(home, catalogue, null);
    }

    public Home home() {
        return home;
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    /** Whether a folder of content has other rules than the bundled one, or another Keeper to beat. */
    boolean isAltered() {
        return data != null && !(BundledRules.heldBy(catalogue) && strangers.hasBundledKeeper());
    }

    /** To list, find and read bones. */
    public BonesStore bones() {
        return bones;
    }

    /** To delete and restore them. */
    public BonesWriter bonesWriter() {
        return new BonesWriter(bones);
    }

    public StoreCheck check() {
        return new StoreCheck(
                bones, strangers, file -> SaveSlot.originalOf(home, file).map(SaveSlot::save));
    }

    public Exporter exporter() {
        return new Exporter(bones, morgue());
    }

    public Importer importer() {
        return new Importer(bones, morgue(), Replay::read);
    }

    public Strangers strangers() {
        return strangers;
    }

    /** The strangers who have a history in this store. */
    public List<Departed> strangersMet() {
        return strangersAmong(id -> !bones.history(id).isEmpty());
    }

    /** The strangers whose ids are wanted, with their histories. */
    List<Departed> strangersAmong(Predicate<String> wanted) {
        return catalogue.places().stream()
                .map(catalogue::pool)
                .distinct()
                .flatMap(pool ->
                        strangers.ids(pool).stream().filter(wanted).flatMap(id -> strangers.read(pool, id).stream()))
                .map(stranger -> new Departed(stranger, bones.history(stranger.id()), true))
                .toList();
    }

    public Morgue morgue() {
        return new Morgue(home);
    }

    public GameLog log() {
        return new GameLog(home, new Aliases(catalogue), notices);
    }

    /** Safe from any thread, so many games can be played through one. */
    public GameStarter starter() {
        return new StoreGameStarter(this, Clock.systemUTC(), Autosave::inBackground);
    }

    public Archive archive() {
        return new StoreArchive(this);
    }

    /** The dead, for one game to draw from. */
    public BonesSource source() {
        return new StoreSource(bones, strangers, log());
    }

    /** What was skipped as unusable along the way. */
    public Notices notices() {
        return notices;
    }
}
