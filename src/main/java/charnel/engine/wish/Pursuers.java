package charnel.engine.wish;

import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.MonsterKind;
import charnel.engine.dungeon.TerrainQueries;
import charnel.engine.measure.GameState;
import charnel.engine.rules.Placement;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.grid.DistanceMap;
import charnel.grid.Pos;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The monsters that a wish brings down on the hero: natives of the floor, who come from out of sight. */
final class Pursuers {
    private static final int NEAREST = 8;
    private static final int FARTHEST = 16;

    private Pursuers() {}

    static boolean exist(GameState now) {
        return !natives(now).isEmpty();
    }

    /** Sets the stronger of two natives on its way to a tile. */
    static void send(PlayContext play, Pos to) {
        Stream.generate(() -> play.rng.weighted(natives(play), kind -> kind.frequencyAt(play.world.place)))
                .limit(2)
                .flatMap(Optional::stream)
                .max(Comparator.comparingInt(MonsterKind::hitDice))
                .ifPresent(kind -> lair(play, to, kind.stats())
                        .ifPresent(tile -> Placement.bring(play, Actor.of(kind, tile)).goal = to));
    }

    /** A free tile a short walk from another, and out of the hero's sight if any is. */
    static Optional<Pos> lair(PlayContext play, Pos near, Stats body) {
        Level level = play.level();
        DistanceMap walk = TerrainQueries.walk(level.ground, near);
        List<Pos> free = level.ground.find(TerrainQueries::isPlain).stream()
                .filter(tile -> walk.reaches(tile) && play.hasRoom(tile, body))
                .toList();
        List<Pos> hidden = free.stream()
                .filter(tile -> !level.memory.sees(tile) && walk.at(tile) >= NEAREST && walk.at(tile) <= FARTHEST)
                .toList();
        return play.rng.pickAny(hidden).or(() -> free.stream().max(Comparator.comparingInt(walk::at)));
    }

    /** Those that will come straight to a fight, and can be seen coming. */
    private static List<MonsterKind> natives(GameState now) {
        return now.catalogue.monsters().all().stream()
                .filter(kind -> !kind.unique()
                        && kind.frequencyAt(now.world.place) > 0
                        && !kind.attacks().isEmpty())
                .filter(kind ->
                        Stream.of(Stat.STATIONARY, Stat.AQUATIC, Stat.INVISIBLE).noneMatch(kind.stats()::has))
                .toList();
    }
}
