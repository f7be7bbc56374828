package charnel.ui.display;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;

/** Turns the strokes between the brackets of a paste into text, so that none of them is taken for a key. */
final class Paste {
    /** As much as any field holds. The rest of a paste is read and thrown away. */
    static final int LONGEST = 1000;

    /** A paste whose closing bracket was lost is over after this long without a burst. */
    private static final long PATIENCE_MILLIS = 2000;

    /** No hand or held key gives strokes this close together. */
    private static final long BURST_MILLIS = 10;

    private static final KeyStroke NOTHING = new KeyStroke(KeyType.Unknown);

    /** What a terminal sends before a paste, or after it. */
    static final class Bracket extends KeyStroke {
        private final boolean opens;

        Bracket(boolean opens) {
            super(KeyType.Unknown);
            this.opens = opens;
        }
    }

    /** One character of a paste. */
    static final class Letter extends KeyStroke {
        Letter(char pasted) {
            super(Character.isWhitespace(pasted) ? ' ' : pasted, false, false);
        }
    }

    private boolean open;
    private int length;
    private long quietMillis;

    /** What a stroke stands for, given how long it was waited for. */
    KeyStroke filter(KeyStroke stroke, long waitedMillis) {
        if (stroke instanceof Bracket bracket) {
            length = open ? length : 0;
            open = bracket.opens;
            quietMillis = 0;
            return NOTHING;
        }
        quietMillis = waitedMillis < BURST_MILLIS ? 0 : quietMillis + waitedMillis;
        open &= quietMillis < PATIENCE_MILLIS;
        if (!open || stroke.getKeyType() == KeyType.EOF) {
            return stroke;
        }
        Character pasted = stroke.getCharacter();
        if (pasted == null || stroke.isCtrlDown() || stroke.isAltDown()) {
            return NOTHING;
        }
        // The two halves of a character count as one, so that the limit never parts them.
        length = Math.min(LONGEST + 1, length + (Character.isLowSurrogate(pasted) ? 0 : 1));
        return length > LONGEST ? NOTHING : new Letter(pasted);
    }
}
