package charnel.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Under {@code LC_ALL=C}, Java replaces each byte of an argument that is not ASCII. Linux still has the originals. */
final class TypedArguments {
    private static final char REPLACED = '\uFFFD';

    private TypedArguments() {}

    static List<String> of(String[] args) {
        List<String> given = List.of(args);
        if (String.join("", given).indexOf(REPLACED) < 0) {
            return given;
        }
        try {
            String line = new String(Files.readAllBytes(Path.of("/proc/self/cmdline")), StandardCharsets.UTF_8);
            List<String> typed = List.of(line.split("\0", -1));
            int end = typed.size() - 1;
            return end > args.length ? typed.subList(end - args.length, end) : given;
        } catch (IOException notLinux) {
            return given;
        }
    }
}
