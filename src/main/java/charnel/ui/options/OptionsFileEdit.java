package charnel.ui.options;

import charnel.protocol.UserError;
import charnel.text.Clean;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sets one option in the player's file, and keeps every other byte of it. */
public final class OptionsFileEdit {
    private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

    private OptionsFileEdit() {}

    /** Makes the file if there is none. Throws {@link UserError}, with the file as it was, if it cannot be written. */
    public static void set(Path path, String name, String value) {
        try {
            if (!Files.exists(path)) {
                Files.createDirectories(path.toAbsolutePath().getParent());
                Files.write(path, new byte[0]);
            }
            // A link into someone's dotfiles stays a link.
            Path real = path.toRealPath();
            if (!Files.isRegularFile(real) || !Files.isWritable(real) || Files.size(real) > OptionsFile.LARGEST) {
                throw new IOException("not a writable file of options");
            }
            replace(real, edited(Files.readAllBytes(real), name, value));
        } catch (IOException e) {
            throw new UserError(
                    Clean.line(path.toString()) + " could not be written, so the choice lasts only until you leave. "
                            + "To keep it, the file needs the line: " + name + " = " + value,
                    e);
        }
    }

    private static byte[] edited(byte[] bytes, String name, String value) throws IOException {
        Charset read = OptionsFile.charset(bytes);
        // One character for each byte, so that a comment in any other encoding comes back unchanged.
        Charset charset = read.equals(StandardCharsets.UTF_8) ? StandardCharsets.ISO_8859_1 : read;
        String text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        // The lead may hold a byte order mark or a no-break space, as characters or as their bytes.
        Matcher setting = Pattern.compile(
                        "(?i)((?:^|[\r\n])[\\h\\P{ASCII}]*" + Pattern.quote(name) + "[\\h\\P{ASCII}]*=\\h*)[^\r\n]*")
                .matcher(text);
        if (setting.find()) {
            return setting.replaceAll("$1" + Matcher.quoteReplacement(value)).getBytes(charset);
        }
        Matcher firstEnd = LINE_END.matcher(text);
        String end = firstEnd.find() ? firstEnd.group() : System.lineSeparator();
        boolean ended = text.isEmpty() || text.endsWith("\n") || text.endsWith("\r");
        return (text + (ended ? "" : end) + name + " = " + value + end).getBytes(charset);
    }

    /** Written aside and renamed, so that a full disk loses nothing. The copy carries the file's permissions. */
    private static void replace(Path file, byte[] bytes) throws IOException {
        Path aside = Files.createTempFile(file.getParent(), "options", ".tmp");
        try {
            Files.copy(file, aside, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.COPY_ATTRIBUTES);
            Files.write(aside, bytes);
            Files.move(aside, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(aside);
        }
    }
}
