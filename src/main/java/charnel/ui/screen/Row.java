package charnel.ui.screen;

import charnel.protocol.Lettered;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One line of a {@link Menu}.
 *
 * @param key chooses it at once; {@link Key#NONE} if only the arrows reach it
 * @param action absent for a heading
 * @param detail what is shown under the menu while this row is marked
 */
public record Row(int key, Text label, @Nullable Runnable action, Supplier<Page> detail) {

    public static Row of(int key, Text label, Runnable action) {
        return new Row(key, label, action, Page::new);
    }

    public static Row heading(String words) {
        return new Row(Key.NONE, Text.of(words, Ink.LABEL), null, Page::new);
    }

    /** The key for the row at an index. */
    public static int letter(int index) {
        return index < Lettered.LETTERS.length() ? Lettered.LETTERS.charAt(index) : Key.NONE;
    }

    /** The key for a row that is to follow these, of which the headings have taken none. */
    public static int nextLetter(List<Row> rows) {
        return letter((int) rows.stream().filter(row -> row.action != null).count());
    }

    public Row explained(Supplier<Page> page) {
        return new Row(key, label, action, page);
    }
}
