package charnel.store.bones;

import charnel.bones.Bones;
import charnel.protocol.UserError;
import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds bones files without reading them. The folders are the only index, so any file may be added or deleted by hand
 * at any moment. A file with the game's own name and folder is identified by its path; any other is read once.
 */
final class BonesFolders {
    private static final int SHORTEST_MINTED_ID = 8;
    private static final int DEEPEST = 3;
    private final Home home;
    private final BonesFile format;
    private final Map<Path, Label> labels = new ConcurrentHashMap<>();
    private final Map<Path, Listed> listed = new ConcurrentHashMap<>();

    /** Whose a file is. Both are empty if it is unusable. */
    private record Label(String id, String pool) {}

    /** A pool's files by id (copies share one), the ids in order, and the files that gave no id. */
    record Pool(Map<String, List<Path>> files, List<String> ids, List<Path> unusable) {}

    private record Listed(List<FileTime> stamp, Pool pool) {}

    BonesFolders(Home home, BonesFile format) {
        this.home = home;
        this.format = format;
    }

    /** Every file in an area, in order of path. */
    List<Path> all(StoreArea area) {
        return under(area.folder(home));
    }

    /** Every bones file in a folder or below it, in order of path. */
    List<Path> under(Path folder) {
        List<Path> files = new ArrayList<>();
        collect(folder, DEEPEST, files);
        files.sort(null);
        return files;
    }

    private void collect(Path folder, int depth, List<Path> files) {
        for (Path entry : FileReads.list(folder)) {
            if (isBones(entry)) {
                files.add(entry);
            } else if (depth > 1 && !isOtherPart(entry)) {
                collect(entry, depth - 1, files);
            }
        }
    }

    /** A shared folder holds the other parts of the store among its pools. */
    private boolean isOtherPart(Path folder) {
        return List.of(home.graveyard(), home.trash(), home.histories(), home.dumps())
                .contains(folder);
    }

    /** One pool, with its files that lie loose or in a player's own folders. It is listed afresh only if a folder has changed since the last time. */
    Pool pool(StoreArea area, String name) {
        Path folder = area.folder(home).resolve(name);
        Optional<List<FileTime>> stamp = FolderTimes.of(area.folder(home), folder);
        Listed last = listed.get(folder);
        if (last != null && stamp.equals(Optional.of(last.stamp()))) {
            return last.pool();
        }
        Pool pool = list(area, name);
        stamp.ifPresent(times -> listed.put(folder, new Listed(times, pool)));
        return pool;
    }

    private Pool list(StoreArea area, String name) {
        Map<String, List<Path>> files = new TreeMap<>();
        List<Path> loose = new ArrayList<>();
        for (Path entry : FileReads.list(area.folder(home).resolve(name))) {
            if (isBones(entry)) {
                files.computeIfAbsent(idOf(entry), id -> new ArrayList<>(1)).add(entry);
            } else {
                collect(entry, 1, loose);
            }
        }
        for (Path entry : FileReads.list(area.folder(home))) {
            if (isBones(entry)) {
                loose.add(entry);
            } else if (!format.isPool(FileReads.name(entry)) && !isOtherPart(entry)) {
                collect(entry, DEEPEST - 1, loose);
            }
        }
        for (Path file : loose) {
            if (label(file).pool().equals(name) || label(file).id().isEmpty()) {
                files.computeIfAbsent(label(file).id(), id -> new ArrayList<>(1))
                        .add(file);
            }
        }
        List<Path> unusable = Objects.requireNonNullElse(files.remove(""), List.of());
        return new Pool(files, List.copyOf(files.keySet()), unusable);
    }

    /** The id that a file seems to hold, or nothing. */
    String idOf(Path file) {
        Label known = labels.get(file);
        if (known != null) {
            return known.id();
        }
        String name = FileReads.name(file);
        int end = name.length() - BonesFile.SUFFIX.length();
        int start = end;
        while (start > 0 && Character.digit(name.charAt(start - 1), 16) >= 0) {
            start--;
        }
        return end - start >= SHORTEST_MINTED_ID && start > 0 && name.charAt(start - 1) == '-'
                ? name.substring(start, end)
                : label(file).id();
    }

    /** Corrects what was believed of a file that has now been read. */
    void learn(Path file, Bones bones) {
        if (labels.containsKey(file) || !idOf(file).equals(bones.id())) {
            Label label = new Label(bones.id(), format.pool(bones.place()).orElse(""));
            if (!label.equals(labels.put(file, label))) {
                listed.clear();
            }
        }
    }

    private Label label(Path file) {
        return labels.computeIfAbsent(file, this::lookInto);
    }

    private Label lookInto(Path file) {
        JsonNode head = FileReads.head(file);
        Optional<String> pool = format.pool(head.path("place").asText());
        if (pool.isPresent() && BonesCheck.isId(head.path("id").asText())) {
            return new Label(head.path("id").asText(), pool.get());
        }
        try {
            Bones bones = format.read(file);
            return new Label(bones.id(), format.pool(bones.place()).orElse(""));
        } catch (UserError unusable) {
            return new Label("", "");
        }
    }

    static boolean isBones(Path file) {
        return isBones(FileReads.name(file));
    }

    static boolean isBones(String name) {
        return name.regionMatches(
                true, name.length() - BonesFile.SUFFIX.length(), BonesFile.SUFFIX, 0, BonesFile.SUFFIX.length());
    }
}
