package charnel.ui.dead;

import charnel.text.Clean;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Stage;
import java.util.List;
import java.util.Optional;

/** Sets the plain lines of a morgue or a ghost's sheet in colour. */
public final class Sheets {
    private Sheets() {}

    /** The lines may come from a stranger's file, so each is cleaned, and wrapped if it is too long. */
    public static Page of(List<String> lines) {
        Page page = new Page(Stage.LEAST_WIDTH);
        for (int index = 0; index < lines.size(); index++) {
            String line = Clean.line(lines.get(index));
            boolean underlined = index + 1 < lines.size() && isRule(lines.get(index + 1));
            page.add(
                    isRule(line)
                            ? Text.of(line, Ink.FAINT)
                            : underlined || line.startsWith("-- ") ? Text.of(line, Ink.KEY) : Text.withNumbers(line));
        }
        return page;
    }

    public static Pager morgue(Stage stage, String name, Optional<List<String>> lines) {
        Page page = lines.map(Sheets::of)
                .orElseGet(() -> new Page().add("").add("The morgue dump of " + name + " cannot be found."));
        return Pager.of(stage, English.possessive(name) + " morgue", page);
    }

    private static boolean isRule(String line) {
        return line.length() > 2
                && (line.chars().allMatch(c -> c == '-') || line.chars().allMatch(c -> c == '='));
    }
}
