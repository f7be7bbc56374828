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
import charnel.store.disk.Disk;
import charnel.store.disk.FolderNames;
import charnel.store.disk.Home;
import charnel.store.disk.Notices;
import charnel.store.morgue.GameLog;
import charnel.store.morgue.LogCache;
import charnel.store.morgue.Morgue;
import charnel.store.save.Autosave;
import charnel.store.save.Edition;
import charnel.store.save.Replay;
import charnel.store.save.SaveSlot;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entry point to everything on disk but a {@linkplain PlayerStore player's own part}. Opening it touches no file. Its parts throw {@link UserError}. */
public final class Store {
    private final Home home;
    private final Catalogue catalogue;
    private final Notices notices = new Notices();
    private final BonesStore bones;
    private final Strangers strangers;
    final TombCache tombs = new TombCache();
    private final @Nullable Path data;
    private final @Nullable LogCache logCache;
    private final @Nullable FolderNames folderNames;
    private @Nullable Edition edition;

    /** @param data the folder that the catalogue was read from, unless it is the bundled one */
    public Store(Home home, Catalogue catalogue, @Nullable Path data) {
        this(home, catalogue, data, false);
    }

    private Store(Home home, Catalogue catalogue, @Nullable Path data, boolean hosted) {
        this.home = home;
        logCache = hosted ? new LogCache() : null;
        folderNames = hosted
                ? new FolderNames(
                        Stream.concat(Stream.of(home.root(), Disk.folderOf(home.graveyard())), Stream.ofNullable(data))
                                .toList())
                : null;
        this.catalogue = catalogue;
        this.data = data;
        bones = new BonesStore(home, catalogue, notices, !hosted);
        strangers = new Strangers(catalogue, data);
    }

    public Store(Home home, Catalogue catalogue) {
        this(home, catalogue, null);
    }

    /** The store of a server, whose players name no path and are shown none. It keeps the log in memory. */
    public static Store hosted(Home home, Catalogue catalogue, @Nullable Path data) {
        return new Store(home, catalogue, data, true);
    }

    /** Words about files, as a player may be shown them. */
    public String shown(String words) {
        return folderNames == null ? words : folderNames.removeFrom(words);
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

    /** Worked out when first wanted, which is never before the first frame. */
    synchronized Edition edition() {
        if (edition == null) {
            edition = Edition.of(catalogue);
        }
        return edition;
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
        return new GameLog(home, new Aliases(catalogue), notices, logCache);
    }

    /** The part of the one who plays on this machine. */
    PlayerStore local() {
        return new PlayerStore(this, home, notices, null);
    }

    public GameStarter starter() {
        return starter(Clock.systemUTC());
    }

    /** The clock dates deaths and chooses the daily game. */
    public GameStarter starter(Clock clock) {
        return local().starter(Autosave::inBackground, clock);
    }

    public Archive archive() {
        return local().archive();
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
