package charnel.bot.sense;

import charnel.content.Catalogue;
import charnel.content.basic.Stats;
import charnel.content.power.Power;
import charnel.content.power.Trigger;
import charnel.judge.Body;
import charnel.judge.EffectJudge;
import charnel.judge.Impact;
import charnel.judge.StatWorth;
import charnel.protocol.HeroView;
import java.util.List;

/** What powers and triggers are worth to a hero with these numbers, in points of AC. */
public record PowerWorth(Catalogue catalogue, boolean mage, int xl, Body body, int maxHp, int maxDamage) {
    /** The points of AC that are worth as much as a whole life's hit points in each hard fight. */
    private static final double WHOLE_HEALTH = 20;

    private static final double TURNS_OF_A_FIGHT = 12;

    public static PowerWorth toHero(BotContext now) {
        HeroView hero = now.hero();
        return new PowerWorth(
                now.view().catalogue(),
                now.style() == FightingStyle.MAGE,
                hero.xl(),
                hero.body(now.floor()),
                hero.maxHp(),
                hero.offence().maxDamage());
    }

    /** For judging gear, whose worth must not depend on what is worn. */
    static PowerWorth toUsualHero(Catalogue catalogue, boolean mage, int xl) {
        return new PowerWorth(catalogue, mage, xl, Body.PLAIN, 12 + 8 * xl, 8 + 3 * xl / 2);
    }

    /** Judging is rough, so large worths are trusted less. */
    public static double flattened(double worth) {
        return Math.signum(worth) * Math.log1p(Math.abs(worth));
    }

    public double passive(Stats stats, List<Trigger> triggers) {
        double worth = StatWorth.of(stats, mage);
        for (Trigger trigger : triggers) {
            double chances = inAFight(trigger.on()) * (trigger.element() == null ? 1 : 0.2);
            double uses = Math.min(
                    chances * (trigger.chance() == 0 ? 1 : trigger.chance() / 100.0),
                    1 + TURNS_OF_A_FIGHT / (1 + trigger.cooldown()));
            worth += uses * oneUse(trigger.power(), xl);
        }
        return worth;
    }

    /** A power that is used at will, whenever its cooldown allows. */
    public double active(Power power, int potency, int cooldown) {
        return oneUse(power, potency) * Math.min(2, 0.5 + TURNS_OF_A_FIGHT / (1 + cooldown));
    }

    private double oneUse(Power power, int potency) {
        EffectJudge onHero = new EffectJudge(catalogue, potency, body);
        double worth = onHero.of(power.onUser()).stream()
                .mapToDouble(impact -> toBearer(impact))
                .sum();
        if (power.shape() == Power.Shape.SELF) {
            return worth
                    + onHero.of(power.effects()).stream()
                            .mapToDouble(impact -> toBearer(impact))
                            .sum();
        }
        return worth
                + new EffectJudge(catalogue, potency, Body.PLAIN)
                        .of(power.effects()).stream()
                                .mapToDouble(impact ->
                                        impact.harms() ? harm(impact) * (1 + power.radius() / 3.0) : toBearer(impact))
                                .sum();
    }

    private double toBearer(Impact impact) {
        Impact.Dose dose = impact.dose();
        return switch (impact.purpose()) {
            case ATTACK -> impact.applies() ? -harm(impact) : 0;
            case HEAL -> WHOLE_HEALTH * impact.healing() / maxHp;
            case EMPOWER ->
                dose == null
                        ? 0
                        : StatWorth.of(dose.status().stats(), mage) * Math.min(1, dose.turns() / TURNS_OF_A_FIGHT);
            case SUMMON, RAISE -> 4;
            case BLINK, TELEPORT, CURE, PUSH, CONCEAL -> 1;
            case RESTORE_MAGIC -> mage ? 1.5 : 0;
            case ROUSE -> -0.5;
            default -> 0;
        };
    }

    private double harm(Impact impact) {
        Impact.Dose dose = impact.dose();
        double damage = impact.damage() + (impact.blow() ? maxDamage / 3.0 : 0);
        return WHOLE_HEALTH * damage / maxHp / 2
                + (dose == null ? 0 : Math.min(dose.turns(), 5) * dose.percent() / 250)
                + (impact.cloud() == null ? 0 : 1);
    }

    /** About how often an event comes in one hard fight. */
    private double inAFight(Trigger.Event event) {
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
