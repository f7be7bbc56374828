package charnel.ui.search;

import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.screen.Field;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Question;
import charnel.ui.screen.Row;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Searches all that has been seen on every floor, and travels to what is chosen. */
public record Search(Playthrough play) {
    static final int DETAIL_ROWS = 6;
    static final int LINE_WIDTH = 50;

    private static final String THIS_FLOOR = ".";
    private static final String EVERY_FLOOR = "..";

    public void ask() {
        Page page = new Page()
                .add(
                        "Items, wares, altars, shops, stairs, portals, traps and the dead, on every floor that you have seen.")
                .gap()
                .field("war axe", "whatever matches every word")
                .field("potion D:3", "a kind of thing, and a place")
                .field(THIS_FLOOR, "all on this floor")
                .field(EVERY_FLOOR, "all on every floor");
        if (!play.lastSearch().isEmpty()) {
            page.field("Enter", Text.of(play.lastSearch(), Ink.STRONG).and(", again"));
        }
        Question.ask(play.screens(), "Search for what?", page, new Field("", LINE_WIDTH), this::run);
    }

    private void run(String typed) {
        String query = typed.isEmpty() ? play.lastSearch() : typed;
        if (query.isEmpty()) {
            play.say("There is no earlier search to repeat.");
            return;
        }
        play.rememberSearch(query);
        List<String> words = Stream.of(query.toLowerCase(Locale.ROOT).split("\\s+", -1))
                .filter(word -> !word.equals(EVERY_FLOOR))
                .map(word ->
                        word.equals(THIS_FLOOR) ? play.view().floor().place().toString() : word)
                .toList();
        Findings findings = new Findings(play.view());
        List<Finding> found = findings.all()
                .filter(finding -> finding.matches(words))
                .sorted(Finding.nearestFirst(play.view()))
                .toList();
        if (found.isEmpty()) {
            int unentered = (int) findings.unenteredShops();
            play.say("Nothing that you have seen matches \"" + query + "\"."
                    + (unentered == 0 ? "" : " You have yet to go into " + English.count(unentered, "shop") + "."));
            return;
        }
        List<Row> rows = IntStream.range(0, found.size())
                .mapToObj(index -> found.get(index).row(Row.letter(index), play))
                .toList();
        String title = English.count(found.size(), "match") + " for \"" + query + "\"";
        Menu menu = new Menu(play.screens(), () -> Text.of(title, Ink.STRONG), "go there", () -> rows);
        play.screens()
                .push(menu.offering('?', "describe", () -> describe(found.get(menu.marked())))
                        .closedBy(play.screens()::pop)
                        .withDetail(DETAIL_ROWS));
    }

    private void describe(Finding finding) {
        Pager.show(
                play.screens(),
                finding.label().toString(),
                finding.description().get());
    }
}
