package charnel.ui.play;

import charnel.ui.cell.Page;
import charnel.ui.hero.Inscribing;
import charnel.ui.options.Action;
import charnel.ui.options.Keymap;

/** The help page on keeping a pack in order, skill targets and orders, with the keys as they are bound. */
record PackHelp(Keymap keys) {
    Page page() {
        return new Page()
                .field(
                        keys.name(Action.DROP),
                        "drop several: letters select, 2c takes two of c, ! all potions, ? all scrolls and so on; Enter drops")
                .field(keys.name(Action.ADJUST), "change the letter of an item, a spell or an ability")
                .field(keys.name(Action.SWAP_WEAPONS), "swap between the weapons under a and b")
                .field(keys.name(Action.AUTO_PICK_UP), "switch automatic pick-up off and on")
                .field(keys.name(Action.KNOWN_ITEMS), "known items: a letter switches that kind's pick-up")
                .field(keys.name(Action.SKILLS) + " then =", "set the level at which a skill's training stops")
                .field(keys.name(Action.ORDERS), "shout, or tell allies to attack, follow, wait here or fall back")
                .gap()
                .field(keys.name(Action.INSCRIBE), "inscribe an item with any words. These have a meaning:")
                .add(Inscribing.meanings());
    }
}
