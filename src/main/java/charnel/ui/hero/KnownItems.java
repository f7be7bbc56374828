package charnel.ui.hero;

import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.protocol.Command;
import charnel.text.English;
import charnel.text.Ids;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Glyphs;
import charnel.ui.options.Action;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The kinds of item that have been identified, and those that have not. A row's letter switches its pick-up. */
public record KnownItems(Playthrough play) {
    private static final int LOOKS_COLUMN = 37;

    public void open() {
        play.screens()
                .push(Menu.of(play.screens(), "Known items", "switch: + is picked up, - is left", this::rows)
                        .noting(() -> Text.of(
                                play.view().pickUpChoices().off()
                                        ? "All pick-up is off: " + play.keys().name(Action.AUTO_PICK_UP)
                                        : "",
                                Ink.BAD)));
    }

    private List<Row> rows() {
        Map<String, String> known = play.view().discoveries();
        List<Row> rows = new ArrayList<>();
        for (ItemCategory category : ItemCategory.values()) {
            Map<Boolean, List<ItemKind>> kinds = play.view().catalogue().items().all().stream()
                    .filter(kind -> kind.category() == category && kind.isDisguised())
                    .collect(Collectors.partitioningBy(kind -> known.containsKey(kind.id())));
            if (category.isDisguised()) {
                rows.add(Row.heading(English.capitalise(English.plural(Ids.of(category)))));
            }
            for (ItemKind kind : kinds.getOrDefault(true, List.of())) {
                Text name = Text.of(kind.name() + " ", Ink.STRONG).tab(LOOKS_COLUMN);
                addSwitch(rows, kind, category, name.and(known.getOrDefault(kind.id(), "")));
            }
            addUnknown(rows, category, kinds.getOrDefault(false, List.of()));
        }
        return rows;
    }

    private void addUnknown(List<Row> rows, ItemCategory category, List<ItemKind> kinds) {
        if (kinds.isEmpty()) {
            return;
        }
        String names = kinds.stream()
                .map(kind -> kind.name().replace(Ids.of(category) + " of ", ""))
                .sorted()
                .collect(Collectors.joining(", "));
        new Page()
                .hanging(Text.of("    Not yet known: "), Text.of(names, Ink.FAINT))
                .lines()
                .forEach(line -> rows.add(new Row(Key.NONE, line, null, Page::new)));
        addSwitch(rows, null, category, Text.of("unknown " + English.plural(Ids.of(category))));
    }

    private void addSwitch(List<Row> rows, @Nullable ItemKind kind, ItemCategory category, Text name) {
        boolean wanted =
                play.view().pickUpChoices().lists(kind, category, play.options().pickUp());
        Command change =
                kind == null ? new Command.WantUnknown(category, !wanted) : new Command.WantKind(kind.id(), !wanted);
        rows.add(Row.of(
                Row.nextLetter(rows),
                Text.of(wanted ? "+ " : "- ", wanted ? Ink.GOOD : Ink.FAINT)
                        .and(Glyphs.mark(category.glyph(), Ink.KEY))
                        .and(name),
                () -> play.submit(change)));
    }
}
