package charnel.engine.haunting;

import charnel.bones.Awaited;
import charnel.bones.Departed;
import charnel.bones.Visitation;
import charnel.engine.dungeon.Floor;
import charnel.engine.dungeon.FloorSpec;
import charnel.engine.dungeon.TerrainQueries;
import charnel.engine.world.Encounter;
import charnel.engine.world.Level;
import charnel.engine.world.World;
import charnel.grid.DistanceMap;
import charnel.grid.Pos;
import charnel.protocol.Chronicle.Standing;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Puts the resting places of the awaited on a floor, and the stains of other deaths. The seed alone chooses the tiles. */
final class RestingPlaces {
    private static final int LEAST_WALK = 8;

    private RestingPlaces() {}

    static void lay(FloorSpec spec, World world, Floor floor, Visitation visitation) {
        Level level = floor.level();
        Stream<Departed> atHome = world.awaited().stream()
                .filter(awaited -> awaited.place().equals(level.place.toString()))
                .map(Awaited::departed);
        List<Departed> waiting = Stream.concat(atHome, EarlyVisit.on(spec.catalogue(), world, level.place).stream())
                .filter(dead -> !world.encounters.containsKey(dead.id()))
                .toList();
        if (waiting.isEmpty() && visitation.stains().isEmpty()) {
            return;
        }
        List<Pos> tiles = tiles(spec, floor);
        for (int i = 0; i < Math.min(waiting.size(), tiles.size()); i++) {
            String id = waiting.get(i).id();
            world.encounters.put(id, new Encounter(id, level.place, tiles.get(i), Standing.WAITING));
        }
        // From the other end, so that a resting place never moves a stain.
        for (int i = 0; i < Math.min(visitation.stains().size(), tiles.size() - waiting.size()); i++) {
            level.stains.put(
                    tiles.get(tiles.size() - 1 - i), visitation.stains().get(i).id());
        }
    }

    /** Plain ground that can be walked to, with the roomy tiles that are some way from the stairs first. */
    private static List<Pos> tiles(FloorSpec spec, Floor floor) {
        Level level = floor.level();
        DistanceMap walk = TerrainQueries.walk(level.ground, TerrainQueries.arrival(level));
        List<Pos> tiles = spec.rng("resting places")
                .shuffled(level.ground.find(TerrainQueries::isPlain).stream()
                        .filter(pos -> walk.reaches(pos)
                                && !pos.equals(floor.gravePlot())
                                && !level.isSealedIn(pos)
                                && level.items.at(pos).isEmpty())
                        .toList());
        tiles.sort(Comparator.comparing(pos -> walk.at(pos) < LEAST_WALK
                || !pos.neighbours().stream()
                        .allMatch(near -> level.ground.at(near).isGround())));
        return tiles;
    }
}
