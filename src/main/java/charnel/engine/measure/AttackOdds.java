package charnel.engine.measure;

import charnel.chance.Dice;
import charnel.content.basic.Element;
import charnel.content.basic.Stat;
import charnel.content.power.Attack;
import charnel.content.power.Cloud;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.engine.world.Actor;
import charnel.protocol.Forecast;
import charnel.protocol.Preview;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A dry run of a power on one victim, shared by the player's targeting and the monsters' choices. */
public final class AttackOdds {
    private AttackOdds() {}

    public static Preview.Odds of(GameState now, @Nullable Actor user, PowerUse use, Actor victim) {
        int max = 0;
        double mean = 0;
        Integer takesHold = null;
        for (Effect effect : use.power().effects()) {
            if (effect instanceof Effect.Damage damage) {
                Dice dice = damage.dice().grown(damage.growth(), use.potency());
                int percent = Chances.taken(now, damage.element(), victim);
                int ac = damage.ignoresAc() ? 0 : now.stats(victim).get(Stat.AC);
                max += dice.max() * percent / 100;
                mean += Chances.meanAfterArmour(Math.max(1, (int) (2 * dice.mean()) - 1), ac) * percent / 100;
            } else if (effect instanceof Effect.Torment && now.stats(victim).isLiving()) {
                max += victim.hp / 2;
                mean += victim.hp / 2.0;
            } else if (effect instanceof Effect.Strike && user != null) {
                Forecast.Blows blows = blows(now, user, AttackProfile.of(now, user), victim);
                max += blows.maxDamage();
                mean += blows.meanPerTurn();
            } else if (effect instanceof Effect.Afflict afflict && takesHold == null) {
                takesHold = Chances.affliction(now, afflict, use.potency(), victim);
            }
        }
        int unblocked =
                use.power().shape() == Power.Shape.DART && use.accuracy() > 0 ? 100 - Chances.block(now, victim) : 100;
        int hit = Chances.power(now, use.accuracy(), victim)
                * unblocked
                * Chances.contact(now, use.power(), victim)
                / 10_000;
        return new Preview.Odds(victim.id, hit, max, mean, takesHold, isImmune(now, use.power(), victim));
    }

    private static boolean isImmune(GameState now, Power power, Actor victim) {
        return !power.effects().isEmpty()
                && power.effects().stream().allMatch(effect -> isInjury(now, effect) && !harms(now, effect, victim));
    }

    private static boolean isInjury(GameState now, Effect effect) {
        return effect instanceof Effect.Damage
                || effect instanceof Effect.Torment
                || (effect instanceof Effect.Afflict afflict
                        && now.catalogue.statuses().get(afflict.status()).harmful());
    }

    /** What an attacker's plain attack would do. */
    public static Forecast.Blows blows(GameState now, Actor attacker, AttackProfile arms, Actor victim) {
        int hit = Chances.blow(now, attacker, arms.toHit(), victim) * (100 - Chances.block(now, victim)) / 100;
        int ac = now.stats(victim).get(Stat.AC);
        int max = 0;
        double mean = 0;
        for (Attack blow : arms.blows()) {
            int percent = 100 + brandPercent(now, blow, victim);
            max += blow.damage() * percent / 100 + extraDamage(now, attacker, blow, victim);
            mean += Chances.meanAfterArmour(blow.damage(), ac) * percent / 100;
        }
        for (Attack extra : arms.extras()) {
            mean += Chances.meanAfterArmour(extra.damage(), ac) / 2;
        }
        return new Forecast.Blows(
                hit, max, mean * hit / 100 * Delays.TURN / Delays.of(arms.delay(), now.stats(attacker)));
    }

    /** Whether a power would do a victim any ill. */
    public static boolean harms(GameState now, Power power, Actor victim) {
        return power.effects().stream().anyMatch(effect -> harms(now, effect, victim));
    }

    public static boolean harms(GameState now, Cloud cloud, Actor victim) {
        // A cloud that makes clouds is judged by its other effects, so that this cannot go round for ever.
        return cloud.effects().stream()
                .anyMatch(effect -> !(effect instanceof Effect.MakeCloud) && harms(now, effect, victim));
    }

    public static boolean harms(GameState now, Effect effect, Actor victim) {
        if (effect instanceof Effect.Damage damage) {
            return Chances.taken(now, damage.element(), victim) > 0;
        }
        if (effect instanceof Effect.Afflict afflict) {
            return now.catalogue.statuses().get(afflict.status()).harmful()
                    && Chances.affliction(now, afflict, 0, victim) > 0;
        }
        if (effect instanceof Effect.MakeCloud cloud) {
            return harms(now, now.catalogue.clouds().get(cloud.cloud()), victim);
        }
        if (effect instanceof Effect.Torment) {
            return now.stats(victim).isLiving();
        }
        return effect instanceof Effect.Strike || effect instanceof Effect.Flash || effect instanceof Effect.Perish;
    }

    private static int brandPercent(GameState now, Attack blow, Actor victim) {
        return now.catalogue
                .brands()
                .find(blow.brand())
                .map(brand -> {
                    Element element = brand.element();
                    return element == null ? 0 : brand.extraPercent() * Chances.taken(now, element, victim) / 100;
                })
                .orElse(0);
    }

    /** The most that the effects riding on a blow can add. */
    private static int extraDamage(GameState now, Actor attacker, Attack blow, Actor victim) {
        List<Effect> riders = new ArrayList<>(blow.effects());
        now.catalogue.brands().find(blow.brand()).ifPresent(brand -> riders.addAll(brand.effects()));
        return riders.isEmpty()
                ? 0
                : of(now, null, PowerUse.exact(Power.direct(riders, ""), now.rank(attacker)), victim)
                        .maxDamage();
    }
}
