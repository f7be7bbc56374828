package charnel.store.bones;

import charnel.protocol.UserError;
import charnel.store.json.FileProblem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** How large an archive may be, both to be imported and to be exported. Each check throws a {@link UserError}. */
final class ArchiveLimits {
    private static final int MOST_BONES = 20_000;
    private static final int MOST_FILES = 100_000;

    /** Any archive may unpack to this. A larger one must be no denser than real ones, which unpack to under ten times their size. */
    private static final int MOST_UNPACKED_MB = 500;

    private static final int MOST_GROWTH = 20;

    private ArchiveLimits() {}

    static void checkBones(Path archive, int bones) {
        if (bones > MOST_BONES) {
            throw tooMany(archive, MOST_BONES + " bones");
        }
    }

    static void checkFiles(Path archive, int files) {
        if (files > MOST_FILES) {
            throw tooMany(archive, MOST_FILES + " files");
        }
    }

    /** Opens a zip whose entries, as it declares them, are within the limits. */
    static ZipFile open(Path path) throws IOException {
        ZipFile zip;
        try {
            // Names only pair files up, and every byte is a valid name in this encoding.
            zip = new ZipFile(path.toFile(), StandardCharsets.ISO_8859_1);
        } catch (OutOfMemoryError directoryTooLarge) {
            // The directory is read into one array before its entries can be counted.
            throw tooMany(path, MOST_FILES + " files");
        }
        try {
            checkFiles(path, zip.size());
            checkUnpacked(path, zip);
            return zip;
        } catch (RuntimeException | IOException refused) {
            zip.close();
            throw refused;
        }
    }

    private static void checkUnpacked(Path path, ZipFile zip) throws IOException {
        long room = Math.max((long) MOST_UNPACKED_MB << 20, MOST_GROWTH * Files.size(path));
        for (ZipEntry entry : Collections.list(zip.entries())) {
            if (entry.getSize() < 0 || entry.getSize() > room) {
                throw FileProblem.error(
                        path,
                        "unpacks to more than the limit of " + MOST_UNPACKED_MB + " MB, and to over " + MOST_GROWTH
                                + " times its size");
            }
            room -= entry.getSize();
        }
    }

    private static UserError tooMany(Path archive, String limit) {
        return FileProblem.error(archive, "holds more than the limit of " + limit);
    }
}
