package charnel.ui.cell;

import charnel.text.Wrap;
import java.util.ArrayList;
import java.util.List;

/** A line of text in several inks, built by adding to its end. */
public final class Text {
    private final List<String> runs = new ArrayList<>(4);
    private final List<Ink> inks = new ArrayList<>(4);
    private int width;

    public static Text of(String words) {
        return of(words, Ink.TEXT);
    }

    public static Text of(String words, Ink ink) {
        return new Text().and(words, ink);
    }

    /** Prose in which the numbers stand out. */
    public static Text withNumbers(String words) {
        Text text = new Text();
        int start = 0;
        for (int at = 1; at <= words.length(); at++) {
            boolean digits = Character.isDigit(words.charAt(start));
            if (at == words.length() || Character.isDigit(words.charAt(at)) != digits) {
                text.and(words.substring(start, at), digits ? Ink.STRONG : Ink.TEXT);
                start = at;
            }
        }
        return text;
    }

    /** A gauge that reads without colour. In ASCII it is {@code ####--..}, where the dashes are what was just lost. */
    public static Text gauge(int value, int before, int most, int width, Ink ink) {
        int full = share(value, most, width);
        int lost = Math.max(0, share(before, most, width) - full);
        return of(Symbol.BAR_FULL.times(full), ink)
                .and(Symbol.BAR_LOST.times(lost), Ink.BAD)
                .and(Symbol.BAR_EMPTY.times(width - full - lost), Ink.FAINT);
    }

    private static int share(int value, int most, int width) {
        return value <= 0 || most <= 0 ? 0 : (int) Math.max(1, Math.min(width, (long) value * width / most));
    }

    public Text and(String words) {
        return and(words, Ink.TEXT);
    }

    public Text and(String words, Ink ink) {
        runs.add(words);
        inks.add(ink);
        width += Wrap.columns(words);
        return this;
    }

    public Text and(Text more) {
        runs.addAll(more.runs);
        inks.addAll(more.inks);
        width += more.width;
        return this;
    }

    /** Adds spaces up to a column. */
    public Text tab(int column) {
        return and(" ".repeat(Math.max(0, column - width())));
    }

    public int width() {
        return width;
    }

    /** A copy that ends in an ellipsis if it had to be shortened. */
    public Text clipped(int most) {
        return width <= most ? new Text().and(this) : inked(Wrap.clip(toString(), most), 0);
    }

    /** A line with this at its left end and another text at its right. This one is clipped if both do not fit. */
    public Text spread(Text right, int lineWidth) {
        return clipped(lineWidth - right.width - 1).tab(lineWidth - right.width).and(right);
    }

    public List<Text> wrapped(int most) {
        if (width <= most && toString().indexOf('\n') < 0) {
            return List.of(new Text().and(this));
        }
        String plain = toString();
        List<Text> lines = new ArrayList<>();
        int at = 0;
        for (String line : Wrap.lines(plain, most)) {
            at = plain.indexOf(line, at);
            lines.add(inked(line, at));
            at += line.length();
        }
        return lines;
    }

    /** Colours {@code words} as this text is coloured from {@code offset} on. */
    private Text inked(String words, int offset) {
        Text text = new Text();
        int start = -offset;
        for (int i = 0; i < runs.size() && start < words.length(); i++) {
            int end = start + runs.get(i).length();
            if (end > 0) {
                text.and(words.substring(Math.max(0, start), Math.min(end, words.length())), inks.get(i));
            }
            start = end;
        }
        return text;
    }

    public Ink firstInk() {
        return inks.isEmpty() ? Ink.TEXT : inks.get(0);
    }

    int runs() {
        return runs.size();
    }

    String run(int index) {
        return runs.get(index);
    }

    Ink ink(int index) {
        return inks.get(index);
    }

    @Override
    public String toString() {
        return String.join("", runs);
    }
}
