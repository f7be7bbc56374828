package charnel.engine.magic;

import charnel.content.Effect;
import charnel.content.Power;
import charnel.content.Stat;
import charnel.content.Terrain;
import charnel.engine.measure.ItemNames;
import charnel.engine.rules.Clouds;
import charnel.engine.rules.Movement;
import charnel.engine.rules.Placement;
import charnel.engine.rules.Play;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Piles;
import charnel.grid.Direction;
import charnel.grid.Line;
import charnel.grid.Pos;
import charnel.protocol.Report.Tone;
import java.util.Comparator;
import java.util.List;

/** The effects that move bodies and items to a chosen place. */
final class Motion {
    private static final String STAYS = "{subject} <stay> put.";

    private Motion() {}

    static void leap(Working working) {
        working.user()
                .filter(user -> !working.area().isEmpty() && !user.pos.equals(working.target()))
                .ifPresent(user -> leap(working, user));
    }

    private static void leap(Working working, Actor user) {
        Play play = working.play();
        Pos aim = working.use().power().shape() == Power.Shape.SMITE
                ? working.target()
                : working.area().get(working.area().size() - 1);
        Placement.near(play, aim, 1, play.stats(user)).stream()
                .filter(tile -> !play.has(user, Stat.ANCHORED) && !play.level().separates(user.pos, tile))
                .filter(Placement.hasWayOut(play, user.pos))
                .min(Comparator.<Pos, Boolean>comparing(tile -> !tile.equals(aim))
                        .thenComparingInt(user.pos::squaredDistanceTo))
                .ifPresentOrElse(tile -> Movement.moveTo(play, user, tile), () -> stay(play, user));
    }

    /** A monster that pounces from where it stands has not failed, and its blow says enough. */
    private static void stay(Play play, Actor user) {
        if (user.isHero() || play.has(user, Stat.ANCHORED)) {
            play.log.tell(Tone.PLAIN, STAYS, user);
        }
    }

    static void swap(Working working, Actor victim) {
        working.user().filter(user -> user.id != victim.id).ifPresent(user -> swap(working.play(), user, victim));
    }

    private static void swap(Play play, Actor user, Actor victim) {
        if (Movement.canTranspose(play, user, victim)) {
            play.log.tell(
                    victim.isHero() ? Tone.DANGER : Tone.PLAIN,
                    "{subject} <change> places with {object}.",
                    user,
                    victim);
            Movement.swap(play, user, victim);
        } else {
            play.log.tell(Tone.PLAIN, STAYS, victim);
        }
    }

    static void push(Working working, Effect.Push effect, Actor victim) {
        Play play = working.play();
        Pos origin = working.source().origin();
        Pos away = origin.equals(victim.pos)
                ? victim.pos.plus(play.rng.pick(Direction.ALL))
                : victim.pos.plus(victim.pos.x() - origin.x(), victim.pos.y() - origin.y());
        List<Pos> slide = Line.through(
                        victim.pos, effect.tiles() > 0 ? away : origin, Math.abs(effect.tiles()), tile -> false)
                .stream()
                .takeWhile(tile ->
                        play.hasRoom(tile, play.stats(victim)) && !play.level().separates(victim.pos, tile))
                .takeWhile(tile -> working.source().lethal() || !isPerilous(play, tile, victim))
                .toList();
        if (!slide.isEmpty() && !play.has(victim, Stat.STATIONARY)) {
            play.log.tell(
                    victim.isHero() ? Tone.DANGER : Tone.PLAIN,
                    effect.tiles() > 0 ? "{subject} <are> driven back." : "{subject} <are> dragged closer.",
                    victim);
            Movement.moveTo(play, victim, slide.get(slide.size() - 1));
        } else if (working.source().means() == Source.Means.MAGIC) {
            play.log.tell(Tone.PLAIN, "{subject} <do> not budge.", victim);
        }
    }

    /** What may not kill may not shove its victim into something that can. */
    private static boolean isPerilous(Play play, Pos tile, Actor victim) {
        return play.terrain(tile) == Terrain.TRAP
                || Clouds.harmful(play, tile, victim).isPresent();
    }

    static void apport(Working working) {
        Play play = working.play();
        Piles piles = play.level().items;
        List<Item> pile = working.area().contains(working.target()) ? piles.at(working.target()) : List.of();
        if (pile.isEmpty()) {
            play.log.say(Tone.PLAIN, "There is nothing there to fetch.");
            return;
        }
        piles.set(working.target(), List.of());
        pile.forEach(item -> Placement.drop(play, working.source().origin(), item));
        play.log.say(
                Tone.PLAIN,
                (pile.size() == 1 ? ItemNames.of(play, pile.get(0)) + " lands" : "The pile lands") + " at your feet.");
    }
}
