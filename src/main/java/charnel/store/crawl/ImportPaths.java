package charnel.store.crawl;

import charnel.protocol.UserError;
import charnel.store.bones.ImportSource;
import charnel.store.json.Limit;
import charnel.store.morgue.Morgue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The paths given to an import, sorted by what they hold. A folder or a zip can be in both lists.
 *
 * @param bones those with our own bones, and those with nothing of use, whose import will say so
 */
public record ImportPaths(List<Path> bones, List<Path> crawl) {
    /** What Crawl keeps beside its dumps: stash lists, maps, whereabouts, timestamps and crash reports. */
    private static final Pattern SIDE_FILE = Pattern.compile("(?i).*\\.(lst|map|where|ts)|crash-.*\\.txt");

    private static final Pattern FINAL_DUMP = Pattern.compile("(?i)morgue-.*\\.txt");

    public static ImportPaths sort(List<Path> paths) {
        ImportPaths sorted = new ImportPaths(new ArrayList<>(), new ArrayList<>());
        paths.forEach(sorted::add);
        return sorted;
    }

    private void add(Path path) {
        try (ImportSource source = ImportSource.open(path)) {
            boolean crawls = source.isLone()
                    ? Files.isRegularFile(path) && isCrawls(source.bones().get(0))
                    : source.rest().stream().anyMatch(piece -> mayBeDump(piece) && hasBanner(piece));
            if (crawls) {
                crawl.add(path);
            }
            if (!crawls || (!source.isLone() && !source.bones().isEmpty())) {
                bones.add(path);
            }
        } catch (UserError unusable) {
            bones.add(path);
        }
    }

    private static boolean isCrawls(ImportSource.Piece piece) {
        return SIDE_FILE.matcher(piece.name()).matches() || isNamedAsDump(piece) || hasBanner(piece);
    }

    /** Whether a file in a folder or a zip is worth reading. */
    static boolean mayBeDump(ImportSource.Piece piece) {
        return piece.name().toLowerCase(Locale.ROOT).endsWith(Morgue.DUMP_SUFFIX) && !isSideFile(piece);
    }

    static boolean isSideFile(ImportSource.Piece piece) {
        return SIDE_FILE.matcher(piece.name()).matches();
    }

    /** Whether it has the name that Crawl gives to a finished game's dump, and so is missed if it cannot be read. */
    static boolean isNamedAsDump(ImportSource.Piece piece) {
        return FINAL_DUMP.matcher(piece.name()).matches();
    }

    static DumpText text(ImportSource.Piece piece) {
        return new DumpText(piece.label(), piece.bytes().apply(Limit.DUMP));
    }

    private static boolean hasBanner(ImportSource.Piece piece) {
        try {
            return Banner.isIn(text(piece));
        } catch (UserError unreadable) {
            return false;
        }
    }
}
