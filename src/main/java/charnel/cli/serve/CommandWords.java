package charnel.cli.serve;

import charnel.cli.shell.UsageError;
import java.util.List;
import java.util.regex.Pattern;

/** Splits the one string in which SSH sends a command. Quotes keep a name together, and nothing is expanded. */
final class CommandWords {
    private static final int LONGEST = 2000;

    /** A quote counts only at the start of a word, so that a name such as O'Hara needs none. */
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|'([^']*)'|(\\S+)");

    private CommandWords() {}

    static List<String> of(String line) {
        if (line.length() > LONGEST) {
            throw new UsageError("A command can be at most " + LONGEST + " characters long.");
        }
        return WORD.matcher(line)
                .results()
                .map(word ->
                        word.group(1) != null ? word.group(1) : word.group(2) != null ? word.group(2) : word.group(3))
                .toList();
    }
}
