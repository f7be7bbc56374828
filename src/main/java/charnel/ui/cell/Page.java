package charnel.ui.cell;

import charnel.text.Wrap;
import java.util.ArrayList;
import java.util.List;

/** Lines of text, wrapped to a width as they are added. */
public final class Page {
    /** Leaves a margin of one column on each side of the smallest screen. */
    public static final int WIDTH = 78;

    private static final int LABEL_WIDTH = 12;

    private final int width;
    private final List<Text> lines = new ArrayList<>();

    public Page() {
        this(WIDTH);
    }

    public Page(int width) {
        this.width = width;
    }

    public List<Text> lines() {
        return lines;
    }

    public Page add(Text text) {
        if (text.width() <= width) {
            lines.add(text);
        } else {
            lines.addAll(text.wrapped(width));
        }
        return this;
    }

    public Page add(String words, Ink ink) {
        return add(Text.of(words, ink));
    }

    public Page add(String words) {
        return add(Text.withNumbers(words));
    }

    public Page addAll(List<String> paragraphs) {
        for (String paragraph : paragraphs) {
            add(paragraph);
        }
        return this;
    }

    public Page add(Page other) {
        lines.addAll(other.lines);
        return this;
    }

    /** An empty line, unless the page begins here or already has one. */
    public Page gap() {
        if (!lines.isEmpty() && lines.get(lines.size() - 1).width() > 0) {
            lines.add(new Text());
        }
        return this;
    }

    public Page heading(String title, Ink ink) {
        Text heading = Text.of(Symbol.RULE.times(2) + " ", Ink.FAINT)
                .and(Wrap.clip(title, width - 6), ink)
                .and(" ");
        lines.add(heading.and(Symbol.RULE.times(width - heading.width()), Ink.FAINT));
        return this;
    }

    public Page section(String title) {
        return gap().heading(title, Ink.LABEL);
    }

    /** Text after a lead, with its later lines standing under the first. */
    public Page hanging(Text lead, Text text) {
        int indent = lead.width();
        Text start = lead;
        for (Text line : text.wrapped(width - indent)) {
            lines.add(new Text().and(start).tab(indent).and(line));
            start = new Text();
        }
        return this;
    }

    public Page field(String label, Text value) {
        return hanging(Text.of(label + " ", Ink.LABEL).tab(LABEL_WIDTH), value);
    }

    public Page field(String label, String value) {
        return field(label, Text.withNumbers(value));
    }

    /** Two pages side by side, the second starting at a column. */
    public Page beside(Page left, int column, Page right) {
        for (int i = 0; i < Math.max(left.lines.size(), right.lines.size()); i++) {
            lines.add(new Text().and(left.line(i)).tab(column).and(right.line(i)));
        }
        return this;
    }

    private Text line(int index) {
        return index < lines.size() ? lines.get(index) : new Text();
    }
}
