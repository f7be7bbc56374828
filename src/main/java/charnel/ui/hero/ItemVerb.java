package charnel.ui.hero;

import charnel.content.basic.ItemCategory;
import charnel.protocol.Command;
import charnel.protocol.ItemView;
import charnel.ui.cell.Page;
import charnel.ui.game.Playthrough;
import charnel.ui.screen.Pager;
import java.util.List;
import java.util.function.Predicate;

/** The things that can be done with a carried item, and which items each applies to. */
public enum ItemVerb {
    QUAFF('q', "quaff", item -> item.category() == ItemCategory.POTION),
    READ('r', "read", item -> item.category() == ItemCategory.SCROLL),
    EVOKE('v', "evoke", item -> item.category() == ItemCategory.WAND || item.category() == ItemCategory.TOOL),
    WIELD('w', "wield", item -> item.category() == ItemCategory.WEAPON && !item.equipped()),
    PUT_AWAY('u', "put away", item -> item.category() == ItemCategory.WEAPON && item.equipped()),
    WEAR('w', "wear", item -> item.category() == ItemCategory.ARMOUR && !item.equipped()),
    TAKE_OFF('t', "take off", item -> item.category() == ItemCategory.ARMOUR && item.equipped()),
    PUT_ON('p', "put on", item -> isJewellery(item) && !item.equipped()),
    REMOVE('r', "remove", item -> isJewellery(item) && item.equipped()),
    DROP('d', "drop", item -> true);

    private final char key;
    private final String word;

    @SuppressWarnings("ImmutableEnumChecker") // The predicates hold no state.
    private final Predicate<ItemView> fits;

    ItemVerb(char key, String word, Predicate<ItemView> fits) {
        this.key = key;
        this.word = word;
        this.fits = fits;
    }

    char key() {
        return key;
    }

    String word() {
        return word;
    }

    boolean fits(ItemView item) {
        return fits.test(item);
    }

    void apply(Playthrough play, ItemView item) {
        switch (this) {
            case QUAFF, READ, EVOKE -> use(play, item);
            case WIELD, WEAR, PUT_ON -> play.act(new Command.Equip(item.letter()));
            case PUT_AWAY, TAKE_OFF, REMOVE -> play.act(new Command.Unequip(item.letter()));
            case DROP -> Dropping.begin(play, List.of(new Command.Drop(item.letter())));
        }
    }

    /** No target is sent: the game prompts if it needs one, since the item may be unidentified. */
    private static void use(Playthrough play, ItemView item) {
        Runnable use = () -> play.act(new Command.Use(item.letter(), null));
        UseWarning.of(play.view(), item)
                .ifPresentOrElse(
                        warning -> play.screens()
                                .push(Pager.confirm(
                                        play.screens(),
                                        warning.question(),
                                        new Page().add("").add(warning.reason()),
                                        use)),
                        use);
    }

    private static boolean isJewellery(ItemView item) {
        return item.category() == ItemCategory.RING || item.category() == ItemCategory.AMULET;
    }
}
