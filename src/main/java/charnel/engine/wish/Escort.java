package charnel.engine.wish;

import charnel.content.basic.Terrain;
import charnel.engine.dungeon.TerrainQueries;
import charnel.engine.measure.GameState;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Level;
import charnel.engine.world.WishProgress;
import charnel.grid.Direction;
import charnel.grid.DistanceMap;
import charnel.grid.Pos;
import charnel.protocol.Report.Tone;
import charnel.protocol.WishView;
import charnel.text.Ids;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The wish for company: the ghost walks with the hero, frail, to somewhere else on the floor. */
final class Escort {
    private static final int SHORTEST_WALK = 15;
    private static final int BEST_WALK = 35;
    private static final int HP_PERCENT = 50;

    private static final int AMBUSHERS = 3;

    private Escort() {}

    /** Another of the dead if there is one, or else stairs or an altar, at a fair walk from here. */
    static Optional<Pos> destination(GameState now, Encounter encounter) {
        Level level = now.level();
        DistanceMap walk = TerrainQueries.walk(level.ground, encounter.remains);
        Function<Stream<Pos>, Optional<Pos>> best =
                tiles -> tiles.filter(tile -> walk.reaches(tile) && walk.at(tile) >= SHORTEST_WALK)
                        .min(Comparator.comparingInt(tile -> Math.abs(walk.at(tile) - BEST_WALK)));
        return best.apply(Stream.concat(
                        now.dead.on(level.place).stream().map(other -> other.remains), level.stains.keySet().stream()))
                .or(() -> best.apply(
                        level.ground.find(terrain -> terrain.isStairs() || terrain == Terrain.ALTAR).stream()));
    }

    static void begin(PlayContext play, Encounter encounter, WishProgress wish) {
        Pos goal = destination(play, encounter).orElseThrow();
        wish.goal = goal;
        List<Pos> way = showTheWay(play.level(), encounter.remains, goal);
        GhostRising.rise(play, encounter).ifPresent(ghost -> {
            ghost.ally = true;
            ghost.noticed = true;
            ghost.distinction = new Actor.Distinction(null, 0, HP_PERCENT, null, null);
            ghost.profile = null;
            ghost.hp = play.maxHp(ghost);
        });
        for (int i = 0; i < AMBUSHERS; i++) {
            Pursuers.send(play, way.get(way.size() * 2 / 3));
        }
        play.log.say(
                Tone.GHOSTLY,
                play.dead.name(encounter) + " gets up, and points to the "
                        + Ids.of(Direction.bearing(encounter.remains, goal)) + ". The way is on your map.");
    }

    static boolean hasArrived(GameState now, Encounter encounter, WishProgress wish) {
        Pos goal = wish.goal;
        return goal != null
                && now.hero.body.pos.distanceTo(goal) <= WishView.NEAR
                && now.dead
                        .walking(encounter)
                        .filter(ghost -> ghost.pos.distanceTo(now.hero.body.pos) <= WishView.NEAR)
                        .isPresent();
    }

    /** Puts the shortest walk on the hero's map, and gives its tiles. */
    private static List<Pos> showTheWay(Level level, Pos from, Pos to) {
        DistanceMap walk = TerrainQueries.walk(level.ground, to);
        List<Pos> way = new ArrayList<>();
        for (Pos at = from; !at.equals(to); ) {
            at = Collections.min(at.neighbours(), Comparator.comparingInt(walk::at));
            level.memory.ground.set(at, level.ground.at(at));
            way.add(at);
        }
        return way;
    }
}
