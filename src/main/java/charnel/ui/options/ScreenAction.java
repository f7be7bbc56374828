package charnel.ui.options;

import static charnel.ui.options.KeyScope.AIM;
import static charnel.ui.options.KeyScope.EXAMINE;
import static charnel.ui.options.KeyScope.MAP;
import static charnel.ui.options.KeyScope.MENU;
import static charnel.ui.options.KeyScope.QUESTION;

import charnel.ui.display.Key;
import java.util.List;

/** What a key can be bound to away from the play screen. Its id is its name in the options file. */
public enum ScreenAction {
    MENU_UP(Key.UP, "Up k 8", MENU),
    MENU_DOWN(Key.DOWN, "Down j 2", MENU),
    MENU_LEFT(Key.LEFT, "Left h 4", MENU),
    MENU_RIGHT(Key.RIGHT, "Right l 6", MENU),
    MENU_PAGE_UP(Key.PAGE_UP, "PgUp < - 9", MENU),
    MENU_PAGE_DOWN(Key.PAGE_DOWN, "Space PgDn > + 3", MENU),
    MENU_TOP(Key.HOME, "Home 7", MENU),
    MENU_BOTTOM(Key.END, "End 1", MENU),
    MENU_ACCEPT(Key.ENTER, "Enter", MENU),
    MENU_CANCEL(Key.ESCAPE, "Esc", MENU, QUESTION, AIM, EXAMINE, MAP),
    /** Gives the next key to the screen as it is, so that a letter which a binding has taken can still be typed. */
    LITERAL('\'', "'", MENU, AIM, EXAMINE, MAP),
    CURSOR_NEXT('+', "+ = Tab", AIM, EXAMINE),
    CURSOR_PREVIOUS('-', "-", AIM, EXAMINE),
    CURSOR_DESCRIBE('v', "v", AIM, EXAMINE, MAP),
    CURSOR_EXCLUDE('e', "e", EXAMINE, MAP),
    AIM_FIRE(Key.ENTER, "Enter f . z 5", AIM),
    EXAMINE_GO('.', ".", EXAMINE),
    EXAMINE_MORGUE('m', "m", EXAMINE),
    EXAMINE_MOMENTS('w', "w", EXAMINE),
    MAP_GO(Key.ENTER, "Enter .", MAP),
    MAP_STAIRS_DOWN('>', ">", MAP),
    MAP_STAIRS_UP('<', "<", MAP),
    MAP_ALTAR('_', "_", MAP),
    MAP_SHOP('\\', "\\", MAP),
    MAP_TRAP('^', "^", MAP),
    MAP_RUNED_DOOR('=', "=", MAP),
    MAP_TRANSPORTER('0', "0", MAP),
    MAP_GRAVE('|', "|", MAP),
    MAP_ITEMS('*', "*", MAP),
    MAP_NEXT_FLOOR(']', "]", MAP),
    MAP_PREVIOUS_FLOOR('[', "[", MAP),
    MAP_CLEAR_EXCLUSIONS(Key.control('E'), "Ctrl-E", MAP);

    private final int key;
    private final String usualKeys;

    @SuppressWarnings("ImmutableEnumChecker") // The list cannot be changed.
    private final List<KeyScope> scopes;

    ScreenAction(int key, String usualKeys, KeyScope... scopes) {
        this.key = key;
        this.usualKeys = usualKeys;
        this.scopes = List.of(scopes);
    }

    /** The key that a screen is given for it, whichever was pressed. */
    public int key() {
        return key;
    }

    String usualKeys() {
        return usualKeys;
    }

    List<KeyScope> scopes() {
        return scopes;
    }
}
