package charnel.engine.rules;

import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.engine.measure.Delays;
import charnel.engine.measure.GameState;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.grid.DistanceMap;
import charnel.grid.Pos;
import charnel.protocol.MonsterView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds tiles for bodies and items, always on the same side of a vault's seal as where the search began. */
public final class Placement {
    private Placement() {}

    /** The free tiles within a radius that a body could get to through the air, nearest first. */
    public static List<Pos> near(GameState now, Pos centre, int radius, Stats body) {
        Level level = now.level();
        DistanceMap steps = DistanceMap.within(
                radius,
                List.of(centre),
                level.size(),
                index -> !level.ground.at(index).blocksShots());
        return centre.square(radius).stream()
                .filter(tile -> steps.reaches(tile) && now.hasRoom(tile, body) && isSafe(level, centre, tile))
                .sorted(Comparator.comparingInt(steps::at))
                .toList();
    }

    /** The nearest free tile on the whole floor, passing over any from which there is no way out. */
    public static Optional<Pos> nearest(GameState now, Pos centre, Stats body) {
        Level level = now.level();
        DistanceMap joined = waysOut(now);
        return level.size().positions().stream()
                .filter(tile -> now.hasRoom(tile, body) && isSafe(level, centre, tile))
                .min(Comparator.<Pos, Boolean>comparing(tile -> !joined.reaches(tile))
                        .thenComparingInt(centre::squaredDistanceTo));
    }

    /** The plain ground on one tile's side of the seal from which there is a way out. */
    public static List<Pos> reachable(GameState now, Pos side) {
        Level level = now.level();
        DistanceMap joined = waysOut(now);
        return level.ground.find(Terrain::isGround).stream()
                .filter(tile -> joined.reaches(tile) && isSafe(level, side, tile))
                .toList();
    }

    /**
     * Accepts tiles with a walking route to an exit or to {@code from}. Water and lava pass, since whoever can be there
     * can leave.
     */
    public static Predicate<Pos> hasWayOut(GameState now, Pos from) {
        List<Pos> exits = new ArrayList<>(exits(now));
        if (now.terrain(from).isWalkable()) {
            exits.add(from);
        }
        DistanceMap joined = onFoot(now.level(), exits);
        return tile -> joined.reaches(tile) || !now.terrain(tile).isWalkable();
    }

    /** How far each tile is, on foot, from stairs or a seal. On a floor with neither, it is from the hero. */
    private static DistanceMap waysOut(GameState now) {
        List<Pos> exits = exits(now);
        return onFoot(now.level(), exits.isEmpty() ? List.of(now.hero.body.pos) : exits);
    }

    private static List<Pos> exits(GameState now) {
        return now.level()
                .ground
                .find(terrain -> terrain.isStairs() || terrain == Terrain.TRANSPORTER || terrain == Terrain.RUNED_DOOR);
    }

    private static DistanceMap onFoot(Level level, List<Pos> from) {
        return DistanceMap.within(
                level.size().area(),
                from,
                level.size(),
                index -> level.ground.at(index).isWalkable());
    }

    /** Lays an item down, on the nearest ground if the tile has none, so that nothing is ever lost. */
    public static void drop(GameState now, Pos pos, Item item) {
        now.level()
                .items
                .add(
                        now.terrain(pos).isGround()
                                ? pos
                                : nearest(now, pos, Stats.NONE).orElse(pos),
                        item);
    }

    /** Adds a monster that is wide awake, and that waits a moment before it acts. */
    public static Actor bring(GameState now, Actor monster) {
        monster.activity = MonsterView.Activity.HUNTING;
        monster.goal = now.hero.body.pos;
        monster.readyAt = now.world.time + Delays.TURN;
        now.level().add(monster);
        return monster;
    }

    private static boolean isSafe(Level level, Pos from, Pos tile) {
        return !level.separates(from, tile) && level.ground.at(tile) != Terrain.TRAP;
    }
}
