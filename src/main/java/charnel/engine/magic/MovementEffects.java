package charnel.engine.magic;

import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.engine.measure.Hazards;
import charnel.engine.measure.ItemNames;
import charnel.engine.rules.Movement;
import charnel.engine.rules.Placement;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Piles;
import charnel.grid.Direction;
import charnel.grid.Line;
import charnel.grid.Pos;
import charnel.protocol.Report.Tone;
import java.util.List;

/** The effects that move bodies and items to a chosen place. */
final class MovementEffects {
    private static final String STAYS = "{subject} <stay> put.";

    private MovementEffects() {}

    static void leap(EffectContext context) {
        context.user()
                .filter(user -> !context.area().isEmpty() && !user.pos.equals(context.target()))
                .ifPresent(user -> leap(context, user));
    }

    private static void leap(EffectContext context, Actor user) {
        PlayContext play = context.play();
        Pos aim = context.use().power().shape() == Power.Shape.SMITE
                ? context.target()
                : context.area().get(context.area().size() - 1);
        Placement.near(play, aim, 1, play.stats(user)).stream()
                .filter(tile -> !play.has(user, Stat.ANCHORED) && !play.level().separates(user.pos, tile))
                .filter(Placement.hasWayOut(play, user.pos))
                .filter(user.isHero() ? Hazards.agreedLandings(play, context.use(), context.target()) : tile -> true)
                .min(Hazards.leapOrder(user.pos, aim))
                .ifPresentOrElse(tile -> Movement.moveTo(play, user, tile), () -> stay(play, user));
    }

    /** Reports a move that went nowhere. A monster that leaps in place still attacks, so it needs no message. */
    private static void stay(PlayContext play, Actor user) {
        if (user.isHero() || play.has(user, Stat.ANCHORED)) {
            play.log.tell(Tone.PLAIN, STAYS, user);
        }
    }

    static void swap(EffectContext context, Actor victim) {
        context.user().filter(user -> user.id != victim.id).ifPresent(user -> swap(context.play(), user, victim));
    }

    private static void swap(PlayContext play, Actor user, Actor victim) {
        if (Movement.canTranspose(play, user, victim)) {
            play.log.tell(
                    victim.isHero() ? Tone.DANGER : Tone.PLAIN,
                    "{subject} <change> places with {object}.",
                    user,
                    victim);
            Movement.swap(play, user, victim, Source.of(play, user, Source.Means.MAGIC));
        } else {
            play.log.tell(Tone.PLAIN, STAYS, victim);
        }
    }

    static void push(EffectContext context, Effect.Push effect, Actor victim) {
        PlayContext play = context.play();
        Pos origin = context.source().origin();
        Pos away = origin.equals(victim.pos)
                ? victim.pos.plus(play.rng.pick(Direction.ALL))
                : victim.pos.plus(victim.pos.x() - origin.x(), victim.pos.y() - origin.y());
        List<Pos> slide = Line.through(
                        victim.pos, effect.tiles() > 0 ? away : origin, Math.abs(effect.tiles()), tile -> false)
                .stream()
                .takeWhile(tile ->
                        play.hasRoom(tile, play.stats(victim)) && !play.level().separates(victim.pos, tile))
                .takeWhile(tile -> context.source().lethal() || !isPerilous(play, tile, victim))
                .toList();
        if (!slide.isEmpty() && !play.has(victim, Stat.STATIONARY)) {
            play.log.tell(
                    victim.isHero() ? Tone.DANGER : Tone.PLAIN,
                    effect.tiles() > 0 ? "{subject} <are> driven back." : "{subject} <are> dragged closer.",
                    victim);
            Movement.moveTo(play, victim, slide.get(slide.size() - 1), context.source());
        } else if (context.source().means() == Source.Means.MAGIC) {
            play.log.tell(Tone.PLAIN, "{subject} <do> not budge.", victim);
        }
    }

    /** Whether a tile has a trap or a harmful cloud. A source that may not kill never pushes a victim there. */
    private static boolean isPerilous(PlayContext play, Pos tile, Actor victim) {
        return play.terrain(tile) == Terrain.TRAP
                || Hazards.cloud(play, tile, victim).isPresent();
    }

    static void apport(EffectContext context) {
        PlayContext play = context.play();
        Piles piles = play.level().items;
        List<Item> pile = context.area().contains(context.target()) ? piles.at(context.target()) : List.of();
        if (pile.isEmpty()) {
            play.log.say(Tone.PLAIN, "There is nothing there to fetch.");
            return;
        }
        piles.set(context.target(), List.of());
        pile.forEach(item -> Placement.drop(play, context.source().origin(), item));
        play.log.say(
                Tone.PLAIN,
                (pile.size() == 1 ? ItemNames.of(play, pile.get(0)) + " lands" : "The pile lands") + " at your feet.");
    }
}
