package charnel.engine.mind;

import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.engine.measure.ActorNames;
import charnel.engine.measure.Delays;
import charnel.engine.measure.Hazards;
import charnel.engine.rules.Alerts;
import charnel.engine.rules.Melee;
import charnel.engine.rules.Movement;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Statuses;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.grid.Direction;
import charnel.grid.DistanceMap;
import charnel.grid.Line;
import charnel.grid.Pos;
import charnel.protocol.MonsterView;
import charnel.protocol.Report.Tone;
import charnel.text.Sentence;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** How monsters get about. Each step gives its delay, or nothing when there is no step to take. */
final class MonsterMovement {
    private static final int ROUTES_KEPT = 48;
    private static final int LONGEST_STROLL = 14;
    private static final int CLOSE_BEHIND = 2;
    private static final int SMASHING_ODDS = 3;
    private static final int SMASHING_NOISE = 6;
    private static final List<Stat> GAITS = List.of(Stat.OPENS_DOORS, Stat.FLYING, Stat.SWIMMING, Stat.AQUATIC);

    private final PlayContext play;

    /** Cached distance maps. Each depends on its key alone, so caching cannot change a game. */
    private final Map<Route, DistanceMap> routes = new HashMap<>();

    MonsterMovement(PlayContext play) {
        this.play = play;
    }

    OptionalInt toward(Actor monster, Pos goal) {
        if (monster.pos.equals(goal)) {
            return OptionalInt.empty();
        }
        Stats stats = play.stats(monster);
        Optional<Pos> straight = Line.clear(monster.pos, goal, 1, tile -> !crosses(stats, play.terrain(tile)))
                .map(line -> line.get(0))
                .filter(tile -> mayEnter(monster, tile));
        if (straight.isPresent()) {
            return step(monster, straight.get());
        }
        // Most ways are short, and flooding the whole floor for each would be the larger part of a turn.
        DistanceMap map = route(goal, stats, LONGEST_STROLL);
        if (!map.reaches(monster.pos) && monster.activity != MonsterView.Activity.WANDERING) {
            map = route(goal, stats, play.level().size().area());
        }
        // With no way there, it still presses as near as it can.
        ToIntFunction<Pos> remaining = map.reaches(monster.pos) ? map::at : goal::distanceTo;
        int here = remaining.applyAsInt(monster.pos);
        return best(
                monster,
                tile -> remaining.applyAsInt(tile) < here
                        || (remaining.applyAsInt(tile) == here
                                && tile.squaredDistanceTo(goal) < monster.pos.squaredDistanceTo(goal)),
                Comparator.comparingInt(remaining).thenComparingInt(goal::squaredDistanceTo));
    }

    OptionalInt away(Actor monster, Pos threat) {
        int here = monster.pos.squaredDistanceTo(threat);
        return best(
                monster,
                tile -> tile.squaredDistanceTo(threat) > here && play.actorAt(tile) == null,
                Comparator.comparingInt(tile -> -tile.squaredDistanceTo(threat)));
    }

    /** A step or a blow in any direction at all, at friend or foe. */
    int stumble(Actor monster) {
        List<Pos> around = monster.pos.neighbours().stream()
                .filter(tile -> !play.level().separates(monster.pos, tile))
                .toList();
        List<Pos> occupied =
                around.stream().filter(tile -> play.actorAt(tile) != null).toList();
        Optional<Pos> to =
                play.rng.pickAny(play.has(monster, Stat.FRENZIED) && !occupied.isEmpty() ? occupied : around);
        Actor other = to.map(play::actorAt).orElse(null);
        if (other != null) {
            Melee.attack(play, monster, other);
        } else if (isFree(monster)) {
            to.filter(tile -> play.hasRoom(tile, play.stats(monster)))
                    .ifPresent(tile -> Movement.moveTo(play, monster, tile));
        }
        return Delays.TURN;
    }

    private OptionalInt best(Actor monster, Predicate<Pos> wanted, Comparator<Pos> order) {
        Pos best = null;
        for (Direction direction : Direction.ALL) {
            Pos tile = monster.pos.plus(direction);
            if (wanted.test(tile) && (best == null || order.compare(tile, best) < 0) && mayEnter(monster, tile)) {
                best = tile;
            }
        }
        return best == null ? OptionalInt.empty() : step(monster, best);
    }

    private OptionalInt step(Actor monster, Pos to) {
        Actor unseen = play.actorAt(to);
        if (unseen != null) {
            Melee.attack(play, monster, unseen);
        } else if (!isFree(monster)) {
            return OptionalInt.empty();
        } else if (play.terrain(to) == Terrain.CLOSED_DOOR) {
            open(monster, to);
        } else {
            Movement.moveTo(play, monster, to);
            return OptionalInt.of(Delays.step(play.stats(monster), play.terrain(to)));
        }
        return OptionalInt.of(Delays.TURN);
    }

    /** A hunter may smash a door that the hero is close behind, so that shutting it buys a few turns and no more. */
    private void open(Actor monster, Pos door) {
        boolean smashed = monster.activity == MonsterView.Activity.HUNTING
                && !play.isOnHerosSide(monster)
                && door.distanceTo(play.hero.body.pos) <= CLOSE_BEHIND
                && play.rng.oneIn(SMASHING_ODDS);
        boolean seen = play.level().memory.sees(door);
        play.level().ground.set(door, smashed ? Terrain.FLOOR : Terrain.OPEN_DOOR);
        play.sight.refresh();
        if (smashed) {
            play.log.say(
                    Tone.DANGER,
                    Sentence.of("{subject} <smash> the door to splinters!", ActorNames.noun(play, monster)));
            Alerts.noise(play, door, SMASHING_NOISE);
        } else if (seen) {
            play.log.say(Tone.NEWS, "A door opens.");
        }
    }

    private boolean isFree(Actor monster) {
        Statuses.loosenGrips(play, monster);
        return !play.has(monster, Stat.STATIONARY) && !play.has(monster, Stat.HELD);
    }

    /** A hunter that walks into a foe it cannot see strikes it, so a foe's tile counts as open. */
    private boolean mayEnter(Actor monster, Pos tile) {
        if (!crosses(play.stats(monster), play.terrain(tile)) || play.level().separates(monster.pos, tile)) {
            return false;
        }
        Actor other = play.actorAt(tile);
        if (other != null) {
            return monster.activity == MonsterView.Activity.HUNTING && play.areFoes(monster, other);
        }
        boolean reckless = play.has(monster, Stat.MINDLESS)
                || Hazards.cloud(play, monster.pos, monster).isPresent();
        return reckless || Hazards.cloud(play, tile, monster).isEmpty();
    }

    /** Whether a body will enter this terrain. Monsters that can open doors also avoid traps. */
    private static boolean crosses(Stats stats, Terrain terrain) {
        boolean wary = stats.has(Stat.OPENS_DOORS);
        return terrain == Terrain.CLOSED_DOOR
                ? wary
                : terrain.holds(stats) && !(terrain == Terrain.TRAP && wary && !stats.has(Stat.FLYING));
    }

    private DistanceMap route(Pos goal, Stats stats, int limit) {
        Level level = play.level();
        if (routes.size() > ROUTES_KEPT) {
            routes.clear();
        }
        return routes.computeIfAbsent(
                new Route(level.place, level.ground.revision(), goal, gait(stats), limit), route -> {
                    Set<Terrain> open = EnumSet.allOf(Terrain.class);
                    open.removeIf(terrain -> !crosses(stats, terrain));
                    return DistanceMap.within(
                            limit, List.of(goal), level.size(), index -> open.contains(level.ground.at(index)));
                });
    }

    /** One bit for each stat that bears on where a body can go. */
    private static int gait(Stats stats) {
        int gait = 0;
        for (Stat stat : GAITS) {
            gait = gait * 2 + (stats.has(stat) ? 1 : 0);
        }
        return gait;
    }

    private record Route(Place place, int revision, Pos goal, int gait, int limit) {}
}
