package charnel.host.account;

import charnel.store.disk.Disk;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Measures and deletes whole folders. It follows no link. */
final class Folders {
    private Folders() {}

    static long size(Path path) {
        return path.toFile().length()
                + inside(path).stream().mapToLong(Folders::size).sum();
    }

    static void delete(Path path) {
        inside(path).forEach(Folders::delete);
        Disk.plain().delete(path);
    }

    private static List<Path> inside(Path path) {
        File[] entries = Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                ? path.toFile().listFiles()
                : null;
        return entries == null
                ? List.of()
                : Stream.of(entries).map(File::toPath).toList();
    }
}
