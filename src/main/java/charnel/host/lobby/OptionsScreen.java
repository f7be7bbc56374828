package charnel.host.lobby;

import charnel.store.disk.PlainText;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.options.OptionsFile;
import charnel.ui.screen.Field;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Question;
import charnel.ui.screen.Row;
import charnel.ui.screen.ScreenStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Edits the lines of a player's options file. A line that could not be used is refused, and can be put right. */
final class OptionsScreen {
    private static final int LONGEST_LINE = 300;
    private static final List<String> EXAMPLES = List.of(
            "hints = off",
            "hp-warning = 40",
            "fight-stop = 30",
            "travel-delay = 20",
            "pick-up = potions scrolls books",
            "glyphs = unicode",
            "colours = 256",
            "colour.blue = light-blue",
            "key.explore = o 0");

    private final ScreenStack screens;
    private final Guest guest;
    private List<String> lines;
    private boolean changed;

    private OptionsScreen(ScreenStack screens, Guest guest) {
        this.screens = screens;
        this.guest = guest;
        lines = guest.account().options().lines();
    }

    static void open(ScreenStack screens, Guest guest) {
        OptionsScreen options = new OptionsScreen(screens, guest);
        screens.push(new Menu(screens, () -> Text.of("Your options", Ink.STRONG), "edit", options::rows)
                .closedBy(options::close));
    }

    private List<Row> rows() {
        List<Row> rows = new ArrayList<>(List.of(Row.of('+', Text.of("Add a line"), () -> edit(lines.size(), "", ""))));
        IntStream.range(0, lines.size())
                .forEach(index -> rows.add(
                        Row.of(Row.letter(index), Text.of(lines.get(index)), () -> edit(index, lines.get(index), ""))));
        return rows;
    }

    private void edit(int index, String text, String problem) {
        Page page = new Page()
                .add(
                        "Each line is name = value, as in the manual's page on options. An empty line is removed, and Ctrl-U empties one. For example:",
                        Ink.TEXT)
                .gap();
        EXAMPLES.forEach(example -> page.add("    " + example, Ink.LABEL));
        page.gap().add(problem, Ink.BAD);
        Question.ask(screens, "An option", page, new Field(text, LONGEST_LINE), line -> put(index, line));
    }

    private void put(int index, String line) {
        List<String> edited = new ArrayList<>(lines);
        if (index < edited.size()) {
            edited.remove(index);
        }
        if (!line.isEmpty()) {
            edited.add(index, line);
            Optional<String> problem = problems(List.of(line))
                    .findFirst()
                    .or(() -> problems(edited)
                            .filter(whole -> !whole.contains(", line "))
                            .findFirst());
            if (problem.isPresent()) {
                edit(index, line, problem.get());
                return;
            }
        }
        guest.account().options().write(edited);
        changed |= !edited.equals(lines);
        lines = edited;
    }

    private static Stream<String> problems(List<String> lines) {
        return OptionsFile.parse("Your options file", PlainText.bytes(lines)).problems().stream()
                .map(problem -> problem.replaceFirst("^.*?, line 1: ", "Not kept: "));
    }

    private void close() {
        if (changed) {
            guest.reopen();
            screens.quit();
        } else {
            screens.pop();
        }
    }
}
