package charnel.ui.hero;

import charnel.content.basic.ItemCategory;
import charnel.protocol.ItemView;
import charnel.protocol.Lettered;
import charnel.protocol.View;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Glyphs;
import charnel.ui.hud.ItemPage;
import charnel.ui.options.Action;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Row;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The pack: all of it to browse, or the part that one verb applies to. */
public record Inventory(Playthrough play) {
    static final int DETAIL_HEIGHT = 7;

    public void browse() {
        browse("Inventory", "describe and use", this::describe);
    }

    /** Offers the whole pack, for something that can be done to any item. */
    void choose(String verb, Consumer<ItemView> chosen) {
        browse(English.capitalise(verb) + " what?", verb, chosen);
    }

    /** Wields whichever of the weapons under a and b is not in hand. */
    public void swapWeapons() {
        play.view().inventory().stream()
                .filter(item -> (item.letter() == 'a' || item.letter() == 'b') && ItemVerb.WIELD.fits(item))
                .findFirst()
                .ifPresentOrElse(
                        item -> ItemVerb.WIELD.apply(play, item),
                        () -> play.say("You have no other weapon under a or b. "
                                + play.keys().name(Action.ADJUST) + " changes an item's letter."));
    }

    void mention(char letter) {
        play.view().carried(letter).ifPresent(item -> play.say(letter + " - " + item.label() + "."));
    }

    static List<ItemView> listed(View view) {
        return view.inventory().stream()
                .sorted(Comparator.comparing(ItemView::category))
                .toList();
    }

    private void browse(String title, String verb, Consumer<ItemView> chosen) {
        if (play.view().inventory().isEmpty()) {
            play.say("You are carrying nothing.");
            return;
        }
        play.screens()
                .push(Menu.of(play.screens(), title, verb, () -> rows(item -> true, chosen))
                        .withDetail(DETAIL_HEIGHT));
    }

    public void choose(ItemVerb verb) {
        Optional<ItemView> wielded = play.view().inventory().stream()
                .filter(item -> verb == ItemVerb.WIELD && ItemVerb.PUT_AWAY.fits(item))
                .findFirst();
        if (wielded.isEmpty() && play.view().inventory().stream().noneMatch(verb::fits)) {
            play.say("You have nothing to " + verb.word() + ".");
            return;
        }
        Menu menu = Menu.of(
                play.screens(),
                English.capitalise(verb.word()) + " what?",
                verb.word(),
                () -> Stream.concat(
                                rows(verb::fits, item -> verb.apply(play, item)).stream(),
                                wielded.map(this::bareHands).stream())
                        .toList());
        play.screens().push(menu.withDetail(DETAIL_HEIGHT));
    }

    private List<Row> rows(Predicate<ItemView> shown, Consumer<ItemView> chosen) {
        return listed(play.view()).stream()
                .filter(shown)
                .map(item -> Row.of(item.letter(), label(item), () -> chosen.accept(item))
                        .explained(() -> ItemPage.of(play.view(), item)))
                .toList();
    }

    private Row bareHands(ItemView wielded) {
        return Row.of('-', Text.of("bare hands"), () -> ItemVerb.PUT_AWAY.apply(play, wielded));
    }

    static Text label(ItemView item) {
        return Glyphs.named(item)
                .and(
                        !item.equipped() ? "" : item.category() == ItemCategory.WEAPON ? " (in hand)" : " (worn)",
                        Ink.GOOD);
    }

    private void describe(ItemView item) {
        FooterKeys footer = new FooterKeys();
        for (ItemVerb verb : ItemVerb.values()) {
            footer.addIf(verb.fits(item), verb.key(), verb.word(), () -> verb.apply(play, item));
        }
        footer.add('i', "inscribe", () -> new Inscribing(play).ask(item))
                .or('{')
                .add(
                        '=',
                        "change letter",
                        () -> new Relettering(play).askLetter(Lettered.ITEM, item.letter(), item.name()))
                .add(Key.ESCAPE, "back", play.screens()::pop);
        play.screens()
                .push(new Pager(
                        play.screens(), label(item), new Page().add("").add(ItemPage.of(play.view(), item)), footer));
    }
}
