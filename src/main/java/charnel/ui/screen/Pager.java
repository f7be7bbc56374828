package charnel.ui.screen;

import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import java.util.List;

/** A page to read, which scrolls if it must. */
public final class Pager implements Screen {
    private final Stage stage;
    private final Text title;
    private final List<Text> lines;
    private final Offers offers;
    private final int margin;
    private Text question = new Text();
    private int first;
    private int shown = 1;

    /** Escape closes it, unless the offers say otherwise. */
    public Pager(Stage stage, Text title, Page page, Offers offers) {
        this.stage = stage;
        this.title = title;
        this.offers = offers;
        lines = page.lines();
        margin = lines.stream().allMatch(line -> line.width() < Stage.LEAST_WIDTH) ? 1 : 0;
    }

    public static Pager of(Stage stage, String title, Page page) {
        return new Pager(
                stage,
                Text.of(title, Ink.STRONG),
                page,
                new Offers().add(Key.ESCAPE, "back", stage::pop).add(Key.ENTER, "", stage::pop));
    }

    public static Pager notice(Stage stage, List<String> paragraphs) {
        Page page = new Page().add("");
        for (String paragraph : paragraphs) {
            page.add(paragraph, Ink.TEXT).gap();
        }
        return new Pager(
                stage, Text.of("Something is amiss", Ink.BAD), page, new Offers().add(Key.ENTER, "go on", stage::pop));
    }

    /** Asks before something that cannot be taken back, so only a capital Y will do. */
    public static Pager confirm(Stage stage, String question, Page page, Runnable yes) {
        Offers offers = new Offers()
                .add('Y', "(a capital) yes", () -> {
                    stage.pop();
                    yes.run();
                })
                .add('n', "no", stage::pop)
                .add('N', "", stage::pop);
        return new Pager(stage, Text.of(question, Ink.STRONG), page, offers);
    }

    public Pager asking(Text words) {
        question = words;
        return this;
    }

    public Pager fromTheEnd() {
        first = lines.size();
        return this;
    }

    @Override
    public void draw(Pane pane) {
        Frame frame = new Frame(pane, title, offers);
        Pane body = frame.body();
        shown = body.height();
        first = Math.max(0, Math.min(first, lines.size() - shown));
        body.writeAll(margin, 0, lines.subList(first, Math.min(lines.size(), first + shown)));
        frame.say(question);
        frame.showScroll(first, shown, lines.size());
    }

    @Override
    public void press(int key) {
        if (offers.take(key)) {
            return;
        }
        switch (key) {
            case Key.DOWN, 'j', '2' -> first++;
            case Key.UP, 'k', '8' -> first--;
            case Key.PAGE_DOWN, ' ', '>', '+', '3' -> first += shown - 1;
            case Key.PAGE_UP, '<', '-', '9' -> first -= shown - 1;
            case Key.HOME, '7' -> first = 0;
            case Key.END, '1' -> first = lines.size();
            case Key.ESCAPE -> stage.pop();
            default -> {}
        }
    }
}
