package charnel.content.basic;

import java.util.List;
import java.util.Optional;

/** The ground. Each kind has a glyph of its own, which is also how maps are drawn in data and stored in bones. */
public enum Terrain {
    UNSEEN(' ', "the unknown", Form.SOLID, "You have not seen this place."),
    FLOOR('.', "floor", Form.OPEN, "Bare ground."),
    WALL('#', "wall", Form.SOLID, "Rock, which only digging can shift."),
    GLASS(':', "glass wall", Form.CLEAR, "Sight passes through it, and nothing else does."),
    CLOSED_DOOR('+', "closed door", Form.SOLID, "Walk into it to open it. Most beasts cannot."),
    OPEN_DOOR('\'', "open door", Form.OPEN, "Close it to break sight and to shut out beasts."),
    RUNED_DOOR('=', "runed door", Form.CLEAR, "It opens for you alone, and never shuts again."),
    TRANSPORTER('0', "transporter", Form.OPEN, "It carries you alone through the glass. Its twin leads back."),
    SHALLOW_WATER(
            '~', "shallow water", Form.OPEN, "Wading is slow and clumsy. It quenches flame, and carries lightning."),
    DEEP_WATER('{', "deep water", Form.GULF, "Only what swims or flies can cross it, until cold freezes it."),
    LAVA('}', "lava", Form.GULF, "Only what flies can cross it."),
    ICE('`', "ice", Form.OPEN, "It is hard to dodge on. Fire melts it."),
    GRASS('"', "dry grass", Form.OPEN, "Fire runs through it."),
    RUBBLE(',', "rubble", Form.OPEN, "It is slow to walk over."),
    TREE('7', "tree", Form.SOLID, "It blocks sight and shots, and it burns."),
    STATUE('8', "statue", Form.CLEAR, "You can see past it, but it stops shots."),
    FURNITURE('-', "furniture", Form.CLEAR, "It stops shots. It burns, and can be toppled by walking into it."),
    GRAVE('|', "grave", Form.OPEN, "Someone lies here."),
    ALTAR('_', "altar", Form.OPEN, "A god listens here."),
    SHOP('\\', "shop", Form.OPEN, "Someone down here still takes gold."),
    TRAP('^', "trap", Form.OPEN, "It goes off under anything that walks onto it."),
    STAIRS_UP('<', "staircase up", Form.OPEN, "Stairs take longer than a step: whatever is beside you gets a blow in."),
    STAIRS_DOWN(
            '>', "staircase down", Form.OPEN, "Stairs take longer than a step: whatever is beside you gets a blow in.");

    private enum Form {
        OPEN,
        GULF,
        CLEAR,
        SOLID
    }

    private static final List<Terrain> ALL = List.of(values());

    private final char glyph;
    private final String label;
    private final Form form;
    private final String description;

    Terrain(char glyph, String label, Form form, String description) {
        this.glyph = glyph;
        this.label = label;
        this.form = form;
        this.description = description;
    }

    public static Optional<Terrain> ofGlyph(char glyph) {
        for (Terrain terrain : ALL) {
            if (terrain.glyph == glyph) {
                return Optional.of(terrain);
            }
        }
        return Optional.empty();
    }

    public char glyph() {
        return glyph;
    }

    public String label() {
        return label;
    }

    public String description() {
        return description;
    }

    /** Whether anything on foot can stand here. */
    public boolean isGround() {
        return form == Form.OPEN;
    }

    /** Whether a hero on foot can get across, opening plain doors. */
    public boolean isWalkable() {
        return isGround() || this == CLOSED_DOOR;
    }

    /** Whether a hero can walk across it, and nothing happens. */
    public boolean isPath() {
        return isWalkable() && this != TRAP && this != TRANSPORTER;
    }

    public boolean blocksSight() {
        return form == Form.SOLID;
    }

    public boolean blocksShots() {
        return form == Form.SOLID || form == Form.CLEAR;
    }

    /** Whether it can be part of the shell of a vault. */
    public boolean seals() {
        return this == WALL || this == GLASS || this == RUNED_DOOR;
    }

    public boolean isWater() {
        return this == SHALLOW_WATER || this == DEEP_WATER;
    }

    public boolean isStairs() {
        return this == STAIRS_UP || this == STAIRS_DOWN;
    }

    public boolean burns() {
        return this == GRASS || this == TREE || this == FURNITURE;
    }

    /** Whether a body with these stats can be here. */
    public boolean holds(Stats body) {
        if (body.has(Stat.AQUATIC)) {
            return isWater();
        }
        return isGround()
                || (form == Form.GULF && body.has(Stat.FLYING))
                || (this == DEEP_WATER && body.has(Stat.SWIMMING));
    }
}
