package charnel.ui.screen;

import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.options.KeyScope;
import java.util.List;
import java.util.function.Supplier;

/** A page to read, which scrolls if it must. */
public final class Pager implements Screen {
    private static final int WHEEL_ROWS = 3;

    private final ScreenStack screens;
    private final Text title;
    private final Supplier<Page> source;
    private final FooterKeys footer;

    private Text question = new Text();
    private int first;
    private int shown = 1;

    /** Escape closes it, unless the footer keys bind Escape. */
    public Pager(ScreenStack screens, Text title, Page page, FooterKeys footer) {
        this(screens, title, () -> page, footer);
    }

    /** For a page that can change while it is open, and so is made afresh for each frame. */
    public Pager(ScreenStack screens, Text title, Supplier<Page> source, FooterKeys footer) {
        this.screens = screens;
        this.title = title;
        this.source = source;
        this.footer = footer.boundBy(screens.keys(), KeyScope.MENU);
    }

    public static Pager of(ScreenStack screens, String title, Page page) {
        return new Pager(
                screens,
                Text.of(title, Ink.STRONG),
                page,
                new FooterKeys().add(Key.ESCAPE, "back", screens::pop).or(Key.ENTER));
    }

    public static void show(ScreenStack screens, String title, Page page) {
        screens.push(of(screens, title, page));
    }

    public static Pager notice(ScreenStack screens, List<String> paragraphs) {
        Page page = new Page().add("");
        for (String paragraph : paragraphs) {
            page.add(paragraph, Ink.TEXT).gap();
        }
        return new Pager(
                screens,
                Text.of("Something is amiss", Ink.BAD),
                page,
                new FooterKeys().add(Key.ENTER, "go on", screens::pop));
    }

    /** Asks before something that cannot be taken back, so only a capital Y will do. */
    public static Pager confirm(ScreenStack screens, String question, Page page, Runnable yes) {
        FooterKeys footer = new FooterKeys()
                .yes("yes", true, () -> {
                    screens.pop();
                    yes.run();
                })
                .no("no", screens::pop);
        return new Pager(screens, Text.of(question, Ink.STRONG), page, footer);
    }

    public Pager asking(Text words) {
        question = words;
        return this;
    }

    public Pager fromTheEnd() {
        first = source.get().lines().size();
        return this;
    }

    @Override
    public void draw(Pane pane) {
        List<Text> lines = source.get().lines();
        int margin = lines.stream().allMatch(line -> line.width() < ScreenStack.LEAST_WIDTH) ? 1 : 0;
        Frame frame = new Frame(pane, title, footer);
        Pane body = frame.body();
        shown = body.height();
        first = Math.max(0, Math.min(first, lines.size() - shown));
        body.writeAll(margin, 0, lines.subList(first, Math.min(lines.size(), first + shown)));
        frame.say(question);
        frame.showScroll(first, shown, lines.size());
    }

    @Override
    public void press(int key) {
        if (footer.take(key)) {
            return;
        }
        switch (screens.keys().motion(key)) {
            case Key.DOWN -> first++;
            case Key.UP -> first--;
            case Key.PAGE_DOWN -> first += shown - 1;
            case Key.PAGE_UP -> first -= shown - 1;
            case Key.HOME -> first = 0;
            case Key.END -> fromTheEnd();
            case Key.ESCAPE -> screens.pop();
            default -> screens.macro().drop();
        }
    }

    @Override
    public void scroll(int arrow) {
        first += arrow == Key.UP ? -WHEEL_ROWS : WHEEL_ROWS;
    }
}
