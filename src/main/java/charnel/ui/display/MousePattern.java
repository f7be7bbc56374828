package charnel.ui.display;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.input.CharacterPattern;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a mouse report in the SGR form. Lanterna knows only the older one, which fails past column 95. */
final class MousePattern implements CharacterPattern {
    /** Lanterna's numbers for the buttons. */
    static final int LEFT = 1;

    static final int RIGHT = 3;

    private static final Pattern PRESS = Pattern.compile("\\e\\[<(0|2|64|65);([0-9]{1,4});([0-9]{1,4})M");

    /** {@link KeyDecoder} waits for the rest of a part, and swallows releases and other buttons. */
    @Override
    public @Nullable Matching match(List<Character> typed) {
        if (typed.size() == 1 || typed.get(typed.size() - 1) != 'M') {
            return null;
        }
        Matcher report = PRESS.matcher(KeyDecoder.text(typed));
        if (!report.matches()) {
            return null;
        }
        TerminalPosition cell =
                new TerminalPosition(Integer.parseInt(report.group(2)) - 1, Integer.parseInt(report.group(3)) - 1);
        return new Matching(
                switch (report.group(1)) {
                    case "0" -> new MouseAction(MouseActionType.CLICK_DOWN, LEFT, cell);
                    case "2" -> new MouseAction(MouseActionType.CLICK_DOWN, RIGHT, cell);
                    case "64" -> new MouseAction(MouseActionType.SCROLL_UP, 0, cell);
                    default -> new MouseAction(MouseActionType.SCROLL_DOWN, 0, cell);
                });
    }
}
