package charnel.engine;

import charnel.bones.BonesSource;
import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.content.creature.Deed;
import charnel.content.floor.Branch;
import charnel.content.power.Status;
import charnel.content.power.Trigger;
import charnel.engine.action.Actions;
import charnel.engine.haunting.FloorEntry;
import charnel.engine.measure.Delays;
import charnel.engine.rules.Movement;
import charnel.engine.rules.Piety;
import charnel.engine.rules.Placement;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Statuses;
import charnel.engine.rules.Triggers;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.engine.world.Order;
import charnel.engine.world.World;
import charnel.grid.Pos;
import charnel.protocol.MonsterView;
import charnel.protocol.Report.Tone;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;

/** Takes the hero from one floor to another, with whatever follows. */
final class FloorChange {
    private static final int ALLY_LEASH = 2;
    private static final int FOLLOWING_ROOM = 2;

    private final PlayContext play;
    private final BonesSource bones;

    FloorChange(PlayContext play, BonesSource bones) {
        this.play = play;
        this.bones = bones;
    }

    void take(Place to) {
        World world = play.world;
        Place from = world.place;
        List<Actor> followers = depart(to);
        boolean firstVisit = !world.levels.containsKey(to);
        boolean newBranch =
                world.levels.keySet().stream().noneMatch(place -> place.branch().equals(to.branch()));
        if (firstVisit) {
            FloorEntry.enter(play.catalogue, world, to, bones);
        }
        world.place = to;
        land(from);
        resumeFloor(firstVisit);
        play.log.say(
                Tone.PLAIN,
                "You come to "
                        + (to.floor() == Place.ONLY_FLOOR
                                ? play.catalogue.branch(to).definite()
                                : to) + ".");
        if (newBranch) {
            play.log.say(Tone.NEWS, play.catalogue.branch(to).arrival());
            play.log.note("Entered " + play.catalogue.branch(to).definite());
        }
        if (firstVisit && play.level().returned != null) {
            play.log.say(Tone.GHOSTLY, "The whole floor is astir. Something has happened here.");
        }
        new Closures(play).arrive(firstVisit);
        if (firstVisit) {
            Heralds.omens(play);
            Piety.did(play, Deed.DESCEND);
        }
        Heralds.arrival(play, firstVisit);
        followers.forEach(follower -> follow(follower, from));
        Triggers.fireAtNearest(play, Trigger.Event.ARRIVE, false);
        Actions.lookDown(play);
    }

    private List<Actor> depart(Place to) {
        Level level = play.level();
        Actor hero = play.hero.body;
        level.leftAt = play.world.time;
        Statuses.endIf(play, hero, Status::grip);
        forgetGivers(hero);
        for (Actor monster : level.monsters()) {
            monster.windUp = null;
            // So that a ghost cannot be worn down by one who keeps slipping away up the stairs.
            if (monster.bonesId != null
                    && !monster.ally
                    && !level.isSealedIn(monster.pos)
                    && play.isBelow(50, monster)) {
                play.rng.pickAny(Movement.farFrom(play, monster, hero.pos)).ifPresent(tile -> monster.pos = tile);
            }
        }
        boolean sanctuary = play.catalogue.branch(to).role() == Branch.Role.SANCTUARY;
        return level.monsters().stream()
                .filter(monster -> follows(monster) && (monster.ally || !sanctuary))
                .toList();
    }

    /** A ghost never leaves its floor, and what was summoned cannot. */
    private boolean follows(Actor monster) {
        Pos hero = play.hero.body.pos;
        boolean keen = monster.activity == MonsterView.Activity.HUNTING
                && monster.pos.distanceTo(hero) <= (monster.ally ? ALLY_LEASH : 1);
        return keen
                && (monster.order == null || monster.order.kind() != Order.Kind.HOLD)
                && monster.bonesId == null
                && !monster.isSummoned()
                && !play.level().separates(hero, monster.pos)
                && !play.has(monster, Stat.STATIONARY)
                && !play.has(monster, Stat.PARALYSED)
                && !play.has(monster, Stat.HELD);
    }

    private void land(Place from) {
        Level level = play.level();
        List<Pos> stairs = level.ground.find(Terrain::isStairs);
        Pos landing = stairs.stream()
                .filter(tile -> from.toString().equals(level.subjects.get(tile)))
                .findFirst()
                .or(() -> stairs.stream()
                        .filter(tile -> level.ground.at(tile) == Terrain.STAIRS_UP)
                        .findFirst())
                .orElseGet(() -> FloorEntry.startingTile(level));
        play.hero.body.pos = landing;
        Actor squatter = level.monsterAt(landing);
        if (squatter != null) {
            Placement.nearest(play, landing, play.stats(squatter))
                    .ifPresentOrElse(tile -> squatter.pos = tile, () -> level.remove(squatter));
        }
    }

    /** A floor is frozen while the hero is away. This catches it up on the time that has passed. */
    private void resumeFloor(boolean firstVisit) {
        Level level = play.level();
        long now = play.world.time;
        int turns = firstVisit ? 0 : (int) ((now - level.leftAt) / Delays.TURN);
        level.clouds.values().removeIf(puff -> puff.turns() <= turns);
        level.clouds.replaceAll((pos, puff) -> puff.after(turns));
        play.sight.refresh();
        for (Actor monster : List.copyOf(level.monsters())) {
            monster.readyAt = now;
            if (monster.isSummoned() && monster.expiresAt <= now) {
                level.remove(monster);
            } else {
                Statuses.age(play, monster, turns);
                Scheduler.mend(play, monster, turns);
            }
        }
    }

    private void follow(Actor follower, Place from) {
        Placement.near(play, play.hero.body.pos, FOLLOWING_ROOM, play.stats(follower)).stream()
                .findFirst()
                .ifPresent(tile -> {
                    Objects.requireNonNull(play.world.levels.get(from)).remove(follower);
                    forgetGivers(follower);
                    follower.order = null;
                    follower.pos = tile;
                    Placement.bring(play, follower);
                    play.log.tell(follower.ally ? Tone.PLAIN : Tone.DANGER, "{subject} <follow> you.", follower);
                });
    }

    /** Forgets which monster gave each status, since monster ids are unique only within a floor. */
    private static void forgetGivers(Actor actor) {
        new LinkedHashMap<>(actor.statuses()).forEach((id, held) -> {
            if (held.giver() != Actor.HERO_ID) {
                actor.afflict(id, held.fromNobody());
            }
        });
    }
}
