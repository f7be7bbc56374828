package charnel.ui.screen;

import charnel.text.Wrap;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.display.Click;
import charnel.ui.display.Key;
import charnel.ui.options.KeyScope;
import java.util.List;
import java.util.function.Supplier;

/** A list to choose from, by letter or with the arrows and Enter. Its rows are made afresh for each frame. */
public final class Menu implements Screen {
    /** The columns that a row's label has. */
    public static final int LABEL_WIDTH = 74;

    private static final int LEAST_ROWS = 8;

    private final ScreenStack screens;
    private final Supplier<Text> title;
    private final Supplier<List<Row>> source;
    private final FooterKeys footer = new FooterKeys();
    private final ClickRows clicks = new ClickRows();
    private List<Row> rows = List.of();
    private Supplier<Text> note = Text::new;
    private Runnable onEnter = this::chooseMarked;
    private int detailHeight;
    private int marked;
    private int first;
    private int shown = 1;

    /** {@code verb} says what choosing a row does. */
    public Menu(ScreenStack screens, Supplier<Text> title, String verb, Supplier<List<Row>> source) {
        this.screens = screens;
        this.title = title;
        this.source = source;
        footer.boundBy(screens.keys(), KeyScope.MENU).add(Key.ENTER, verb, () -> onEnter.run());
    }

    public static Menu of(ScreenStack screens, String title, String verb, Supplier<List<Row>> source) {
        return new Menu(screens, () -> Text.of(title, Ink.STRONG), verb, source).closedBy(screens::pop);
    }

    public Menu offering(int key, String label, Runnable action) {
        footer.add(key, label, action);
        return this;
    }

    /** Has Enter do this in place of choosing a row, for a list from which several are chosen. */
    public Menu finishedBy(Runnable action) {
        onEnter = action;
        return this;
    }

    public void chooseMarked() {
        choose(marked);
    }

    public Menu closedBy(Runnable action) {
        return offering(Key.ESCAPE, "back", action);
    }

    /** Keeps at least this many lines for the detail of the marked row. */
    public Menu withDetail(int height) {
        detailHeight = height;
        return this;
    }

    /** Shows a line above the footer, such as what came of the last choice. */
    public Menu noting(Supplier<Text> words) {
        note = words;
        return this;
    }

    public Menu marking(int index) {
        marked = index;
        return this;
    }

    /** The index of the marked row. */
    public int marked() {
        return marked;
    }

    @Override
    public void prepare() {
        rows = source.get();
        mark(marked, 1);
    }

    @Override
    public void draw(Pane pane) {
        Frame frame = new Frame(pane, title.get(), footer);
        frame.say(note.get());
        clicks.clear();
        Pane body = frame.body();
        int room = detailHeight == 0 ? body.height() : Math.max(LEAST_ROWS, body.height() - detailHeight - 1);
        shown = Math.max(1, Math.min(room, rows.size()));
        first = Math.max(0, Math.min(Math.min(first, marked - 1), rows.size() - shown));
        first = Math.max(first, marked - shown + 1);
        for (int index = first; index < Math.min(rows.size(), first + shown); index++) {
            drawRow(body, index);
        }
        frame.showScroll(first, shown, rows.size());
        if (detailHeight > 0 && marked < rows.size()) {
            drawDetail(body.part(0, shown, body.width(), body.height()));
        }
    }

    private void drawRow(Pane body, int index) {
        Row row = rows.get(index);
        int y = index - first;
        if (row.action() == null) {
            body.write(1, y, row.label().clipped(Page.WIDTH));
            return;
        }
        clicks.add(body, y, () -> choose(index));
        body.write(2, y, screens.keys().rowLetter(row.key()), Ink.KEY);
        Text label = row.label().clipped(LABEL_WIDTH);
        if (index == marked) {
            body.put(1, y, '>', Ink.KEY);
            body.write(4, y, Wrap.pad(" " + label, LABEL_WIDTH + 1), Ink.TEXT.reversed());
            body.focus(3, y);
        } else {
            body.write(5, y, label);
        }
    }

    private void drawDetail(Pane pane) {
        List<Text> lines = rows.get(marked).detail().get().lines();
        int room = pane.height() - 1;
        if (lines.size() <= room) {
            pane.writeAll(1, 1, lines);
            return;
        }
        pane.writeAll(1, 1, lines.subList(0, room - 1));
        pane.write(1, room, FooterKeys.tip(footer.name('?'), "shows all of this"));
    }

    @Override
    public void press(int key) {
        if (footer.take(key)) {
            return;
        }
        for (int index = 0; index < rows.size(); index++) {
            if (rows.get(index).key() == key) {
                choose(index);
                return;
            }
        }
        switch (screens.keys().motion(key)) {
            case Key.DOWN -> mark(marked + 1, 1);
            case Key.UP -> mark(marked - 1, -1);
            case Key.PAGE_DOWN -> mark(Math.max(marked, first + shown - 1) + shown, 1);
            case Key.PAGE_UP -> mark(Math.min(marked, first) - shown, -1);
            case Key.HOME -> mark(0, 1);
            case Key.END -> mark(rows.size(), -1);
            case '?' -> explain();
            default -> {}
        }
        // To a macro, a letter that no row has is a refusal, even if it also moves the mark.
        if (Character.isLetter(key) || screens.keys().motion(key) >= 0) {
            screens.macro().drop();
        }
    }

    @Override
    public void click(Click click) {
        clicks.take(click);
    }

    private void explain() {
        if (detailHeight > 0 && marked < rows.size()) {
            Pager.show(
                    screens, title.get().toString(), rows.get(marked).detail().get());
        }
    }

    /** Marks the nearest row that can be chosen, looking first one way and then the other. */
    private void mark(int wanted, int step) {
        marked = Math.max(0, Math.min(wanted, rows.size() - 1));
        for (int way : new int[] {step, -step}) {
            for (int index = marked; index >= 0 && index < rows.size(); index += way) {
                if (rows.get(index).action() != null) {
                    marked = index;
                    return;
                }
            }
        }
    }

    private void choose(int index) {
        Runnable action = index < rows.size() ? rows.get(index).action() : null;
        if (action != null) {
            marked = index;
            action.run();
        }
    }
}
