package charnel.store.bones;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.protocol.Ending;
import charnel.protocol.Trouble;
import charnel.store.disk.Disk;
import charnel.store.disk.FileNames;
import charnel.store.disk.Home;
import charnel.store.disk.Reading;
import charnel.store.json.Flaw;
import charnel.store.morgue.Morgue;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Makes every change to the store. No bones file is ever rewritten or destroyed, and each change is one rename or one
 * append, so games that share a store need no lock. Doing anything twice is harmless.
 */
public final class Sexton {
    private final BonesStore store;
    private final Home home;
    private final Disk disk;

    public Sexton(BonesStore store) {
        this.store = store;
        home = store.home;
        disk = home.storeDisk();
    }

    /** Puts new bones among those who haunt, unless the store has had them, and gives their file. */
    public Path add(Bones bones) {
        String path = store.format.path(bones);
        Path file = home.bones().resolve(path);
        if (Stream.of(home.graveyard(), trashOf(Area.HAUNTING), trashOf(Area.GRAVEYARD))
                .noneMatch(folder -> Files.exists(folder.resolve(path)))) {
            disk.create(file, BonesFile.bytes(bones));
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
        store.histories.append(id, entries);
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
            copies(rests ? Area.HAUNTING : Area.GRAVEYARD, bones).forEach(file -> move(file, to));
        }
    }

    /** Moves bones, and any copies of them, to the trash. */
    public void delete(Filed filed) {
        delete(filed.file());
        copies(Objects.requireNonNull(filed.area()), filed.bones()).forEach(this::delete);
    }

    /** Moves one file of the store to the trash, usable or not. */
    public void delete(Path file) {
        Area area = store.areaOf(file)
                .orElseThrow(() -> Flaw.of(file, "is not in the store, so it is left alone")
                        .trouble());
        if (area == Area.TRASH) {
            throw Flaw.of(file, "is already in the trash").trouble();
        }
        move(
                file,
                trashOf(area)
                        .resolve(area.folder(home)
                                .relativize(file.toAbsolutePath().normalize())));
    }

    /** Puts deleted bones back where they were, or brings faded ones back to haunt, and gives them as they now are. */
    public Filed restore(Filed filed, String now) {
        Path file = filed.file().toAbsolutePath().normalize();
        String name = filed.departed().name();
        if (filed.area() == Area.TRASH) {
            Area area = file.startsWith(trashOf(Area.GRAVEYARD)) ? Area.GRAVEYARD : Area.HAUNTING;
            Path from = file.startsWith(trashOf(area)) ? trashOf(area) : home.trash();
            return store.read(move(file, area.folder(home).resolve(from.relativize(file))));
        }
        if (filed.area() != Area.GRAVEYARD) {
            throw new Trouble(name
                    + (filed.area() == null ? " is not in the store. Import the file instead." : " already haunts."));
        }
        if (filed.departed().rest().isPresent()) {
            throw new Trouble(name + " was laid to rest. Only robbing the grave can undo that.");
        }
        record(
                filed.id(),
                List.of(HistoryEntry.of(HistoryEntry.Kind.RESTORED, "The ghostly " + name + " was called back.")
                        .stamped(now, FileNames.mintId())));
        return store.read(move(file, home.bones().resolve(store.format.path(filed.bones()))));
    }

    /** The files that hold these bones, found by their names: in their own pool, or failing that in any. */
    private List<Path> copies(Area area, Bones bones) {
        List<Path> own = pool(area, bones).get(bones.id());
        return (own != null
                        ? own.stream()
                        : store.files(area).stream()
                                .filter(file -> store.folders.idOf(file).equals(bones.id())))
                .filter(file -> holds(file, bones))
                .toList();
    }

    /** If no name gives them away, a file may have been renamed by hand, and looking inside each will teach the store. */
    private boolean isInStore(Bones bones) {
        List<Area> areas = List.of(Area.HAUNTING, Area.GRAVEYARD);
        return areas.stream().anyMatch(area -> !copies(area, bones).isEmpty())
                || areas.stream()
                        .flatMap(area -> pool(area, bones).values().stream())
                        .flatMap(List::stream)
                        .anyMatch(file ->
                                Reading.head(file).path("id").asText(bones.id()).equals(bones.id())
                                        && holds(file, bones));
    }

    private Map<String, List<Path>> pool(Area area, Bones bones) {
        return store.pool(area, store.format.pool(bones.place()).orElse("")).files();
    }

    private boolean holds(Path file, Bones bones) {
        return store.tryRead(file)
                .filter(filed -> filed.id().equals(bones.id()))
                .isPresent();
    }

    private Path trashOf(Area area) {
        return home.trash().resolve(area == Area.HAUNTING ? "bones" : "graveyard");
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
                    "copy" + copy + "-" + Reading.name(wanted).replaceAll("[^\\w.-]", "-"));
        }
        return free;
    }
}
