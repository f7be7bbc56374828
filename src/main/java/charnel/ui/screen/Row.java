package charnel.ui.screen;

import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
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
    private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    public static Row of(int key, Text label, Runnable action) {
        return new Row(key, label, action, Page::new);
    }

    public static Row heading(String words) {
        return new Row(Key.NONE, Text.of(words, Ink.LABEL), null, Page::new);
    }

    /** The key for the row at an index. */
    public static int letter(int index) {
        return index < LETTERS.length() ? LETTERS.charAt(index) : Key.NONE;
    }

    public Row explained(Supplier<Page> page) {
        return new Row(key, label, action, page);
    }
}
