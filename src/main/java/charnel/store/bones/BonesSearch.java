package charnel.store.bones;

import charnel.bones.Bones;
import charnel.protocol.UserError;
import charnel.store.disk.FileNames;
import charnel.store.disk.FileReads;
import charnel.text.Clean;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The search for the bones that a person meant by an id, the start of an id or a hero's name. */
record BonesSearch(BonesStore store, String which) {
    private static final int MOST_MATCHES_SHOWN = 10;

    List<StoredBones> matchesIn(StoreArea... areas) {
        List<Path> files = store.files(areas);
        List<StoredBones> likely = matches(files.stream().filter(this::mayHold).toList());
        return likely.isEmpty() ? matches(files) : likely;
    }

    Path among(StoreArea... areas) {
        List<StoredBones> matches = matchesIn(areas);
        if (matches.isEmpty()) {
            throw new UserError("No bones match \"" + Clean.excerpt(which, 200) + "\"" + elsewhere(areas) + ".");
        }
        if (matches.size() > 1) {
            throw ambiguous(matches);
        }
        return matches.get(0).file();
    }

    /** Where the bones are that would have matched, had the command looked there. */
    private String elsewhere(StoreArea... searched) {
        return Arrays.stream(StoreArea.values())
                .filter(area -> !List.of(searched).contains(area))
                .filter(area -> !matches(
                                store.files(area).stream().filter(this::mayHold).toList())
                        .isEmpty())
                .findFirst()
                .map(area -> switch (area) {
                    case HAUNTING -> ", but for some that still haunt";
                    case GRAVEYARD -> ", but for some in the graveyard";
                    case TRASH -> ", but for some in the trash, which 'charnel bones restore' brings back";
                })
                .orElse("");
    }

    /** Whether a file is worth reading: its name suggests a match, or says nothing of who is in it. */
    private boolean mayHold(Path file) {
        String id = store.folders.idOf(file);
        String name = FileReads.name(file);
        return beginsId(id)
                || name.startsWith(FileNames.marked(which, ""))
                || !name.endsWith("-" + id + BonesFile.SUFFIX);
    }

    private List<StoredBones> matches(List<Path> files) {
        List<StoredBones> all = store.listing(files);
        List<StoredBones> exact =
                all.stream().filter(stored -> stored.id().equals(which)).toList();
        String name = Clean.line(which);
        return !exact.isEmpty()
                ? exact
                : all.stream()
                        .filter(stored -> beginsId(stored.id())
                                || stored.departed().name().equalsIgnoreCase(name))
                        .toList();
    }

    private boolean beginsId(String id) {
        return !which.isEmpty() && id.regionMatches(true, 0, which, 0, which.length());
    }

    private UserError ambiguous(List<StoredBones> matches) {
        boolean idsRepeat = matches.stream().map(StoredBones::id).distinct().count() < matches.size();
        StringBuilder message = new StringBuilder("\"" + Clean.excerpt(which, 60) + "\" matches " + matches.size()
                + " bones. Give one of these " + (idsRepeat ? "files:" : "ids:"));
        matches.stream().limit(MOST_MATCHES_SHOWN).forEach(stored -> {
            Bones bones = stored.bones();
            message.append("\n  " + (idsRepeat ? stored.file() : bones.id()) + "  "
                    + bones.hero().name() + ", XL " + bones.hero().xl() + ", " + bones.place() + ", " + bones.diedAt());
        });
        return new UserError(message
                + (matches.size() > MOST_MATCHES_SHOWN
                        ? "\n  and " + (matches.size() - MOST_MATCHES_SHOWN) + " more"
                        : ""));
    }
}
