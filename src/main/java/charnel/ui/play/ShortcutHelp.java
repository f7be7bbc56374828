package charnel.ui.play;

import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.options.Action;
import charnel.ui.options.Keymap;
import charnel.ui.options.ScreenAction;
import charnel.ui.options.ScreenKeys;
import java.util.Arrays;
import java.util.stream.Collectors;

/** The help for what saves key presses, for the keys of menus and cursors, and for the mouse. */
record ShortcutHelp(Keymap keys, ScreenKeys screenKeys) {
    private static final int KEY_WIDTH = 12;

    Page page() {
        Page page = new Page().add("Fewer keys", Ink.LABEL);
        line(page, keys.name(Action.REPEAT), "repeat the last command, at the same foe");
        line(page, keys.name(Action.COUNT), "a count: type a number, then the command");
        line(page, keys.name(Action.AUTOFIRE), "fire what is ready at the nearest foe");
        line(page, keys.name(Action.QUIVER), "ready a launcher, spell or wand");
        line(
                page,
                keys.name(Action.QUIVER_PREVIOUS) + " " + keys.name(Action.QUIVER_NEXT),
                "ready the one before, or the next");

        page.gap().add("Macros, from the options file", Ink.LABEL);
        keys.macros()
                .forEach((key, pressed) -> line(
                        page, Key.name(key), pressed.stream().map(Key::name).collect(Collectors.joining(" "))));
        if (keys.macros().isEmpty()) {
            page.add("None yet. Write one like this: macro.F1 = z a Enter");
        }

        page.gap().add("The mouse", Ink.LABEL);
        line(page, "left", "walk or attack; choose a row; move a cursor, and again to confirm");
        line(page, "right", "examine; describe; leave a menu");
        line(page, "wheel", "scroll a list or a page");
        page.add("Most terminals still select text if you hold Shift.");

        page.gap().add("In a menu", Ink.LABEL);
        line(page, "up, down", ScreenAction.MENU_UP, ScreenAction.MENU_DOWN);
        line(page, "a page up, a page down", ScreenAction.MENU_PAGE_UP, ScreenAction.MENU_PAGE_DOWN);
        line(page, "accept, cancel", ScreenAction.MENU_ACCEPT, ScreenAction.MENU_CANCEL);
        line(page, "before a letter that you have bound to something else", ScreenAction.LITERAL);

        page.gap().add("With a cursor, which the movement keys steer", Ink.LABEL);
        line(page, "fire, when aiming", ScreenAction.AIM_FIRE);
        line(page, "the next thing, the one before", ScreenAction.CURSOR_NEXT, ScreenAction.CURSOR_PREVIOUS);
        line(page, "describe, exclude", ScreenAction.CURSOR_DESCRIBE, ScreenAction.CURSOR_EXCLUDE);
        line(page, "go there: when examining, on the level map", ScreenAction.EXAMINE_GO, ScreenAction.MAP_GO);
        line(
                page,
                "on the level map: altar, shop, trap, runed door, transporter, grave",
                ScreenAction.MAP_ALTAR,
                ScreenAction.MAP_SHOP,
                ScreenAction.MAP_TRAP,
                ScreenAction.MAP_RUNED_DOOR,
                ScreenAction.MAP_TRANSPORTER,
                ScreenAction.MAP_GRAVE);
        line(page, "on the level map: clear the exclusions", ScreenAction.MAP_CLEAR_EXCLUSIONS);
        return page;
    }

    private void line(Page page, String label, ScreenAction... actions) {
        line(page, Arrays.stream(actions).map(screenKeys::name).collect(Collectors.joining(" ")), label);
    }

    private static void line(Page page, String key, String label) {
        page.hanging(Text.of(key + " ", Ink.KEY).tab(KEY_WIDTH), Text.of(label));
    }
}
