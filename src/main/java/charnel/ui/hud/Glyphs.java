package charnel.ui.hud;

import charnel.content.basic.Colour;
import charnel.content.basic.Terrain;
import charnel.content.creature.God;
import charnel.content.power.Cloud;
import charnel.ghost.Ghost;
import charnel.protocol.FloorView;
import charnel.protocol.GhostView;
import charnel.protocol.HauntView;
import charnel.protocol.ItemView;
import charnel.protocol.Landmark;
import charnel.protocol.MonsterView;
import charnel.protocol.StatusView;
import charnel.protocol.View;
import charnel.text.English;
import charnel.text.Ids;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Symbol;
import charnel.ui.cell.Text;
import java.util.ArrayList;
import java.util.List;

/** How each thing on the map is coloured, and how it is named beside its glyph. */
public final class Glyphs {
    public static final Ink HAUNT = Ink.of(Colour.LIGHT_MAGENTA);

    /** A tile on which an announced move will land. */
    public static final char MARK = '*';

    public static final Ink MARKED = Ink.BAD.reversed();

    /** The tiles at which a wish is granted. */
    public static final Ink GOAL = Ink.of(Colour.CYAN).reversed();

    /** Where something unseen was. It is reversed, since in ASCII the plain glyph is deep water. */
    public static final char UNSEEN = '{';

    public static final Ink SENSED = Ink.of(Colour.LIGHT_MAGENTA).reversed();

    private Glyphs() {}

    /** The ground as a screen draws it. Files keep {@link Terrain#glyph}. */
    public static char of(Terrain terrain) {
        return switch (terrain) {
            case FLOOR -> Symbol.FLOOR.code();
            case WALL -> Symbol.WALL.code();
            case GLASS -> Symbol.GLASS.code();
            case CLOSED_DOOR -> Symbol.CLOSED_DOOR.code();
            case OPEN_DOOR -> Symbol.OPEN_DOOR.code();
            case RUNED_DOOR -> Symbol.RUNED_DOOR.code();
            case DEEP_WATER -> Symbol.DEEP_WATER.code();
            case TREE -> Symbol.TREE.code();
            case STATUE -> Symbol.STATUE.code();
            case FURNITURE -> Symbol.FURNITURE.code();
            case GRAVE -> Symbol.GRAVE.code();
            case SHOP -> Symbol.SHOP.code();
            case STAIRS_UP -> Symbol.STAIRS_UP.code();
            case STAIRS_DOWN -> Symbol.STAIRS_DOWN.code();
            default -> terrain.glyph();
        };
    }

    /** One glyph of a stored map, as a screen draws it. */
    public static char ofStored(char glyph) {
        return glyph == Cloud.GLYPH
                ? Symbol.CLOUD.code()
                : Terrain.ofGlyph(glyph).map(Glyphs::of).orElse(glyph);
    }

    public static Ink ink(Terrain terrain, Colour wall, Colour floor) {
        return Ink.of(
                switch (terrain) {
                    case UNSEEN, WALL -> wall;
                    case FLOOR, RUBBLE -> floor;
                    case GLASS, ICE, GRAVE -> Colour.LIGHT_CYAN;
                    case CLOSED_DOOR, OPEN_DOOR, SHOP -> Colour.YELLOW;
                    case RUNED_DOOR, TRANSPORTER, TRAP -> Colour.LIGHT_MAGENTA;
                    case SHALLOW_WATER -> Colour.LIGHT_BLUE;
                    case DEEP_WATER -> Colour.BLUE;
                    case LAVA -> Colour.LIGHT_RED;
                    case GRASS, TREE -> Colour.GREEN;
                    case FURNITURE -> Colour.BROWN;
                    case STATUE -> Colour.GREY;
                    case ALTAR, STAIRS_UP, STAIRS_DOWN -> Colour.WHITE;
                });
    }

    /** Allies are reversed, so that they can be told from foes with no colour at all. */
    public static Ink ink(MonsterView monster) {
        Ink ink = Ink.of(monster.kind().colour());
        return monster.ally() ? ink.reversed() : ink;
    }

    public static Ink health(int hp, int maxHp) {
        return hp * 4 <= maxHp ? Ink.BAD : hp * 2 <= maxHp ? Ink.KEY : Ink.of(Colour.GREEN);
    }

    public static Text stars(God god, int piety) {
        int stars = God.stars(piety);
        return Text.of("*".repeat(stars), Ink.of(god.colour())).and(".".repeat(God.STARS.size() - stars), Ink.FAINT);
    }

    public static Text named(MonsterView monster) {
        return mark(monster.kind().glyph(), ink(monster))
                .and(monster.name(), monster.ghost() == null ? Ink.STRONG : Ink.GHOSTLY);
    }

    public static Text named(HauntView haunt) {
        return mark(Ghost.GLYPH, HAUNT).and(haunt.name(), HAUNT);
    }

    /** A ghost that has no body on the map just now. */
    public static Text named(GhostView ghost) {
        return mark(Ghost.GLYPH, Ink.GHOSTLY)
                .and(English.possessive(ghost.departed().name()) + " ghost", Ink.GHOSTLY);
    }

    public static Text named(ItemView item) {
        Ink ink = item.cursed() ? Ink.BAD : item.artefact() ? Ink.STRONG : item.equipped() ? Ink.GOOD : Ink.TEXT;
        return mark(item.category().glyph(), Ink.of(item.colour())).and(item.label(), ink);
    }

    public static Text named(FloorView floor, Landmark landmark) {
        return mark(glyph(floor, landmark), Ink.of(landmark.colour())).and(landmark.name());
    }

    static char glyph(FloorView floor, Landmark landmark) {
        Terrain terrain = floor.terrain(landmark.pos());
        return switch (landmark.kind()) {
            case RESTING_PLACE -> Ghost.GLYPH;
            case STAIN -> Landmark.STAIN_GLYPH;
            case REMAINS -> terrain.isStairs() ? of(terrain) : Landmark.REMAINS_GLYPH;
            default -> of(terrain);
        };
    }

    public static Text mark(char glyph, Ink ink) {
        return Text.of(String.valueOf(glyph), ink).and(" ");
    }

    /** A monster's state, as in "novice; sealed in; asleep". */
    public static String doing(View view, MonsterView monster) {
        List<String> words = new ArrayList<>();
        GhostView ghost = monster.ghost();
        // The panel has no room for both, and a status matters more.
        if (ghost != null && monster.statuses().isEmpty()) {
            words.add(ghost.adjective().id());
        }
        if (monster.sealed() && !view.isOnlooker()) {
            words.add(view.floor().isSealedIn(monster.pos()) ? "sealed in" : "outside");
        }
        if (monster.summoned()) {
            words.add("summoned");
        }
        if (!monster.ally() && (!monster.sealed() || monster.activity() == MonsterView.Activity.ASLEEP)) {
            words.add(Ids.of(monster.activity()));
        }
        for (StatusView held : monster.statuses()) {
            words.add(held.status().name());
        }
        return String.join("; ", words);
    }
}
