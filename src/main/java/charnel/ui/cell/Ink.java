package charnel.ui.cell;

import charnel.content.basic.Colour;
import java.util.ArrayList;
import java.util.List;

/** How a cell is coloured. There is one instance of each, so cells are compared by identity. */
@SuppressWarnings("EnumOrdinal") // Indexing by ordinal keeps the lookup for each cell fast.
public final class Ink {
    /** A dim ink is for what is only remembered, and a reversed one for what is marked or chosen. */
    public enum Mode {
        PLAIN,
        DIM,
        REVERSED
    }

    private static final int MODES = Mode.values().length;
    public static final List<Ink> ALL = all();

    public static final Ink TEXT = of(Colour.GREY);
    public static final Ink STRONG = of(Colour.WHITE);
    public static final Ink FAINT = of(Colour.DARK_GREY);
    public static final Ink LABEL = of(Colour.BROWN);
    public static final Ink KEY = of(Colour.YELLOW);
    public static final Ink GOOD = of(Colour.LIGHT_GREEN);
    public static final Ink BAD = of(Colour.LIGHT_RED);
    public static final Ink GHOSTLY = of(Colour.LIGHT_CYAN);

    private final Colour colour;
    private final Mode mode;
    private final int index;

    private Ink(Colour colour, Mode mode) {
        this.colour = colour;
        this.mode = mode;
        index = colour.ordinal() * MODES + mode.ordinal();
    }

    private static List<Ink> all() {
        List<Ink> inks = new ArrayList<>();
        for (Colour colour : Colour.values()) {
            for (Mode mode : Mode.values()) {
                inks.add(new Ink(colour, mode));
            }
        }
        return List.copyOf(inks);
    }

    public static Ink of(Colour colour) {
        return ALL.get(colour.ordinal() * MODES);
    }

    public Colour colour() {
        return colour;
    }

    public Mode mode() {
        return mode;
    }

    /** Its place in {@link #ALL}. */
    public int index() {
        return index;
    }

    public Ink dimmed() {
        return ALL.get(colour.ordinal() * MODES + Mode.DIM.ordinal());
    }

    public Ink reversed() {
        return ALL.get(colour.ordinal() * MODES + Mode.REVERSED.ordinal());
    }
}
