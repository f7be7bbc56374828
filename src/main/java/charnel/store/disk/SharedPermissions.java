package charnel.store.disk;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens what one account makes in a shared store to the others, whatever its umask. */
final class SharedPermissions {
    private static final int OWNER_AND_GROUP = 0b111_111_000;
    private static final int OTHERS = 0b000_000_111;
    private static final int NO_EXECUTING = 0b110_110_110;
    private static final int INHERIT_GROUP = 1 << 10;

    private SharedPermissions() {}

    /** It takes the store's group, which may write to it. Anyone else gets what they have on the store's own folder. */
    static void open(Path made, Path store) throws IOException {
        if (!made.getFileSystem().supportedFileAttributeViews().contains("unix")) {
            return;
        }
        Path model = Files.exists(store) ? store : made;
        int mode = OWNER_AND_GROUP | ((int) Files.getAttribute(model, "unix:mode") & OTHERS);
        set(made, "unix:gid", Files.getAttribute(model, "unix:gid"));
        set(made, "unix:mode", Files.isDirectory(made) ? mode | INHERIT_GROUP : mode & NO_EXECUTING);
    }

    private static void set(Path made, String attribute, Object value) throws IOException {
        try {
            Files.setAttribute(made, attribute, value);
        } catch (FileSystemException e) {
            // The account is outside that group, or the file system has no owners. The file is still worth having.
        }
    }
}
