package charnel.ui.hero;

import charnel.content.basic.ItemCategory;
import charnel.protocol.Command;
import charnel.protocol.ItemView;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Row;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The list from which any number of items, or parts of stacks, are selected and then dropped. */
public final class DropMenu {
    private static final int MOST_COUNT = 999;

    private final Playthrough play;
    private final Menu menu;

    /** How many to drop, by letter. */
    private final Map<Character, Integer> selected = new HashMap<>();

    /** The number typed so far, for the next letter. */
    private int count;

    private DropMenu(Playthrough play) {
        this.play = play;
        menu = new Menu(play.screens(), () -> Text.of("Drop what?", Ink.STRONG), "drop", this::rows);
    }

    public static void open(Playthrough play) {
        if (play.view().inventory().isEmpty()) {
            play.say("You have nothing to drop.");
        } else {
            play.screens().push(new DropMenu(play).withKeys());
        }
    }

    private Menu withKeys() {
        menu.finishedBy(this::finish)
                .offering('.', "select", menu::chooseMarked)
                .offering(',', "all", () -> toggleAll(item -> true))
                .offering('-', "none", () -> select(item -> true, false))
                .offering('=', "", () -> toggleAll(item -> item.category() == ItemCategory.RING))
                .offering('"', "", () -> toggleAll(item -> item.category() == ItemCategory.AMULET))
                .offering(Key.BACKSPACE, "", () -> count /= 10)
                .closedBy(play.screens()::pop)
                .noting(this::note);
        for (ItemCategory category : ItemCategory.values()) {
            menu.offering(
                    category.glyph(),
                    "",
                    () -> toggleAll(item -> item.category().glyph() == category.glyph()));
        }
        IntStream.rangeClosed(0, 9)
                .forEach(digit ->
                        menu.offering('0' + digit, "", () -> count = Math.min(MOST_COUNT, count * 10 + digit)));
        return menu;
    }

    private Text note() {
        return Text.withNumbers(
                count > 0
                        ? count + " of which?"
                        : selected.isEmpty()
                                ? "Letters select, 2c two of c, ! all potions"
                                : selected.size() + " selected");
    }

    private List<Row> rows() {
        return Inventory.listed(play.view()).stream()
                .map(item -> Row.of(item.letter(), label(item), () -> toggle(item)))
                .toList();
    }

    private Text label(ItemView item) {
        int taken = selected.getOrDefault(item.letter(), 0);
        Text sign = taken == 0
                ? Text.of("- ", Ink.FAINT)
                : Text.of(taken == item.count() ? "+ " : "# " + taken + " of ", Ink.KEY);
        return sign.and(Inventory.label(item));
    }

    private void toggle(ItemView item) {
        if (count > 0) {
            selected.put(item.letter(), Math.min(count, item.count()));
        } else if (selected.remove(item.letter()) == null) {
            selected.put(item.letter(), item.count());
        }
        count = 0;
    }

    private void toggleAll(Predicate<ItemView> among) {
        select(
                among,
                !play.view().inventory().stream().filter(among).allMatch(item -> selected.containsKey(item.letter())));
    }

    private void select(Predicate<ItemView> among, boolean taken) {
        count = 0;
        play.view().inventory().stream()
                .filter(among)
                .forEach(item -> selected.compute(item.letter(), (letter, was) -> taken ? item.count() : null));
    }

    /** With nothing selected, Enter only selects, so that a stray one never drops the weapon at the top. */
    private void finish() {
        if (selected.isEmpty()) {
            menu.chooseMarked();
            return;
        }
        // What is in use goes last, so that a hero who is interrupted still has it.
        Dropping.begin(
                play,
                Inventory.listed(play.view()).stream()
                        .filter(item -> selected.containsKey(item.letter()))
                        .sorted(Comparator.comparing(ItemView::equipped))
                        .map(item -> new Command.Drop(item.letter(), selected.getOrDefault(item.letter(), 0)))
                        .toList());
    }
}
