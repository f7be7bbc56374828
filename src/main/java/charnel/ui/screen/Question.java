package charnel.ui.screen;

import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import java.util.Optional;
import java.util.function.Consumer;

/** Asks for a line of text, under a page that says what it is for. */
public final class Question implements Screen {
    private final String title;
    private final Page page;
    private final Field field;
    private final FooterKeys footer;

    private Question(ScreenStack screens, String title, Page page, Field field, Consumer<String> answer) {
        this.title = title;
        this.page = page;
        this.field = field;
        footer = new FooterKeys()
                .add(Key.ENTER, "done", () -> {
                    screens.pop();
                    answer.accept(field.value());
                })
                .add(Key.ESCAPE, "back", screens::pop);
    }

    public static void ask(ScreenStack screens, String title, Page page, Field field, Consumer<String> answer) {
        screens.push(new Question(screens, title, page, field, answer));
    }

    @Override
    public void draw(Pane pane) {
        Pane body = new Frame(pane, Text.of(title, Ink.STRONG), footer).body();
        body.writeAll(1, 1, page.lines());
        int row = page.lines().size() + 2;
        field.draw(body, body.write(1, row, "> ", Ink.KEY), row);
    }

    @Override
    public void press(int key) {
        if (!footer.take(key)) {
            field.press(key);
        }
    }

    @Override
    public Optional<Field> field() {
        return Optional.of(field);
    }
}
