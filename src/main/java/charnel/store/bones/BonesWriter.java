package charnel.store.bones;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.protocol.Ending;
import charnel.protocol.UserError;
import charnel.store.disk.CheckedFile;
import charnel.store.disk.Disk;
import charnel.store.disk.FileNames;
import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import charnel.store.json.FileProblem;
import charnel.store.json.Limit;
import charnel.store.morgue.Morgue;
import charnel.text.Clean;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Makes every change to the store. No bones file is ever rewritten or destroyed, and each change is one rename or one
 * append, so games that share a store need no lock. Doing anything twice is harmless.
 */
public final class BonesWriter {
    private static final int LONGEST_EPITAPH = 200;

    private final BonesStore store;
    private final Home home;
    private final Disk disk;

    public BonesWriter(BonesStore store) {
        this.store = store;
        home = store.home;
        disk = home.storeDisk();
    }

    /** Puts new bones among those who haunt, unless the store has had them, and gives their file. */
    public Path add(Bones bones) {
        String path = store.format.path(bones);
        Path file = home.bones().resolve(path);
        if (Stream.of(home.graveyard(), trashOf(StoreArea.HAUNTING), trashOf(StoreArea.GRAVEYARD))
                .noneMatch(folder -> Files.exists(folder.resolve(path)))) {
            disk.create(CheckedFile.json(file, BonesFile.bytes(bones), Limit.BONES, store.format::read));
        }
        return file;
    }

    /** Clears away what a killed game was writing about these bones. */
    public void sweep(Bones bones) {
        disk.sweep(home.histories(), Histories.fileName(bones.id()));
        disk.sweep(home.dumps(), Morgue.copyName(bones.id()));
        disk.sweep(Disk.folderOf(home.bones().resolve(store.format.path(bones))), BonesFile.name(bones));
    }

    public void record(String id, List<HistoryEntry> entries) {
        store.histories.record(id, entries);
    }

    /** Each epitaph has an id of its own, so that going back to earlier words is not skipped as a repeat. */
    public void inscribe(String id, String epitaph, Instant now) {
        String words = Clean.excerpt(Clean.line(epitaph.strip()), LONGEST_EPITAPH);
        record(
                id,
                List.of(HistoryEntry.of(HistoryEntry.Kind.EPITAPH, words).stamped(now.toString(), FileNames.mintId())));
    }

    /** Adds to a ghost's history and moves its file as its fate says. Bones that are gone are skipped. */
    public void settle(Departed departed, Ending.Fate fate, List<HistoryEntry> entries) {
        Bones bones = departed.bones();
        if (!departed.stranger() && !isInStore(bones)) {
            return;
        }
        record(bones.id(), entries);
        if (!departed.stranger() && fate != Ending.Fate.STAYS) {
            boolean rests = fate == Ending.Fate.TO_GRAVEYARD;
            Path to = (rests ? home.graveyard() : home.bones()).resolve(store.format.path(bones));
            copies(rests ? StoreArea.HAUNTING : StoreArea.GRAVEYARD, bones).forEach(file -> move(file, to));
        }
    }

    /** Moves bones, and any copies of them, to the trash. */
    public void delete(StoredBones stored) {
        delete(stored.file());
        copies(Objects.requireNonNull(stored.area()), stored.bones()).forEach(this::delete);
    }

    /** Moves one file of the store to the trash, usable or not. */
    public void delete(Path file) {
        StoreArea area = store.areaOf(file)
                .orElseThrow(() -> FileProblem.error(file, "is not in the store, so it is left alone"));
        if (area == StoreArea.TRASH) {
            throw FileProblem.error(file, "is already in the trash");
        }
        move(
                file,
                trashOf(area)
                        .resolve(area.folder(home)
                                .relativize(file.toAbsolutePath().normalize())));
    }

    /** Puts deleted bones back where they were, or brings faded ones back to haunt, and gives them as they now are. */
    public StoredBones restore(StoredBones stored, String now) {
        Path file = stored.file().toAbsolutePath().normalize();
        String name = stored.departed().name();
        if (stored.area() == StoreArea.TRASH) {
            StoreArea area = file.startsWith(trashOf(StoreArea.GRAVEYARD)) ? StoreArea.GRAVEYARD : StoreArea.HAUNTING;
            Path from = file.startsWith(trashOf(area)) ? trashOf(area) : home.trash();
            return store.read(move(file, area.folder(home).resolve(from.relativize(file))));
        }
        if (stored.area() != StoreArea.GRAVEYARD) {
            throw new UserError(name
                    + (stored.area() == null ? " is not in the store. Import the file instead." : " already haunts."));
        }
        if (stored.departed().rest().isPresent()) {
            throw new UserError(name + " was laid to rest. Only robbing the grave can undo that.");
        }
        record(
                stored.id(),
                List.of(HistoryEntry.of(HistoryEntry.Kind.RESTORED, "The ghostly " + name + " was called back.")
                        .stamped(now, FileNames.mintId())));
        return store.read(move(file, home.bones().resolve(store.format.path(stored.bones()))));
    }

    /** The files that hold these bones, found by their names: in their own pool, or failing that in any. */
    private List<Path> copies(StoreArea area, Bones bones) {
        List<Path> own = pool(area, bones).get(bones.id());
        return (own != null
                        ? own.stream()
                        : store.files(area).stream()
                                .filter(file -> store.folders.idOf(file).equals(bones.id())))
                .filter(file -> holds(file, bones))
                .toList();
    }

    /** Looks by file name first, then inside the pool's files, since one may have been renamed by hand. */
    private boolean isInStore(Bones bones) {
        List<StoreArea> areas = List.of(StoreArea.HAUNTING, StoreArea.GRAVEYARD);
        return areas.stream().anyMatch(area -> !copies(area, bones).isEmpty())
                || areas.stream()
                        .flatMap(area -> pool(area, bones).values().stream())
                        .flatMap(List::stream)
                        .anyMatch(file -> FileReads.head(file)
                                        .path("id")
                                        .asText(bones.id())
                                        .equals(bones.id())
                                && holds(file, bones));
    }

    private Map<String, List<Path>> pool(StoreArea area, Bones bones) {
        return store.pool(area, store.format.pool(bones.place()).orElse("")).files();
    }

    private boolean holds(Path file, Bones bones) {
        return store.tryRead(file)
                .filter(stored -> stored.identity().equals(Identity.of(bones)))
                .isPresent();
    }

    private Path trashOf(StoreArea area) {
        return home.trash().resolve(area == StoreArea.HAUNTING ? "bones" : "graveyard");
    }

    private Path move(Path from, Path wanted) {
        Path to = freeName(wanted);
        disk.move(from, to);
        return to;
    }

    /** If a name is taken, both files are kept. */
    static Path freeName(Path wanted) {
        Path free = wanted;
        for (int copy = 2; Files.exists(free, LinkOption.NOFOLLOW_LINKS); copy++) {
            free = wanted.resolveSibling(
                    "copy" + copy + "-" + FileReads.name(wanted).replaceAll("[^\\w.-]", "-"));
        }
        return free;
    }
}
