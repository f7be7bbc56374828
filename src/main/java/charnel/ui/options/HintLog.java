package charnel.ui.options;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Which one-time hints have been shown, kept as a file with one name on each line. */
public final class HintLog {
    private static final String SILENCED = "off";
    private static final String RESUMED = "on";

    private final Path path;
    private final Set<String> shown = new HashSet<>();
    private boolean on;

    /** The options say whether hints are {@code wanted} at all. */
    public HintLog(Path path, boolean wanted) {
        this.path = path;
        on = true;
        for (String line : lines(path)) {
            shown.add(line);
            on = line.equals(RESUMED) || (on && !line.equals(SILENCED));
        }
        on &= wanted;
    }

    private static List<String> lines(Path path) {
        try {
            boolean sound = Files.isRegularFile(path) && Files.size(path) <= OptionsFile.LARGEST;
            return sound ? Files.readAllLines(path, StandardCharsets.ISO_8859_1) : List.of();
        } catch (IOException e) {
            return List.of();
        }
    }

    public boolean isOn() {
        return on;
    }

    public void toggle() {
        on = !on;
        append(on ? RESUMED : SILENCED);
    }

    public boolean wasShown(String hint) {
        return shown.contains(hint);
    }

    public void markShown(String hint) {
        shown.add(hint);
        append(hint);
    }

    private void append(String line) {
        try {
            Files.writeString(path, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            // Harmless: at worst the hint is shown again in the next run.
        }
    }
}
