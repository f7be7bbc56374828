package charnel.bot.dead;

import charnel.bones.Inherited;
import charnel.bot.sense.BotContext;
import charnel.bot.sense.FightingStyle;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.basic.Stats;
import charnel.content.dead.Bequest;
import charnel.content.power.Power;
import charnel.content.power.Trigger;
import charnel.judge.Body;
import charnel.judge.EffectJudge;
import charnel.judge.Impact;
import charnel.judge.StatWorth;
import java.util.List;

/** What a bequest and its burden are worth to the hero, in points of AC. */
final class BequestWorth {
    /** The points of AC that are worth as much as a whole life's hit points in each hard fight. */
    private static final double WHOLE_HEALTH = 20;

    private static final double TURNS_OF_A_FIGHT = 12;

    /** Judging is rough, so a bequest counts for this much before it is judged, and differences are flattened. */
    private static final double HOPE = 3;

    private BequestWorth() {}

    static double of(BotContext now, Inherited inherited) {
        Catalogue catalogue = now.view().catalogue();
        double gift = catalogue
                .bequests()
                .find(inherited.bequest())
                .map(bequest -> gift(now, inherited, bequest))
                .orElse(0.0);
        boolean borne = now.hero().bequests().stream()
                .anyMatch(held -> !held.equals(inherited) && held.burden().equals(inherited.burden()));
        double burden = catalogue
                .burdens()
                .find(inherited.burden())
                .map(kind -> passive(now, kind.stats(), kind.triggers()))
                .orElse(0.0);
        double taste =
                0.6 + Rng.stream(now.personality().taste(), inherited.bequest()).below(80) / 100.0;
        return gift * taste + (borne ? 0 : flattened(burden));
    }

    private static double gift(BotContext now, Inherited inherited, Bequest bequest) {
        Catalogue catalogue = now.view().catalogue();
        int xl = now.hero().xl();
        double worth = passive(now, bequest.stats(), bequest.triggers());
        worth += catalogue
                .abilities()
                .find(bequest.ability())
                .map(ability -> active(now, ability.power(), xl, Bequest.cooldown(ability)))
                .orElse(0.0);
        worth += catalogue
                .spells()
                .find(inherited.spell())
                .map(spell -> active(now, spell.power(), Bequest.potency(spell, xl), Bequest.cooldown(spell)))
                .orElse(0.0);
        if (inherited.item() != null) {
            double gain = now.itemValues().gainFromHeirloom(inherited);
            // Its rule holds only while it is wielded.
            return gain <= 0 ? 0 : HOPE + flattened(worth + gain);
        }
        return HOPE + flattened(worth);
    }

    private static double flattened(double worth) {
        return Math.signum(worth) * Math.log1p(Math.abs(worth));
    }

    private static double passive(BotContext now, Stats stats, List<Trigger> triggers) {
        double worth = StatWorth.of(stats, now.style() == FightingStyle.MAGE);
        for (Trigger trigger : triggers) {
            double chances = inAFight(now, trigger.on()) * (trigger.element() == null ? 1 : 0.2);
            double uses = Math.min(
                    chances * (trigger.chance() == 0 ? 1 : trigger.chance() / 100.0),
                    1 + TURNS_OF_A_FIGHT / (1 + trigger.cooldown()));
            worth += uses * oneUse(now, trigger.power(), now.hero().xl());
        }
        return worth;
    }

    /** Nothing for a power that no tactic would use. */
    private static double active(BotContext now, Power power, int potency, int cooldown) {
        return now.usables().purposes(power).isEmpty()
                ? -HOPE
                : oneUse(now, power, potency) * Math.min(2, 0.5 + TURNS_OF_A_FIGHT / (1 + cooldown));
    }

    private static double oneUse(BotContext now, Power power, int potency) {
        EffectJudge onHero = now.judgeOnHero(potency);
        double worth = onHero.of(power.onUser()).stream()
                .mapToDouble(impact -> toBearer(now, impact))
                .sum();
        if (power.shape() == Power.Shape.SELF) {
            return worth
                    + onHero.of(power.effects()).stream()
                            .mapToDouble(impact -> toBearer(now, impact))
                            .sum();
        }
        return worth
                + new EffectJudge(now.view().catalogue(), potency, Body.PLAIN)
                        .of(power.effects()).stream()
                                .mapToDouble(impact -> impact.harms()
                                        ? harm(now, impact) * (1 + power.radius() / 3.0)
                                        : toBearer(now, impact))
                                .sum();
    }

    private static double toBearer(BotContext now, Impact impact) {
        Impact.Dose dose = impact.dose();
        return switch (impact.purpose()) {
            case ATTACK -> impact.applies() ? -harm(now, impact) : 0;
            case HEAL -> WHOLE_HEALTH * impact.healing() / now.hero().maxHp();
            case EMPOWER ->
                dose == null
                        ? 0
                        : StatWorth.of(dose.status().stats(), now.style() == FightingStyle.MAGE)
                                * Math.min(1, dose.turns() / TURNS_OF_A_FIGHT);
            case SUMMON, RAISE -> 4;
            case BLINK, TELEPORT, CURE, PUSH, CONCEAL -> 1;
            case RESTORE_MAGIC -> now.style() == FightingStyle.MAGE ? 1.5 : 0;
            case ROUSE -> -0.5;
            default -> 0;
        };
    }

    private static double harm(BotContext now, Impact impact) {
        Impact.Dose dose = impact.dose();
        double damage = impact.damage() + (impact.blow() ? now.hero().offence().maxDamage() / 3.0 : 0);
        return WHOLE_HEALTH * damage / now.hero().maxHp() / 2
                + (dose == null ? 0 : Math.min(dose.turns(), 5) * dose.percent() / 250)
                + (impact.cloud() == null ? 0 : 1);
    }

    /** About how often an event comes in one hard fight. */
    private static double inAFight(BotContext now, Trigger.Event event) {
        boolean mage = now.style() == FightingStyle.MAGE;
        return switch (event) {
            case HIT -> mage ? 2 : 7;
            case MISS -> mage ? 1 : 2;
            case CAST -> mage ? 6 : 0;
            case DODGE, HURT -> 4;
            case KILL, SIGHT, STEP, WAIT -> 2;
            case SHOT -> 1;
            case WEAKENED, AFFLICTED, DRINK, READ -> 0.5;
            case ARRIVE -> 0.2;
        };
    }
}
