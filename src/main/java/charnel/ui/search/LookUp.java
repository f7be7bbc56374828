package charnel.ui.search;

import charnel.content.Catalogue;
import charnel.sheet.describe.Reference;
import charnel.text.English;
import charnel.text.Ids;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.screen.Field;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Question;
import charnel.ui.screen.Row;
import charnel.ui.screen.ScreenStack;
import java.util.ArrayList;
import java.util.List;

/** Looks anything up by part of its name. */
public record LookUp(ScreenStack screens, Catalogue catalogue) {
    private static final int NAME_WIDTH = 44;

    public void open() {
        List<Row> rows = new ArrayList<>(List.of(
                Row.of('/', Text.of("anything"), () -> ask("anything", List.of(Reference.Topic.values())))));
        Menu menu = Menu.of(screens, "Look up what?", "choose", () -> rows);
        for (Reference.Topic topic : Reference.Topic.values()) {
            String name = topic == Reference.Topic.TERRAIN ? "terrain, a trap or a cloud" : English.a(Ids.of(topic));
            Runnable ask = () -> ask(name, List.of(topic));
            rows.add(Row.of(key(topic), Text.of(name), ask));
            menu.offering(Character.toUpperCase(key(topic)), "", ask);
        }
        screens.push(menu);
    }

    /** Crawl's letters, where it has the topic. */
    private static char key(Reference.Topic topic) {
        return switch (topic) {
            case MONSTER -> 'm';
            case SPELL -> 's';
            case ITEM -> 'i';
            case ARTEFACT -> 'a';
            case GOD -> 'g';
            case SPECIES -> 'p';
            case BACKGROUND -> 'c';
            case BRANCH -> 'b';
            case STATUS -> 't';
            case BEQUEST -> 'q';
            case BURDEN -> 'u';
            case TERRAIN -> 'f';
        };
    }

    private void ask(String what, List<Reference.Topic> topics) {
        ask(what, topics, new Page());
    }

    private void ask(String what, List<Reference.Topic> topics, Page page) {
        page.gap().add("Type part of its name, or nothing to list them all.");
        Question.ask(screens, "Look up " + what, page, new Field("", Search.LINE_WIDTH), typed -> {
            List<Reference.Entry> found = new Reference(catalogue).find(topics, typed);
            if (found.isEmpty()) {
                ask(what, topics, new Page().add("No name matches \"" + typed + "\".", Ink.BAD));
            } else if (found.size() == 1) {
                read(found.get(0));
            } else {
                list(found);
            }
        });
    }

    private void list(List<Reference.Entry> found) {
        List<Row> rows = new ArrayList<>();
        for (Reference.Entry entry : found) {
            rows.add(Row.of(
                    Row.letter(rows.size()),
                    Text.of(entry.name() + " ").tab(NAME_WIDTH).and(Ids.of(entry.topic()), Ink.FAINT),
                    () -> read(entry)));
        }
        screens.push(Menu.of(screens, English.count(found.size(), "match"), "read", () -> rows));
    }

    private void read(Reference.Entry entry) {
        Pager.show(
                screens,
                English.capitalise(entry.name()) + " (" + Ids.of(entry.topic()) + ")",
                new Page().add("").addAll(entry.lines().get()));
    }
}
