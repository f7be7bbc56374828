package charnel.store.crawl;

import charnel.protocol.UserError;
import charnel.store.json.FileProblem;
import charnel.text.Clean;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of one dump. Whatever finds fault with one throws a {@link UserError} that gives the file and the line. */
final class DumpText {
    /** Far longer than any line that Crawl writes, and short enough that no pattern is slow on it. */
    private static final int LONGEST_LINE = 400;

    private static final String BYTE_ORDER_MARK = "\ufeff";

    private final String file;
    private final List<String> original;
    private final List<Line> lines = new ArrayList<>();

    /** One line, without the blanks at its end. {@code number} is from 1. */
    record Line(String file, int number, String text) {
        Optional<MatchResult> find(Pattern pattern) {
            Matcher matcher = pattern.matcher(text);
            return matcher.find() ? Optional.of(matcher.toMatchResult()) : Optional.empty();
        }

        boolean has(Pattern pattern) {
            return pattern.matcher(text).find();
        }

        /** {@code what} is the thing that the line should have given. */
        MatchResult read(Pattern pattern, String what) {
            return find(pattern).orElseThrow(() -> unreadable(what));
        }

        int within(String what, String digits, int least, int most) {
            int value = Integer.parseInt(digits);
            if (value < least || value > most) {
                throw fault(what + " must be from " + least + " to " + most + ", not " + value);
            }
            return value;
        }

        UserError unreadable(String what) {
            return fault("cannot read " + what + " in \"" + Clean.excerpt(text.strip(), 80) + "\"");
        }

        UserError fault(String reason) {
            return new FileProblem(file, number, "", reason).error();
        }
    }

    DumpText(String file, byte[] bytes) {
        this.file = file;
        // Only the map is ever in another encoding, and no figure comes from it.
        String text = new String(bytes, StandardCharsets.UTF_8);
        original = (text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text)
                .lines()
                .toList();
        for (String line : original) {
            String cut = line.substring(0, Math.min(line.length(), LONGEST_LINE));
            lines.add(
                    new Line(file, lines.size() + 1, cut.replace('\u00a0', ' ').stripTrailing()));
        }
    }

    List<String> original() {
        return original;
    }

    List<Line> lines() {
        return lines;
    }

    /** The first line that starts with a match. */
    Optional<Line> first(Pattern pattern) {
        Matcher matcher = pattern.matcher("");
        return lines.stream()
                .filter(line -> matcher.reset(line.text()).lookingAt())
                .findFirst();
    }

    /** The first line of a part that every dump has. */
    Line require(Pattern pattern, String part) {
        return first(pattern).orElseThrow(() -> lacks(part));
    }

    List<Line> after(Line line) {
        return lines.subList(line.number(), lines.size());
    }

    /** The lines below a heading, up to the first that ends them. */
    List<Line> between(Line heading, Pattern end) {
        return after(heading).stream().takeWhile(line -> !line.has(end)).toList();
    }

    /** The rows of a table, which a blank line must close: otherwise some may have been cut off. */
    List<Line> rows(Line heading, String table) {
        List<Line> rows = after(heading).stream()
                .takeWhile(line -> !line.text().isEmpty())
                .toList();
        if (rows.size() == after(heading).size()) {
            throw lacks("the end of " + table);
        }
        return rows;
    }

    UserError lacks(String part) {
        return new FileProblem(file, lines.size(), "", lines.isEmpty() ? "is empty" : "ends without " + part).error();
    }
}
