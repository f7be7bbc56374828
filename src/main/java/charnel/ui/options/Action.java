package charnel.ui.options;

import charnel.grid.Direction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a key can be bound to on the play screen. Its id is its name in the options file. */
public enum Action {
    NORTH("k Up 8", Direction.NORTH, false),
    SOUTH("j Down 2", Direction.SOUTH, false),
    WEST("h Left 4", Direction.WEST, false),
    EAST("l Right 6", Direction.EAST, false),
    NORTH_WEST("y Home 7", Direction.NORTH_WEST, false),
    NORTH_EAST("u PgUp 9", Direction.NORTH_EAST, false),
    SOUTH_WEST("b End 1", Direction.SOUTH_WEST, false),
    SOUTH_EAST("n PgDn 3", Direction.SOUTH_EAST, false),
    RUN_NORTH("K Shift-Up", Direction.NORTH, true),
    RUN_SOUTH("J Shift-Down", Direction.SOUTH, true),
    RUN_WEST("H Shift-Left", Direction.WEST, true),
    RUN_EAST("L Shift-Right", Direction.EAST, true),
    RUN_NORTH_WEST("Y Shift-Home", Direction.NORTH_WEST, true),
    RUN_NORTH_EAST("U Shift-PgUp", Direction.NORTH_EAST, true),
    RUN_SOUTH_WEST("B Shift-End", Direction.SOUTH_WEST, true),
    RUN_SOUTH_EAST("N Shift-PgDn", Direction.SOUTH_EAST, true),
    EXPLORE("o"),
    FIGHT("Tab"),
    FIRE("f"),
    AUTOFIRE("p Shift-Tab"),
    QUIVER("Q"),
    QUIVER_NEXT(")"),
    QUIVER_PREVIOUS("("),
    REPEAT("`"),
    COUNT("0"),
    WAIT(". s"),
    REST("5"),
    CLOSE_DOOR("C c"),
    GO_UP("<"),
    GO_DOWN(">"),
    LEVEL_MAP("X"),
    GO_TO("G"),
    PORTAL("O"),
    OVERVIEW("Ctrl-O"),
    WAYPOINT("Ctrl-W"),
    SEARCH("Ctrl-F"),
    SHOPPING_LIST("$"),
    LOOK_UP("/"),
    EXAMINE("x"),
    LIST_VIEW("Ctrl-X"),
    INVENTORY("i"),
    GET("g ,"),
    DROP("d"),
    QUAFF("q"),
    READ("r"),
    WIELD("w"),
    SWAP_WEAPONS("'"),
    INSCRIBE("{"),
    ADJUST("="),
    AUTO_PICK_UP("Ctrl-A"),
    WEAR("W"),
    TAKE_OFF("T"),
    PUT_ON("P"),
    REMOVE("R"),
    EVOKE("V v"),
    CAST("z Z"),
    SPELLS("I"),
    MEMORISE("M"),
    ABILITIES("a"),
    GOD("^"),
    ORDERS("t"),
    CHARACTER("% @"),
    SKILLS("m"),
    KNOWN_ITEMS("\\"),
    DIG("D"),
    GRAVEYARD("|"),
    HELP("?"),
    MESSAGES("Ctrl-P"),
    DUMP("#"),
    SAVE("S Ctrl-S"),
    ABANDON("Ctrl-Q"),
    WIZARD("&");

    private final String usualKeys;
    private final @Nullable Direction direction;
    private final boolean runs;

    Action(String usualKeys) {
        this(usualKeys, null, false);
    }

    Action(String usualKeys, @Nullable Direction direction, boolean runs) {
        this.usualKeys = usualKeys;
        this.direction = direction;
        this.runs = runs;
    }

    /** The action that takes one step this way. */
    public static Action stepping(Direction way) {
        return Arrays.stream(values())
                .filter(action -> action.direction == way && !action.runs)
                .findFirst()
                .orElseThrow();
    }

    /** The way that it steps or runs, if it does. */
    public @Nullable Direction direction() {
        return direction;
    }

    public boolean runs() {
        return runs;
    }

    String usualKeys() {
        return usualKeys;
    }
}
