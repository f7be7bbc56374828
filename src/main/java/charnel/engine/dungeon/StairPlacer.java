package charnel.engine.dungeon;

import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.floor.Drawing;
import charnel.content.floor.Mark;
import charnel.engine.world.Level;
import charnel.grid.DistanceMap;
import charnel.grid.Pos;
import java.util.ArrayList;
import java.util.List;

/** Gives a floor its staircases, far enough apart that it has to be crossed. */
record StairPlacer(FloorSpec floor, Level level, VacantTiles spots) {
    private static final int FROM_DANGER = 10;
    private static final int LEAST_WALK = 22;
    private static final int APART = 8;

    /** Places those that the set pieces do not draw, and gives the tile on which the hero arrives. */
    Pos place(List<Drawing> pieces) {
        List<Pos> occupied = new ArrayList<>();
        for (Drawing piece : pieces) {
            occupied.addAll(piece.find(mark -> mark.occupant() != null || mark.monster() != null));
            piece.marks().forEach(this::label);
        }
        List<Pos> drawnUp = level.ground.find(terrain -> terrain == Terrain.STAIRS_UP);
        Pos start = drawnUp.isEmpty()
                ? spots.takePreferring(pos -> isClearOf(occupied, pos, FROM_DANGER))
                        .orElseThrow()
                : drawnUp.get(0);
        floor.above().ifPresent(place -> build(start, Terrain.STAIRS_UP, place));
        placeDown(start);
        Pos arrival = TerrainQueries.arrival(level);
        spots.withhold(pos -> pos.distanceTo(arrival) <= 1);
        return arrival;
    }

    /** Builds whichever staircases down are still missing. */
    private void placeDown(Pos start) {
        DistanceMap walk = TerrainQueries.walk(level.ground, start);
        for (Place place : floor.below()) {
            if (!level.subjects.containsValue(place.toString())) {
                List<Pos> others = level.ground.find(Terrain::isStairs);
                build(
                        spots.takePreferring(pos -> walk.at(pos) >= LEAST_WALK && isClearOf(others, pos, APART))
                                .orElseThrow(),
                        Terrain.STAIRS_DOWN,
                        place);
            }
        }
    }

    private void label(Pos pos, Mark mark) {
        String branch = mark.leadsTo();
        if (branch != null) {
            build(
                    pos,
                    Terrain.STAIRS_DOWN,
                    floor.catalogue().branches().get(branch).place(1));
        }
    }

    private void build(Pos pos, Terrain stairs, Place leadsTo) {
        level.ground.set(pos, stairs);
        level.subjects.put(pos, leadsTo.toString());
    }

    static boolean isClearOf(List<Pos> others, Pos pos, int distance) {
        for (Pos other : others) {
            if (other.distanceTo(pos) < distance) {
                return false;
            }
        }
        return true;
    }
}
