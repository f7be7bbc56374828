package charnel.travel;

import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.grid.Size;
import charnel.protocol.FloorView;
import charnel.protocol.HeroView;
import charnel.protocol.MonsterView;
import charnel.protocol.StatusView;
import charnel.protocol.View;
import java.util.BitSet;
import java.util.List;

/** Which tiles the hero would step on just now. */
final class WalkableTiles {
    private final View view;
    private final FloorView floor;
    private final Size size;
    private final Pos from;
    private final Stats body;
    private final boolean avoidsTraps;
    private final boolean avoidsClouds;
    private final BitSet barred = new BitSet();

    WalkableTiles(View view, Exclusions exclusions, List<Obstacle> avoided) {
        HeroView hero = view.hero();
        this.view = view;
        floor = view.floor();
        size = floor.size();
        from = hero.pos();
        body = mayFall(hero) && floor.terrain(from).isGround() ? hero.species().stats() : hero.stats();
        avoidsTraps = avoided.contains(Obstacle.TRAP);
        avoidsClouds = avoided.contains(Obstacle.CLOUD);
        // From inside an exclusion, the only way out is through it.
        if (avoided.contains(Obstacle.EXCLUSION) && !exclusions.covers(floor, from)) {
            barred.or(exclusions.tiles(floor));
        }
        if (avoided.contains(Obstacle.MONSTER)) {
            for (MonsterView monster : view.monsters()) {
                if (!monster.ally() || monster.stats().has(Stat.STATIONARY)) {
                    barred.set(size.index(monster.pos()));
                }
            }
        }
    }

    /** Temporary flight could end over water or lava, so routes do not rely on it. */
    private static boolean mayFall(HeroView hero) {
        for (StatusView held : hero.statuses()) {
            Stats given = held.status().stats();
            if (given.has(Stat.FLYING) || given.has(Stat.SWIMMING)) {
                return true;
            }
        }
        return false;
    }

    boolean allows(int tile) {
        Terrain terrain = floor.terrain(tile);
        if (!terrain.isWalkable() && !terrain.holds(body)) {
            return false;
        }
        if (barred.get(tile) || (avoidsTraps && terrain == Terrain.TRAP)) {
            return false;
        }
        return !avoidsClouds || !isInHarmfulCloud(size.pos(tile));
    }

    private boolean isInHarmfulCloud(Pos pos) {
        return from.distanceTo(pos) <= FieldOfView.RADIUS && Harm.at(view, pos).isPresent();
    }
}
