package charnel.store.bones;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.content.Aliases;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.protocol.UserError;
import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import charnel.store.disk.Notices;
import charnel.store.upgrade.BonesIds;
import charnel.store.upgrade.RecordCopy;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads the store. A listing skips an unusable file with a notice; asking for one by path is a {@link UserError}. Safe
 * from any thread.
 */
public final class BonesStore {
    /** A listing of more files than this skims them, so it may include one whose level is damaged. */
    public static final int LONG_LISTING = 50;

    private static final Comparator<StoredBones> NEWEST_FIRST = Comparator.comparing(
                    (StoredBones stored) -> stored.bones().diedAt())
            .reversed()
            .thenComparing(StoredBones::id);

    final Home home;
    final Catalogue catalogue;
    final BonesFile format;
    final BonesFolders folders;
    final Histories histories;
    final Notices notices;

    private final boolean takesPaths;

    /** @param takesPaths whether a person may name bones by a path, which a server's players may not */
    public BonesStore(Home home, Catalogue catalogue, Notices notices, boolean takesPaths) {
        this.takesPaths = takesPaths;
        this.home = home;
        this.catalogue = catalogue;
        this.notices = notices;
        format = new BonesFile(catalogue);
        folders = new BonesFolders(home, format);
        histories = new Histories(home, notices);
    }

    /** Newest first, without belongings, levels or last moments: {@link #read} gives those. */
    public List<StoredBones> list(StoreArea area) {
        return listing(folders.all(area));
    }

    /** Those who died on these floors, or were put in their folders by hand. It reads no other pool. */
    public List<StoredBones> list(StoreArea area, List<Place> places) {
        List<String> floors = places.stream().map(Place::toString).toList();
        List<String> pools = floors.stream()
                .flatMap(floor -> format.pool(floor).stream())
                .distinct()
                .toList();
        List<Path> files = pools.stream()
                .flatMap(pool -> pool(area, pool).files().values().stream())
                .flatMap(List::stream)
                .sorted()
                .toList();
        return listing(files).stream()
                .filter(stored -> floors.contains(stored.bones().place())
                        || !pools.contains(format.pool(stored.bones().place()).orElse("")))
                .toList();
    }

    /** The whole of a bones file, which may be anywhere, with its history. */
    public StoredBones read(Path file) {
        return filed(format.read(file), file);
    }

    private StoredBones filed(Bones bones, Path file) {
        StoreArea area = areaOf(file).orElse(null);
        if (area != null) {
            folders.learn(file, bones);
        }
        return new StoredBones(new Departed(bones, history(bones.id()), false), file, area);
    }

    /**
     * The bones that a person meant by a path, an id, the start of an id or a hero's name, looking in these areas. No
     * match, or several, is a {@link UserError} that lists them.
     */
    public StoredBones find(String which, StoreArea... areas) {
        return read(asPath(which).orElseGet(() -> new BonesSearch(this, which).among(areas)));
    }

    /** The folder that an argument names, if there is one. */
    public static Optional<Path> asFolder(String which) {
        return Optional.of(new File(which)).filter(File::isDirectory).map(File::toPath);
    }

    /** Every bones file in a folder or below it. */
    public List<Path> under(Path folder) {
        return folders.under(folder).stream()
                .filter(file -> !FileReads.name(file).equals(Strangers.INDEX))
                .toList();
    }

    /** Whether {@link #find} has one or more to choose from. */
    public boolean hasMatch(String which, StoreArea... areas) {
        return asPath(which).isPresent()
                || !new BonesSearch(this, which).matchesIn(areas).isEmpty();
    }

    /** Those with these ids who haunt or lie in the graveyard, abridged. It reads no others. */
    public List<StoredBones> withIds(Set<String> ids) {
        return listing(files(StoreArea.HAUNTING, StoreArea.GRAVEYARD).stream()
                .filter(file -> ids.contains(folders.idOf(file)))
                .toList());
    }

    /** The file that an argument names, if there is one. */
    public Optional<Path> asPath(String which) {
        if (!takesPaths) {
            return Optional.empty();
        }
        try {
            Path path = Path.of(which);
            boolean meant = BonesFolders.isBones(which)
                    ? Files.exists(path, LinkOption.NOFOLLOW_LINKS)
                    : Files.isRegularFile(path);
            return meant ? Optional.of(path) : Optional.empty();
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** Gives a notice for each history that a game could not add to. */
    public void warnOfLinks() {
        histories.warnOfLinks();
    }

    /** Lists these pools now, so that entering their floors later need not, however large they are. */
    public void lookAhead(List<String> pools) {
        try {
            for (String pool : pools) {
                folders.pool(StoreArea.HAUNTING, pool);
                folders.pool(StoreArea.GRAVEYARD, pool);
            }
        } catch (UserError unreadable) {
            // The player is told when that floor is entered.
        }
    }

    /** Every bones file in these areas, usable or not. */
    public List<Path> files(StoreArea... areas) {
        return Stream.of(areas).flatMap(area -> folders.all(area).stream()).toList();
    }

    /** The files in an area, by the ids that they seem to hold. It reads only those that the game did not name. */
    public Map<String, Path> filesById(StoreArea area) {
        Map<String, Path> files = new HashMap<>();
        folders.all(area).forEach(file -> files.putIfAbsent(folders.idOf(file), file));
        return files;
    }

    public Path historyFile(String id) {
        return histories.file(id);
    }

    public List<HistoryEntry> history(String id) {
        return histories.read(id).stream()
                .map(HistoryLine::entry)
                .filter(Objects::nonNull)
                .map(this::renamed)
                .toList();
    }

    private HistoryEntry renamed(HistoryEntry entry) {
        String thing = entry.thing();
        return thing == null
                ? entry
                : new RecordCopy<>(entry)
                        .with("thing", new BonesIds(new Aliases(catalogue)).thing(entry.kind(), thing))
                        .make();
    }

    BonesFolders.Pool pool(StoreArea area, String name) {
        BonesFolders.Pool pool = folders.pool(area, name);
        pool.unusable().forEach(this::tryRead);
        return pool;
    }

    /** One file as a long listing reads it. Nothing, with a notice, if it is unusable. */
    public Optional<StoredBones> skim(Path file) {
        return tryRead(file, true);
    }

    /** Nothing, with a notice, if it is unusable; nothing, quietly, if it has just been taken away. */
    Optional<StoredBones> tryRead(Path file) {
        return tryRead(file, false);
    }

    private Optional<StoredBones> tryRead(Path file, boolean skimming) {
        try {
            return Optional.of(filed(skimming ? format.skim(file) : format.read(file), file));
        } catch (UserError error) {
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                notices.add("Skipped unusable bones. " + error.getMessage());
            }
            return Optional.empty();
        }
    }

    public Optional<StoreArea> areaOf(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        return Stream.of(StoreArea.TRASH, StoreArea.GRAVEYARD, StoreArea.HAUNTING)
                .filter(area -> whole.startsWith(area.folder(home)))
                .findFirst();
    }

    List<StoredBones> listing(List<Path> files) {
        Map<Identity, StoredBones> once = new LinkedHashMap<>();
        files.parallelStream()
                .flatMap(file -> tryRead(file, files.size() > LONG_LISTING).stream())
                .map(StoredBones::abridged)
                .toList()
                .forEach(stored -> once.putIfAbsent(stored.identity(), stored));
        return once.values().stream().sorted(NEWEST_FIRST).toList();
    }
}
