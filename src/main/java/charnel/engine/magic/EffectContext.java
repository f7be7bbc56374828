package charnel.engine.magic;

import charnel.chance.Dice;
import charnel.engine.measure.PowerUse;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.grid.Pos;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The state of one use of a power, passed to each of its effects.
 *
 * @param victims those whom it has hit
 * @param choice what the hero chose, for an effect that asks
 */
record EffectContext(
        PlayContext play,
        Source source,
        PowerUse use,
        Pos target,
        List<Pos> area,
        List<Actor> victims,
        @Nullable Character choice) {
    int roll(Dice dice, int growth) {
        return dice.grown(growth, use.potency()).roll(play.rng);
    }

    /** The same use, once it is known where it fell and whom it hit. */
    EffectContext landed(List<Pos> tiles, List<Actor> hit) {
        return new EffectContext(play, source, use, target, tiles, hit, choice);
    }

    /** The user, if it is an actor and still alive. */
    Optional<Actor> user() {
        return Optional.ofNullable(source.actor()).filter(Actor::isAlive);
    }

    /** A {@link Sentence} opening about the power itself: "Your magic dart", "The bolt of fire". */
    String subject() {
        String noun = use.power().noun();
        String name = noun == null || noun.isEmpty() ? "attack" : noun;
        return (source.isHero() ? "Your " : "The ") + name;
    }
}
