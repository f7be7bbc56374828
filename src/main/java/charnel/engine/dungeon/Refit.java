package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.MonsterKind;
import charnel.content.Place;
import charnel.content.Terrain;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.engine.world.Shop;
import charnel.engine.world.Vault;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** Fits a floor from another game to this one: its stairs, altars, shops and uniques become those that the seed gives. */
public final class Refit {
    private static final int FEWEST_PATHS = 24;
    private static final int SAFE_DISTANCE = 12;
    private final Commission floor;
    private final Level level;
    private final Canvas canvas;
    private final Rng rng;

    /** The level must be walled at its edge, and its vault, if it has one, sound. */
    public Refit(Commission floor, Level level) {
        this.floor = floor;
        this.level = level;
        this.canvas = new Canvas(level.ground);
        this.rng = floor.rng("refit");
        Vault vault = level.vault;
        if (vault != null) {
            vault.inside.stream().filter(vault::seals).forEach(canvas::shutAway);
            canvas.fix(vault.gate);
        }
    }

    /** Digs whatever it takes to join every path outside the vault, and tells whether that left a floor to play on. */
    public boolean join() {
        return canvas.countPaths() >= FEWEST_PATHS && Tunnels.join(canvas, 0, rng);
    }

    /**
     * Nothing if there is no room for everything, or no place to arrive unseen.
     *
     * @param formerly what stairs led to and whose altars were, in the other game
     * @param watchers tiles that must not be in sight of the arrival
     */
    public Optional<Floor> furnish(Map<Pos, String> formerly, List<Pos> watchers) {
        Level fresh = Floor.build(floor, false).level();
        List<Pos> oldUp = clear(Terrain.STAIRS_UP);
        List<Pos> oldDown = clear(Terrain.STAIRS_DOWN);
        List<Pos> oldAltars = clear(Terrain.ALTAR);
        List<Pos> oldShops = clear(Terrain.SHOP);
        Spots spots = new Spots(level, canvas, rng);
        Optional<Pos> arrival = arrival(oldUp, watchers, spots);
        if (arrival.isEmpty()) {
            return Optional.empty();
        }
        floor.above().ifPresent(place -> build(arrival.get(), Terrain.STAIRS_UP, place.toString()));
        boolean fits = true;
        for (Place place : floor.below()) {
            List<Pos> same = oldDown.stream()
                    .filter(pos -> place.toString().equals(formerly.get(pos)))
                    .toList();
            fits &= site(same, arrival.get(), spots)
                    .map(pos -> build(pos, Terrain.STAIRS_DOWN, place.toString()))
                    .isPresent();
        }
        for (Pos altar : fresh.ground.find(terrain -> terrain == Terrain.ALTAR)) {
            String god = Objects.requireNonNull(fresh.subjects.get(altar));
            fits &= site(oldAltars, arrival.get(), spots)
                    .map(pos -> build(pos, Terrain.ALTAR, god))
                    .isPresent();
        }
        for (Shop shop : fresh.shops.values()) {
            site(oldShops, arrival.get(), spots).ifPresent(pos -> {
                level.ground.set(pos, Terrain.SHOP);
                level.shops.put(pos, shop);
            });
        }
        fits &= settleUniques(spots, arrival.get());
        return fits ? Optional.of(new Floor(level, null, spots.takeRoomy().orElse(null), null)) : Optional.empty();
    }

    /** Takes away all of one terrain, and gives those of its tiles that could be used again. */
    private List<Pos> clear(Terrain gone) {
        List<Pos> tiles = level.ground.find(terrain -> terrain == gone);
        tiles.forEach(pos -> level.ground.set(pos, Terrain.FLOOR));
        return tiles.stream().filter(canvas::isFree).toList();
    }

    private Optional<Pos> arrival(List<Pos> oldUp, List<Pos> watchers, Spots spots) {
        BitSet watched = new BitSet();
        watchers.forEach(watcher -> watched.or(Survey.sight(level.ground, watcher)));
        List<Pos> monsters =
                level.monsters().stream().map(monster -> monster.pos).toList();
        Predicate<Pos> unseen = pos -> !watched.get(level.size().index(pos));
        Predicate<Pos> calm = unseen.and(pos -> Stairs.isClearOf(watchers, pos, SAFE_DISTANCE)
                && Stairs.isClearOf(monsters, pos, FieldOfView.RADIUS / 2));
        return spots.take(calm.and(oldUp::contains))
                .or(() -> spots.takeRoomy(calm))
                .or(() -> spots.takeRoomy(unseen));
    }

    /** One of the old tiles if any is free, else a new one. */
    private Optional<Pos> site(List<Pos> old, Pos arrival, Spots spots) {
        for (Pos pos : old) {
            Actor sleeper = level.monsterAt(pos);
            if (level.ground.at(pos) == Terrain.FLOOR && (sleeper == null || sleeper.bonesId == null)) {
                return Optional.of(pos);
            }
        }
        return spots.takePreferring(pos -> pos.distanceTo(arrival) > SAFE_DISTANCE);
    }

    private Pos build(Pos pos, Terrain terrain, String subject) {
        level.ground.set(pos, terrain);
        level.subjects.put(pos, subject);
        return pos;
    }

    private boolean settleUniques(Spots spots, Pos arrival) {
        Population population = new Population(floor, level, rng);
        BitSet inSight = Survey.sight(level.ground, arrival);
        for (MonsterKind unique : floor.uniques()) {
            if (!holds(unique)) {
                population.place(
                        List.of(unique), spots, pos -> !inSight.get(level.size().index(pos)));
            }
        }
        return floor.uniques().stream().allMatch(this::holds);
    }

    private boolean holds(MonsterKind kind) {
        return level.monsters().stream().anyMatch(monster -> monster.kind.equals(kind.id()));
    }
}
