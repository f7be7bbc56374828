package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.basic.Terrain;
import charnel.engine.world.Level;
import charnel.grid.Pos;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The vacant tiles of a floor, in a random order, to be handed out once each. */
final class VacantTiles {
    private static final int ROOMY = 5;
    private final Level level;
    private final List<Pos> vacant;

    VacantTiles(Level level, TerrainDraft draft, Rng rng) {
        this.level = level;
        List<Pos> tiles = new ArrayList<>();
        for (int index = 0; index < draft.size.area(); index++) {
            Terrain terrain = level.ground.at(index);
            if (draft.isFree(index) && (TerrainQueries.isPlain(terrain) || terrain.isWater())) {
                tiles.add(draft.size.pos(index));
            }
        }
        this.vacant = rng.shuffled(tiles);
    }

    /** Any such tile, dry or wet. */
    Optional<Pos> take(Predicate<Pos> wanted) {
        for (int i = vacant.size() - 1; i >= 0; i--) {
            Pos pos = vacant.get(i);
            if (wanted.test(pos)
                    && level.monsterAt(pos) == null
                    && level.items.at(pos).isEmpty()) {
                return Optional.of(vacant.remove(i));
            }
        }
        return Optional.empty();
    }

    /** Dry ground that is in nobody's way. */
    Optional<Pos> takeRoomy(Predicate<Pos> wanted) {
        return take(pos -> TerrainQueries.isPlain(level.ground.at(pos)) && wanted.test(pos) && isRoomy(pos));
    }

    Optional<Pos> takeRoomy() {
        return takeRoomy(pos -> true);
    }

    /** Such a tile if there is one, and failing that any dry one. */
    Optional<Pos> takePreferring(Predicate<Pos> wanted) {
        return takeRoomy(wanted)
                .or(this::takeRoomy)
                .or(() -> take(pos -> TerrainQueries.isPlain(level.ground.at(pos))));
    }

    boolean isRoomy(Pos pos) {
        return TerrainQueries.pathsAround(level.ground, pos) >= ROOMY && TerrainQueries.isSpare(level.ground, pos);
    }

    void withhold(Predicate<Pos> unwanted) {
        vacant.removeIf(unwanted);
    }
}
