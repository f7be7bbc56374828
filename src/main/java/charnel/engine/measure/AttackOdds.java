package charnel.engine.measure;

import charnel.content.basic.Element;
import charnel.content.power.Attack;
import charnel.content.power.Brand;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.engine.world.Actor;
import charnel.judge.EffectJudge;
import charnel.judge.Impact;
import charnel.judge.Purpose;
import charnel.protocol.Forecast;
import charnel.protocol.Preview;
import java.util.List;

/** What a blow or a power would do to one victim, with its chance to hit. Targeting and the forecast show these. */
public final class AttackOdds {
    private AttackOdds() {}

    public static Preview.Odds of(GameState now, Actor user, PowerUse use, Actor victim) {
        int max = 0;
        double mean = 0;
        Integer takesHold = null;
        boolean immune = !use.power().effects().isEmpty();
        for (Impact impact : now.judge(use.potency(), victim).of(use.power().effects())) {
            max += impact.maxDamage();
            mean += impact.damage();
            immune &= impact.purpose() == Purpose.ATTACK && !impact.applies() && impact.cloud() == null;
            if (impact.blow()) {
                Forecast.Blows blows = blows(now, user, AttackProfile.of(now, user), victim);
                max += blows.maxDamage();
                mean += blows.meanPerAttack();
            }
            if (takesHold == null && impact.dose() != null) {
                takesHold = impact.dose().percent();
            }
        }
        int unblocked =
                use.power().shape() == Power.Shape.DART && use.accuracy() > 0 ? 100 - Chances.block(now, victim) : 100;
        int hit = Chances.power(now, use.accuracy(), victim)
                * unblocked
                * Chances.contact(now, use.power(), victim)
                / 10_000;
        return new Preview.Odds(victim.id, hit, max, mean, takesHold, immune);
    }

    /** What an attacker's plain attack would do. */
    public static Forecast.Blows blows(GameState now, Actor attacker, AttackProfile arms, Actor victim) {
        EffectJudge judge = now.judge(now.rank(attacker), victim);
        int hit = Chances.blow(now, attacker, arms.toHit(), victim) * (100 - Chances.block(now, victim)) / 100;
        int max = 0;
        double mean = 0;
        for (Attack blow : arms.blows()) {
            max += most(judge, blow);
            mean += mean(judge, blow);
        }
        for (Attack extra : arms.extras()) {
            mean += mean(judge, extra) / 2;
        }
        double perAttack = mean * hit / 100;
        return new Forecast.Blows(
                hit, max, perAttack, perAttack * Delays.TURN / Delays.of(arms.delay(), now.stats(attacker)));
    }

    public static boolean harms(GameState now, Power power, Actor victim) {
        return now.judge(0, victim).harms(power.effects());
    }

    private static double mean(EffectJudge judge, Attack blow) {
        Brand brand = judge.catalogue().brands().find(blow.brand()).orElse(null);
        double struck = judge.body().meanDamage(blow.dice(), Element.PHYSICAL, false);
        double riders = judge.damage(blow.effects()) * share(blow.chance());
        return brand == null
                ? struck + riders
                : struck * (100 + brandPercent(judge, brand)) / 100
                        + riders
                        + judge.damage(brand.effects()) * share(brand.chance());
    }

    private static int most(EffectJudge judge, Attack blow) {
        Brand brand = judge.catalogue().brands().find(blow.brand()).orElse(null);
        int riders = most(judge, blow.effects());
        return brand == null
                ? blow.damage() + riders
                : blow.damage() * (100 + brandPercent(judge, brand)) / 100 + riders + most(judge, brand.effects());
    }

    private static int most(EffectJudge judge, List<Effect> effects) {
        int most = 0;
        for (Effect effect : effects) {
            most += judge.of(effect).maxDamage();
        }
        return most;
    }

    private static int brandPercent(EffectJudge judge, Brand brand) {
        Element element = brand.element();
        return element == null ? 0 : brand.extraPercent() * judge.body().taken(element) / 100;
    }

    /** In data, a chance of 0 is always. */
    private static double share(int chance) {
        return chance == 0 ? 1 : chance / 100.0;
    }
}
