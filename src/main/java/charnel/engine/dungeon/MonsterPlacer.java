package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.content.creature.MonsterKind;
import charnel.content.floor.Drawing;
import charnel.content.floor.Mark;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.grid.DistanceMap;
import charnel.grid.Pos;
import charnel.protocol.MonsterView;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Puts monsters on a floor. */
final class MonsterPlacer {
    private static final int BAND_SPREAD = 3;
    private static final int DRAWS = 80;
    private static final int ELBOW_ROOM = 4;
    /** How far a band may take a floor past its count. */
    private static final int OVERFLOW = 2;

    private final FloorSpec floor;
    private final Level level;
    private final Rng rng;
    private final Map<Place, List<MonsterKind>> natives = new HashMap<>();

    MonsterPlacer(FloorSpec floor, Level level, Rng rng) {
        this.floor = floor;
        this.level = level;
        this.rng = rng;
    }

    /** No monster starts in sight of where the hero arrives, unless a set piece places it. */
    void settle(List<Drawing> pieces, VacantTiles spots, Pos arrival) {
        BitSet inSight = TerrainQueries.sight(level.ground, arrival);
        Predicate<Pos> hidden = pos -> !inSight.get(level.size().index(pos)) && pos.distanceTo(arrival) > ELBOW_ROOM;
        for (Drawing piece : pieces) {
            piece.marks().forEach((pos, mark) -> {
                if (mark.monster() != null || hidden.test(pos)) {
                    post(pos, mark);
                }
            });
        }
        // Set pieces bring their own fights, and half of those come out of the floor's count.
        int wanted = level.monsters().size() / 2
                + floor.design().monsters().roll(rng)
                + floor.design().moreMonsters()
                        * (floor.place().number() - 1)
                        / Math.max(1, floor.branch().floors() - 1);
        for (int draw = 0; draw < DRAWS && level.monsters().size() < wanted; draw++) {
            Optional<List<MonsterKind>> band =
                    nativeOf(floor.place(), kind -> true).map(this::band);
            if (band.isPresent() && level.monsters().size() + band.get().size() <= wanted + OVERFLOW) {
                place(band.get(), spots, hidden);
            }
        }
        for (MonsterKind unique : floor.uniques()) {
            place(band(unique), spots, hidden);
        }
    }

    /** Places the monster or guard that a layout's mark asks for, asleep. */
    void post(Pos pos, Mark mark) {
        String named = mark.monster();
        if (named != null) {
            level.add(Actor.of(floor.catalogue().monsters().get(named), pos));
        } else if (mark.occupant() == Mark.Occupant.GUARD) {
            guard(mark.tougher(), mark.ground()).ifPresent(kind -> level.add(Actor.of(kind, pos)));
        }
    }

    /**
     * A monster from deeper in the branch. For each floor past the branch's end, it draws again and keeps the stronger.
     */
    private Optional<MonsterKind> guard(int tougher, Terrain terrain) {
        int wanted = floor.place().number() + tougher;
        Place home = floor.branch().place(Math.min(wanted, floor.branch().floors()));
        List<MonsterKind> drawn = new ArrayList<>();
        for (int i = home.number(); i <= wanted; i++) {
            nativeOf(
                            home,
                            kind -> terrain.holds(kind.stats())
                                    && !kind.stats().has(Stat.INVISIBLE)
                                    && !kind.stats().has(Stat.STATIONARY))
                    .ifPresent(drawn::add);
        }
        return drawn.stream().max(Comparator.comparingInt(MonsterKind::hitDice));
    }

    private Optional<MonsterKind> nativeOf(Place place, Predicate<MonsterKind> fit) {
        return rng.weighted(
                natives.computeIfAbsent(place, this::livingAt), kind -> fit.test(kind) ? kind.frequencyAt(place) : 0);
    }

    private List<MonsterKind> livingAt(Place place) {
        return floor.catalogue().monsters().all().stream()
                .filter(kind -> !kind.unique() && kind.frequencyAt(place) > 0)
                .toList();
    }

    /** A leader, then its followers. */
    private List<MonsterKind> band(MonsterKind leader) {
        List<MonsterKind> band = new ArrayList<>(List.of(leader));
        for (MonsterKind.Follower follower : leader.band()) {
            band.addAll(Collections.nCopies(
                    follower.count().roll(rng), floor.catalogue().monsters().get(follower.monster())));
        }
        return band;
    }

    /** Places a band together on tiles that are allowed, and away from other bands where there is room. */
    void place(List<MonsterKind> band, VacantTiles spots, Predicate<Pos> allowed) {
        MonsterKind leader = band.get(0);
        List<Pos> others = level.monsters().stream().map(monster -> monster.pos).toList();
        Predicate<Pos> fit = pos -> suits(leader, pos, spots) && allowed.test(pos);
        Optional<Pos> lair = spots.take(fit.and(pos -> StairPlacer.isClearOf(others, pos, ELBOW_ROOM)))
                .or(() -> spots.take(fit));
        if (lair.isEmpty()) {
            return;
        }
        boolean roaming =
                rng.percent(floor.design().wanderingPercent()) && leader.tactics() != MonsterKind.Tactics.AMBUSH;
        add(leader, lair.get(), roaming);
        if (band.size() > 1) {
            DistanceMap near = DistanceMap.within(
                    BAND_SPREAD,
                    List.of(lair.get()),
                    level.size(),
                    index -> !level.ground.at(index).blocksShots());
            for (MonsterKind follower : band.subList(1, band.size())) {
                spots.take(pos -> near.reaches(pos) && suits(follower, pos, spots) && allowed.test(pos))
                        .ifPresent(pos -> add(follower, pos, roaming));
            }
        }
    }

    private boolean suits(MonsterKind kind, Pos pos, VacantTiles spots) {
        Terrain terrain = level.ground.at(pos);
        Stats body = kind.stats();
        // Something asleep out in the deep could be neither fought nor ignored, so swimmers keep to the shore.
        boolean byTheShore =
                body.has(Stat.AQUATIC) ? TerrainQueries.pathsAround(level.ground, pos) > 0 : terrain.isPath();
        boolean atHome = !terrain.isWater() || (byTheShore && (body.has(Stat.AQUATIC) || body.has(Stat.SWIMMING)));
        return atHome && terrain.holds(body) && (!body.has(Stat.STATIONARY) || spots.isRoomy(pos));
    }

    private void add(MonsterKind kind, Pos pos, boolean roaming) {
        Actor monster = Actor.of(kind, pos);
        monster.activity = roaming ? MonsterView.Activity.WANDERING : MonsterView.Activity.ASLEEP;
        level.add(monster);
    }
}
