package charnel.ui.hud;

import charnel.content.basic.Colour;
import charnel.content.basic.Terrain;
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

    private Glyphs() {}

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
                    case GRASS -> Colour.GREEN;
                    case TREE -> Colour.LIGHT_GREEN;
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
            case REMAINS -> terrain.isStairs() ? terrain.glyph() : Landmark.REMAINS_GLYPH;
            default -> terrain.glyph();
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
