package charnel.ui.hud;

import charnel.content.basic.Colour;
import charnel.content.basic.Terrain;
import charnel.content.floor.Branch;
import charnel.content.power.Cloud;
import charnel.content.power.Effect;
import charnel.ghost.Ghost;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.grid.Size;
import charnel.protocol.FloorView;
import charnel.protocol.GhostView;
import charnel.protocol.HauntView;
import charnel.protocol.HeroView;
import charnel.protocol.ItemView;
import charnel.protocol.Landmark;
import charnel.protocol.MonsterView;
import charnel.protocol.View;
import charnel.protocol.WishView;
import charnel.travel.Exclusions;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Symbol;
import charnel.ui.game.Playthrough;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Draws one floor as the hero knows it, with the tile {@code origin} at the top left of the pane. */
public record MapPainter(Playthrough play, FloorView floor, Pane pane, Pos origin) {
    private static final char CORPSE = '%';

    public void paint() {
        boolean present = floor.place().equals(play.view().floor().place());
        terrain(present);
        if (present) {
            trail();
        }
        List<Landmark> landmarks = floor.landmarks();
        for (Landmark landmark : landmarks) {
            landmark(landmark);
        }
        for (Pos pos : floor.piles()) {
            pile(pos);
        }
        // Waiting ghosts, and remains that can be buried, are drawn over the belongings on them, so that they are easy
        // to find.
        for (Landmark landmark : landmarks) {
            if (landmark.kind() == Landmark.Kind.RESTING_PLACE
                    || (landmark.kind() == Landmark.Kind.REMAINS && landmark.digging() > 0)) {
                landmark(landmark);
            }
        }
        if (present) {
            goals();
            clouds();
            marks();
            play.unseen().tiles().forEach(pos -> put(pos, Glyphs.UNSEEN, Glyphs.SENSED));
            creatures();
        }
    }

    public void put(Pos pos, int glyph, Ink ink) {
        pane.put(pos.x() - origin.x(), pos.y() - origin.y(), glyph, ink);
    }

    /** Marks a tile, keeping its glyph. */
    public void highlight(Pos pos, Ink ink) {
        put(pos, glyphAt(pos), ink.reversed());
    }

    /** Whether nothing is drawn over a tile's ground. */
    public boolean isBare(Pos pos) {
        return glyphAt(pos) == Glyphs.of(floor.terrain(pos));
    }

    private int glyphAt(Pos pos) {
        return pane.glyph(pos.x() - origin.x(), pos.y() - origin.y());
    }

    public void focus(Pos pos) {
        pane.focus(pos.x() - origin.x(), pos.y() - origin.y());
    }

    private void terrain(boolean present) {
        Branch branch = play.view().catalogue().branch(floor.place());
        Pos hero = play.view().hero().pos();
        Exclusions exclusions = play.traveller().exclusions();
        boolean excludes = exclusions.hasAny(floor.place());
        Size size = floor.size();
        int right = Math.min(size.width(), origin.x() + pane.width());
        int bottom = Math.min(size.height(), origin.y() + pane.height());
        for (int y = Math.max(0, origin.y()); y < bottom; y++) {
            for (int x = Math.max(0, origin.x()); x < right; x++) {
                Terrain terrain = floor.terrain(y * size.width() + x);
                if (terrain != Terrain.UNSEEN) {
                    Pos pos = new Pos(x, y);
                    boolean lit = present && pos.distanceTo(hero) <= FieldOfView.RADIUS && floor.isVisible(pos);
                    tile(pos, terrain, Glyphs.ink(terrain, branch.wallColour(), branch.floorColour()), lit);
                    if (excludes && exclusions.covers(floor, pos)) {
                        exclusion(pos, terrain, exclusions.isCentre(floor.place(), pos));
                    }
                }
            }
        }
    }

    /** Corpses get a glyph only for a hero who can raise them, since dead heroes' remains use the same one. */
    private boolean canRaiseCorpses() {
        return play.view().spells().stream()
                .anyMatch(spell -> spell.talent().power().has(Effect.RaiseDead.class));
    }

    private void tile(Pos pos, Terrain terrain, Ink ink, boolean lit) {
        if (lit && terrain == Terrain.FLOOR && floor.corpse(pos).isPresent()) {
            put(pos, canRaiseCorpses() ? CORPSE : Glyphs.of(terrain), Ink.of(Colour.RED));
        } else {
            put(pos, Glyphs.of(terrain), lit ? ink : ink.dimmed());
        }
    }

    private void exclusion(Pos pos, Terrain terrain, boolean centre) {
        if (centre) {
            put(pos, 'X', Ink.BAD.reversed());
        } else if (terrain == Terrain.FLOOR) {
            put(pos, 'x', Ink.of(Colour.RED).dimmed());
        }
    }

    private void landmark(Landmark landmark) {
        Ink ink = Ink.of(landmark.colour());
        boolean unseenGhost = landmark.kind() == Landmark.Kind.RESTING_PLACE && !floor.isVisible(landmark.pos());
        put(landmark.pos(), Glyphs.glyph(floor, landmark), unseenGhost ? ink.dimmed() : ink);
    }

    private void trail() {
        for (Pos pos : play.autopilot().trail()) {
            if (floor.terrain(pos) == Terrain.FLOOR) {
                put(pos, Symbol.FLOOR.code(), Ink.of(Colour.LIGHT_BLUE));
            }
        }
    }

    private void pile(Pos pos) {
        if (!pane.contains(pos.x() - origin.x(), pos.y() - origin.y())) {
            return;
        }
        List<ItemView> items = floor.items(pos);
        if (items.isEmpty()) {
            return;
        }
        Ink ink = Ink.of(items.get(0).colour());
        if (floor.terrain(pos).isStairs()) {
            highlight(pos, Ink.STRONG);
        } else {
            put(pos, items.get(0).category().glyph(), ink);
        }
    }

    private void goals() {
        for (GhostView ghost : play.view().wishesUnderWay()) {
            Pos goal = Objects.requireNonNull(ghost.wish()).goal();
            if (goal != null) {
                goal.square(WishView.NEAR).stream()
                        .filter(pos -> floor.terrain(pos).isWalkable())
                        .forEach(pos -> highlight(pos, Glyphs.GOAL));
            }
        }
    }

    private void marks() {
        for (MonsterView monster : play.view().monsters()) {
            MonsterView.WindUp windUp = monster.windUp();
            if (windUp != null) {
                windUp.area().stream()
                        .filter(pos -> !floor.terrain(pos).blocksShots())
                        .forEach(pos -> put(pos, Glyphs.MARK, Glyphs.MARKED));
            }
        }
    }

    private void clouds() {
        for (Pos pos : play.view().hero().pos().square(FieldOfView.RADIUS)) {
            Optional<Cloud> cloud = floor.cloud(pos);
            if (cloud.isPresent()) {
                put(pos, Symbol.CLOUD.code(), Ink.of(cloud.get().colour()));
            }
        }
    }

    private void creatures() {
        View view = play.view();
        Set<Pos> bodies = new HashSet<>();
        for (MonsterView monster : view.monsters()) {
            put(monster.pos(), monster.kind().glyph(), Glyphs.ink(monster));
            bodies.add(monster.pos());
        }
        boolean marked = view.monsters().stream()
                .anyMatch(monster -> monster.isAboutToHit(view.hero().pos()));
        put(view.hero().pos(), HeroView.GLYPH, marked || play.isLow() ? Ink.BAD.reversed() : Ink.STRONG);
        bodies.add(view.hero().pos());
        for (HauntView haunt : view.haunts()) {
            if (bodies.contains(haunt.pos())) {
                highlight(haunt.pos(), Glyphs.HAUNT);
            } else {
                put(haunt.pos(), Ghost.GLYPH, Glyphs.HAUNT);
            }
        }
    }
}
