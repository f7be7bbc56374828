package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.basic.Terrain;
import charnel.content.creature.MonsterKind;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.engine.world.Shop;
import charnel.engine.world.Vault;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Fits a floor from another game to this one: its stairs, altars, shops and uniques become those that the seed gives. */
public final class ReturnedFloorFitter {
    private static final int FEWEST_PATHS = 24;
    private static final int SAFE_DISTANCE = 12;
    private static final List<Terrain> REPLACED =
            List.of(Terrain.STAIRS_UP, Terrain.STAIRS_DOWN, Terrain.ALTAR, Terrain.SHOP);
    private final FloorSpec floor;
    private final Level level;
    private final TerrainDraft draft;
    private final Rng rng;

    /** The level must be walled at its edge, and its vault, if it has one, sound. */
    public ReturnedFloorFitter(FloorSpec floor, Level level) {
        this.floor = floor;
        this.level = level;
        this.draft = new TerrainDraft(level.ground);
        this.rng = floor.rng("refit");
        Vault vault = level.vault;
        if (vault != null) {
            vault.inside.stream().filter(vault::seals).forEach(draft::shutAway);
            draft.fix(vault.gate);
        }
    }

    /** Digs whatever it takes to join every path outside the vault, and tells whether that left a floor to play on. */
    public boolean join() {
        return draft.countPaths() >= FEWEST_PATHS && Tunnels.join(draft, 0, rng);
    }

    /**
     * Nothing if there is no room for everything, or no place to arrive unseen.
     *
     * @param formerly where its stairs led in the other game
     * @param watchers tiles that must not be in sight of the arrival
     */
    public Optional<Floor> furnish(Map<Pos, String> formerly, List<Pos> watchers) {
        Map<Terrain, List<Pos>> old = new EnumMap<>(Terrain.class);
        REPLACED.forEach(terrain -> old.put(terrain, clear(terrain)));
        VacantTiles spots = new VacantTiles(level, draft, rng);
        Pos arrival = arrival(old.getOrDefault(Terrain.STAIRS_UP, List.of()), watchers, spots)
                .orElse(null);
        if (arrival == null) {
            return Optional.empty();
        }
        floor.above().ifPresent(place -> build(arrival, Terrain.STAIRS_UP, place.toString(), null));
        Level fresh = Floor.build(floor, false).level();
        for (Pos model : fresh.ground.find(terrain -> terrain != Terrain.STAIRS_UP && REPLACED.contains(terrain))) {
            Terrain terrain = fresh.ground.at(model);
            String subject = fresh.subjects.get(model);
            List<Pos> reusable = old.getOrDefault(terrain, List.of()).stream()
                    .filter(pos -> terrain != Terrain.STAIRS_DOWN || Objects.equals(subject, formerly.get(pos)))
                    .toList();
            Optional<Pos> site = site(reusable, arrival, spots);
            if (site.isEmpty()) {
                return Optional.empty();
            }
            build(site.get(), terrain, subject, fresh.shops.get(model));
        }
        return settleUniques(spots, arrival)
                ? Optional.of(new Floor(level, null, spots.takeRoomy().orElse(null), null))
                : Optional.empty();
    }

    /** Takes away all of one terrain, and gives those of its tiles that could be used again. */
    private List<Pos> clear(Terrain gone) {
        List<Pos> tiles = level.ground.find(terrain -> terrain == gone);
        tiles.forEach(pos -> level.ground.set(pos, Terrain.FLOOR));
        return tiles.stream().filter(draft::isFree).toList();
    }

    private Optional<Pos> arrival(List<Pos> oldUp, List<Pos> watchers, VacantTiles spots) {
        BitSet watched = new BitSet();
        watchers.forEach(watcher -> watched.or(TerrainQueries.sight(level.ground, watcher)));
        List<Pos> monsters =
                level.monsters().stream().map(monster -> monster.pos).toList();
        Predicate<Pos> unseen = pos -> !watched.get(level.size().index(pos));
        Predicate<Pos> calm = unseen.and(pos -> StairPlacer.isClearOf(watchers, pos, SAFE_DISTANCE)
                && StairPlacer.isClearOf(monsters, pos, FieldOfView.RADIUS / 2));
        return spots.take(calm.and(oldUp::contains))
                .or(() -> spots.takeRoomy(calm))
                .or(() -> spots.takeRoomy(unseen));
    }

    /** One of the old tiles if any is free, else a new one. */
    private Optional<Pos> site(List<Pos> old, Pos arrival, VacantTiles spots) {
        for (Pos pos : old) {
            Actor sleeper = level.monsterAt(pos);
            if (level.ground.at(pos) == Terrain.FLOOR && (sleeper == null || sleeper.bonesId == null)) {
                return Optional.of(pos);
            }
        }
        return spots.takePreferring(pos -> pos.distanceTo(arrival) > SAFE_DISTANCE);
    }

    private void build(Pos pos, Terrain terrain, @Nullable String subject, @Nullable Shop shop) {
        level.ground.set(pos, terrain);
        if (subject != null) {
            level.subjects.put(pos, subject);
        }
        if (shop != null) {
            level.shops.put(pos, shop);
        }
    }

    private boolean settleUniques(VacantTiles spots, Pos arrival) {
        MonsterPlacer monsterPlacer = new MonsterPlacer(floor, level, rng);
        BitSet inSight = TerrainQueries.sight(level.ground, arrival);
        for (MonsterKind unique : floor.uniques()) {
            if (!holds(unique)) {
                monsterPlacer.place(
                        List.of(unique), spots, pos -> !inSight.get(level.size().index(pos)));
            }
        }
        return floor.uniques().stream().allMatch(this::holds);
    }

    private boolean holds(MonsterKind kind) {
        return level.monsters().stream().anyMatch(monster -> monster.kind.equals(kind.id()));
    }
}
