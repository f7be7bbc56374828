package charnel.ui.dead;

import charnel.text.Clean;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.screen.Pager;
import charnel.ui.screen.ScreenStack;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Colours the plain lines of a morgue or a ghost sheet. */
public final class Sheets {
    private static final Pattern HEADING = Pattern.compile("(-- )(.*)( -+)");
    private static final Pattern FIELD = Pattern.compile("( {2}[A-Z][a-z]+ {2,})(\\S.*)");

    private Sheets() {}

    /** The lines may come from a stranger's file, so each is cleaned, and wrapped if it is too long. */
    public static Page of(List<String> lines) {
        Page page = new Page(ScreenStack.LEAST_WIDTH);
        for (int index = 0; index < lines.size(); index++) {
            String line = Clean.line(lines.get(index));
            boolean underlined = index + 1 < lines.size() && isRule(lines.get(index + 1));
            page.add(isRule(line) ? Text.of(line, Ink.FAINT) : underlined ? Text.of(line, Ink.STRONG) : coloured(line));
        }
        return page;
    }

    public static Pager morgue(ScreenStack screens, String name, Optional<List<String>> lines) {
        Page page = lines.map(Sheets::of)
                .orElseGet(() -> new Page().add("").add("The morgue dump of " + name + " cannot be found."));
        return Pager.of(screens, English.possessive(name) + " morgue", page);
    }

    /** The same for lines that each begin with a label, or carry on from one that did. */
    static Page ofFields(List<String> lines) {
        Page page = new Page(ScreenStack.LEAST_WIDTH);
        for (String line : lines) {
            Matcher field = FIELD.matcher(line);
            page.add(
                    field.matches()
                            ? Text.of(field.group(1).substring(2), Ink.LABEL).and(Text.withNumbers(field.group(2)))
                            : Text.withNumbers(line.replaceFirst("^ {2}", "")));
        }
        return page;
    }

    private static Text coloured(String line) {
        Matcher heading = HEADING.matcher(line);
        return heading.matches()
                ? Text.of(heading.group(1), Ink.FAINT)
                        .and(heading.group(2), Ink.LABEL)
                        .and(heading.group(3), Ink.FAINT)
                : Text.withNumbers(line);
    }

    private static boolean isRule(String line) {
        return line.length() > 2
                && (line.chars().allMatch(c -> c == '-') || line.chars().allMatch(c -> c == '='));
    }
}
