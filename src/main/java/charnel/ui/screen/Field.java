package charnel.ui.screen;

import charnel.text.Clean;
import charnel.text.Wrap;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Pane;
import charnel.ui.display.Key;

/** A line being typed. It may start with a suggestion, which the first letter replaces. */
public final class Field {
    private static final int CLEAR = 'U' - '@';

    private final int width;
    private String typed;
    private boolean suggested = true;

    public Field(String suggestion, int width) {
        typed = Wrap.clip(suggestion, width);
        this.width = width;
    }

    public String value() {
        return Clean.line(typed).strip();
    }

    public void suggest(String suggestion) {
        typed = suggestion;
        suggested = true;
    }

    public void press(int key) {
        if (key == CLEAR) {
            typed = "";
        } else if (key == Key.BACKSPACE && !typed.isEmpty()) {
            typed = typed.substring(0, typed.offsetByCodePoints(typed.length(), -1));
        } else if (Key.isPrintable(key)) {
            String longer = (suggested ? "" : typed) + Character.toString(key);
            if (Wrap.columns(longer) <= width && longer.length() <= 2 * width) {
                typed = longer;
            }
        } else {
            return;
        }
        suggested = false;
    }

    public void draw(Pane pane, int x, int y) {
        // A line that is too long for the pane shows its end, where the typing is.
        String shown = Clean.line(typed);
        while (!shown.isEmpty() && x + Wrap.columns(shown) >= pane.width()) {
            shown = shown.substring(shown.offsetByCodePoints(0, Math.min(8, shown.codePointCount(0, shown.length()))));
        }
        pane.focus(pane.write(x, y, shown, suggested ? Ink.STRONG.reversed() : Ink.STRONG), y);
    }
}
