package charnel.sheet;

import charnel.text.Wrap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Rows of cells, aligned by terminal columns. */
public final class Table {
    static final String GAP = "  ";

    private static final int NARROWEST = 12;

    private final String alignments;
    private final List<List<String>> rows = new ArrayList<>();

    /** Takes a mark for each column: {@code <} to align it left, or {@code >} to align it right. */
    public Table(String alignments) {
        this.alignments = alignments;
    }

    public Table row(Object... cells) {
        if (cells.length != alignments.length()) {
            throw new IllegalArgumentException(cells.length + " cells for " + alignments.length() + " columns");
        }
        rows.add(Arrays.stream(cells).map(String::valueOf).toList());
        return this;
    }

    /** One line for each row, however wide. */
    public List<String> lines() {
        return lines(Integer.MAX_VALUE);
    }

    /** Narrows the widest columns until the table fits, and wraps their cells. */
    public List<String> lines(int width) {
        return layOut(widths(width - gaps()));
    }

    private int gaps() {
        return GAP.length() * (alignments.length() - 1);
    }

    private List<String> layOut(int[] widths) {
        List<String> lines = new ArrayList<>();
        rows.forEach(row -> lines.addAll(layOut(row, widths)));
        return lines;
    }

    /** Leaves out the column with this heading, and then narrows the rest, as far as it takes to fit. */
    public List<String> linesSparing(String heading, int width) {
        int[] whole = widths(Integer.MAX_VALUE);
        if (Arrays.stream(whole).sum() + gaps() <= width) {
            return layOut(whole);
        }
        int spare = rows.get(0).indexOf(heading);
        Table narrower = new Table(alignments.substring(0, spare) + alignments.substring(spare + 1));
        for (List<String> row : rows) {
            List<String> cells = new ArrayList<>(row);
            cells.remove(spare);
            narrower.rows.add(cells);
        }
        return narrower.lines(width);
    }

    private int[] widths(int room) {
        int[] widths = new int[alignments.length()];
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.max(widths[column], Wrap.columns(row.get(column)));
            }
        }
        for (int excess = Arrays.stream(widths).sum() - room; excess > 0; excess--) {
            widths[nextToNarrow(widths)]--;
        }
        return widths;
    }

    /** The last column holds the prose, so it is narrowed first. */
    private static int nextToNarrow(int[] widths) {
        int last = widths.length - 1;
        return widths[last] > NARROWEST
                ? last
                : IntStream.rangeClosed(0, last)
                        .boxed()
                        .max(Comparator.comparingInt(column -> widths[column]))
                        .orElse(last);
    }

    private List<String> layOut(List<String> row, int[] widths) {
        List<List<String>> cells = new ArrayList<>(widths.length);
        int height = 1;
        for (int column = 0; column < widths.length; column++) {
            cells.add(Wrap.lines(row.get(column), widths[column]));
            height = Math.max(height, cells.get(column).size());
        }
        List<String> lines = new ArrayList<>(height);
        for (int depth = 0; depth < height; depth++) {
            StringJoiner line = new StringJoiner(GAP);
            for (int column = 0; column < widths.length; column++) {
                String text =
                        depth < cells.get(column).size() ? cells.get(column).get(depth) : "";
                line.add(
                        alignments.charAt(column) == '>'
                                ? Wrap.padLeft(text, widths[column])
                                : Wrap.pad(text, widths[column]));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }
}
