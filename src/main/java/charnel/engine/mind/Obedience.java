package charnel.engine.mind;

import charnel.engine.measure.Delays;
import charnel.engine.measure.Perception;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Actor;
import charnel.engine.world.Order;
import charnel.grid.Pos;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.ToIntBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * One turn of an ally that has an order.
 *
 * @param fight closes with a foe and fights it, and gives the delay
 * @param strike attacks a foe without a step, if it can
 */
record Obedience(
        PlayContext play,
        MonsterMovement movement,
        ToIntBiFunction<Actor, Actor> fight,
        BiConsumer<Actor, Actor> strike) {
    /** How near the hero an ally keeps. */
    static final int HEEL = 2;

    /** Gives the turn's delay. An order that has run its course is dropped, and gives nothing. */
    OptionalInt act(Actor ally, Order order, @Nullable Actor nearest) {
        OptionalInt delay = !play.isOnHerosSide(ally)
                ? OptionalInt.empty()
                : switch (order.kind()) {
                    case ATTACK -> attack(ally, play.actor(order.target()));
                    case FOLLOW -> follow(ally, nearest);
                    case HOLD -> goOrStand(ally, Objects.requireNonNullElse(order.post(), ally.pos), nearest);
                };
        if (delay.isEmpty()) {
            ally.order = null;
        }
        return delay;
    }

    /** It lasts while the foe lives, and the ally or the hero can see it. */
    private OptionalInt attack(Actor ally, @Nullable Actor foe) {
        if (foe == null
                || !foe.isAlive()
                || !play.areFoes(ally, foe)
                || play.level().separates(ally.pos, foe.pos)) {
            return OptionalInt.empty();
        }
        if (Perception.sees(play, ally, foe)) {
            return OptionalInt.of(fight.applyAsInt(ally, foe));
        }
        return Perception.heroSees(play, foe) ? goOrStand(ally, foe.pos, null) : OptionalInt.empty();
    }

    /** It lasts until the ally is at heel with no foe in sight, so that the next fight needs no new order. */
    private OptionalInt follow(Actor ally, @Nullable Actor nearest) {
        Pos hero = play.hero.body.pos;
        if (ally.pos.distanceTo(hero) > HEEL || !Perception.inLine(play, ally.pos, hero)) {
            return goOrStand(ally, hero, nearest);
        }
        return nearest == null ? OptionalInt.empty() : goOrStand(ally, ally.pos, nearest);
    }

    /** Heads for a tile. It fights only once it is there or can get no nearer, and then gives no chase. */
    private OptionalInt goOrStand(Actor ally, Pos tile, @Nullable Actor nearest) {
        OptionalInt step = movement.toward(ally, tile);
        if (step.isEmpty() && nearest != null) {
            strike.accept(ally, nearest);
        }
        return OptionalInt.of(step.orElse(Delays.TURN));
    }
}
