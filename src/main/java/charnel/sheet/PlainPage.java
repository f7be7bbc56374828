package charnel.sheet;

import charnel.text.Wrap;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Builds lines of plain text, none wider than {@link #WIDTH}. */
final class PlainPage {
    /** One short of a terminal's 80, so that a pager has a column to spare. */
    static final int WIDTH = 79;

    private static final String INDENT = "  ";
    private static final int LABEL_WIDTH = 12;

    private final List<String> lines = new ArrayList<>();

    PlainPage text(String text) {
        return hanging("", text);
    }

    PlainPage indented(String text) {
        return hanging(INDENT, text);
    }

    PlainPage field(String label, String text) {
        return hanging(INDENT + Wrap.pad(label + " ", LABEL_WIDTH), text);
    }

    PlainPage hanging(String label, String text) {
        return add(Wrap.hanging(label, text, WIDTH));
    }

    PlainPage table(Table table) {
        table.lines(WIDTH - INDENT.length()).forEach(line -> lines.add((INDENT + line).stripTrailing()));
        return this;
    }

    /** Sets short entries in as many columns as fit, to be read downwards. */
    PlainPage columns(List<String> entries) {
        int room = WIDTH - INDENT.length();
        int widest =
                Math.min(room, entries.stream().mapToInt(Wrap::columns).max().orElse(0));
        int across = (room + Table.GAP.length()) / (widest + Table.GAP.length());
        int down = (entries.size() + across - 1) / across;
        for (int row = 0; row < down; row++) {
            StringJoiner line = new StringJoiner(Table.GAP, INDENT, "");
            for (int at = row; at < entries.size(); at += down) {
                line.add(Wrap.fit(entries.get(at), widest));
            }
            lines.add(line.toString().stripTrailing());
        }
        return this;
    }

    /** Adds a ruled heading and what goes under it, unless that is nothing. */
    PlainPage section(String title, List<String> body) {
        if (body.isEmpty()) {
            return this;
        }
        String start = Wrap.clip("-- " + title + " ", WIDTH);
        return blank().add(List.of(start + "-".repeat(WIDTH - Wrap.columns(start))))
                .add(body);
    }

    PlainPage blank() {
        if (!lines.isEmpty() && !lines.get(lines.size() - 1).isEmpty()) {
            lines.add("");
        }
        return this;
    }

    /** Adds lines that are already laid out. */
    PlainPage add(List<String> more) {
        lines.addAll(more);
        return this;
    }

    List<String> lines() {
        return List.copyOf(lines);
    }
}
