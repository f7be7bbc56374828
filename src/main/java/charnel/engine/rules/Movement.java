package charnel.engine.rules;

import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.engine.measure.Hazards;
import charnel.engine.measure.Perception;
import charnel.engine.measure.PowerUse;
import charnel.engine.world.Actor;
import charnel.engine.world.Author;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.protocol.Report.Tone;
import charnel.text.English;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Putting actors on tiles, by foot or otherwise. Nothing here takes one across a vault's seal. */
public final class Movement {
    private static final int TELEPORT_DISTANCE = 10;
    private static final int TRAIL_TURNS = 4;

    private Movement() {}

    /** Moves an actor to a tile that has room for it, and springs what is there. */
    public static void moveTo(PlayContext play, Actor actor, Pos to) {
        moveTo(play, actor, to, null);
    }

    /** The same for a move that may be forced. Whoever forced it answers for a trap. */
    public static void moveTo(PlayContext play, Actor actor, Pos to, @Nullable Source forcedBy) {
        Pos from = actor.pos;
        actor.pos = to;
        if (actor.isHero()) {
            play.sight.refresh();
        } else {
            play.catalogue
                    .clouds()
                    .find(play.kind(actor).trail())
                    .ifPresent(trail -> Clouds.put(
                            play,
                            from,
                            trail,
                            TRAIL_TURNS,
                            play.rank(actor),
                            Source.of(play, actor, Source.Means.AFTERMATH)));
        }
        Statuses.loosenGrips(play, actor);
        if (play.terrain(to) == Terrain.TRAP && !play.has(actor, Stat.FLYING)) {
            spring(play, actor, forcedBy == null || forcedBy.actorId() == actor.id ? null : forcedBy.author());
        }
    }

    public static boolean canSwap(PlayContext play, Actor one, Actor other) {
        return play.terrain(one.pos).holds(play.stats(other))
                && play.terrain(other.pos).holds(play.stats(one))
                && !play.has(one, Stat.STATIONARY)
                && !play.has(other, Stat.STATIONARY)
                && !play.level().separates(one.pos, other.pos);
    }

    /** Whether magic can make two actors change places, from however far apart. */
    public static boolean canTranspose(PlayContext play, Actor user, Actor victim) {
        return canSwap(play, user, victim)
                && !play.has(victim, Stat.ANCHORED)
                && Placement.hasWayOut(play, user.pos).test(victim.pos)
                && Placement.hasWayOut(play, victim.pos).test(user.pos);
    }

    public static void swap(PlayContext play, Actor one, Actor other, @Nullable Source forcedBy) {
        Pos first = one.pos;
        Pos second = other.pos;
        other.pos = first;
        moveTo(play, one, second);
        moveTo(play, other, first, forcedBy);
    }

    /** A blink never maroons anyone on an island. The hero's own cannot ask first, so it shuns what a step would ask about. */
    public static void blink(PlayContext play, Actor actor, Source source) {
        List<Pos> landings = Placement.near(play, actor.pos, FieldOfView.RADIUS, play.stats(actor)).stream()
                .filter(Placement.hasWayOut(play, actor.pos))
                .filter(tile -> tile.distanceTo(actor.pos) > 1 && Perception.inLine(play, actor.pos, tile))
                .filter(tile -> !(actor.isHero() && source.isHero())
                        || Hazards.toAskAbout(play, tile).isEmpty())
                .toList();
        translocate(play, actor, landings, "{subject} <blink>.");
    }

    public static void teleport(PlayContext play, Actor actor) {
        translocate(
                play,
                actor,
                farFrom(play, actor, actor.pos),
                actor.isHero() ? "The world lurches, and you are elsewhere." : "{subject} <vanish>.");
    }

    /** The tiles that an actor could be teleported to: far from a point if any are, and never with no way out. */
    public static List<Pos> farFrom(PlayContext play, Actor actor, Pos point) {
        List<Pos> landings = Placement.reachable(play, actor.pos).stream()
                .filter(tile -> play.hasRoom(tile, play.stats(actor)))
                .toList();
        List<Pos> far = landings.stream()
                .filter(tile -> tile.distanceTo(point) >= TELEPORT_DISTANCE)
                .toList();
        return far.isEmpty() ? landings : far;
    }

    /** Brings an actor that can no longer be where it is to the nearest tile where it can. */
    public static void findFooting(PlayContext play, Actor actor) {
        if (!play.terrain(actor.pos).holds(play.stats(actor))) {
            Placement.nearest(play, actor.pos, play.stats(actor)).ifPresent(tile -> {
                play.log.tell(actor.isHero() ? Tone.NEWS : Tone.PLAIN, "{subject} <scramble> to safety.", actor);
                moveTo(play, actor, tile);
            });
        }
    }

    private static void translocate(PlayContext play, Actor actor, List<Pos> landings, String message) {
        if (play.has(actor, Stat.ANCHORED) || play.has(actor, Stat.STATIONARY) || landings.isEmpty()) {
            play.log.tell(Tone.PLAIN, "{subject} <flicker>, and <stay> put.", actor);
        } else {
            play.log.tell(actor.isHero() ? Tone.NEWS : Tone.PLAIN, message, actor);
            moveTo(play, actor, play.rng.pick(landings));
        }
    }

    private static void spring(PlayContext play, Actor actor, @Nullable Author pusher) {
        Pos pos = actor.pos;
        play.catalogue.traps().find(play.level().subjects.get(pos)).ifPresent(trap -> {
            play.log.tell(
                    actor.isHero() ? Tone.DANGER : Tone.PLAIN, "{subject} <set> off the " + trap.name() + "!", actor);
            String name = English.a(trap.name());
            play.follow(
                    pusher == null
                            ? Source.impersonal(pos, name)
                            : Source.bodiless(pos, name + " sprung by " + pusher.name(), true, pusher),
                    PowerUse.honed(trap.power(), play.danger()),
                    pos);
            if (trap.singleUse()) {
                play.level().ground.set(pos, Terrain.FLOOR);
                play.level().subjects.remove(pos);
            }
        });
    }
}
