package charnel.bot.fight;

import charnel.bot.sense.Arsenal;
import charnel.bot.sense.Bearings;
import charnel.bot.sense.FightingStyle;
import charnel.bot.sense.Foe;
import charnel.bot.sense.Means;
import charnel.bot.sense.Purpose;
import charnel.bot.sense.Tactic;
import charnel.content.ItemCategory;
import charnel.content.Power;
import charnel.content.Stat;
import charnel.protocol.Command;
import charnel.protocol.Preview;
import charnel.travel.Attacks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Makes the attack that does most for what it costs: weapon, spell, summons, ability or wand. */
public final class Strike implements Tactic {
    private static final int TARGETS_WEIGHED = 3;
    private static final double WORTH_AN_ITEM = 0.55;
    private static final double WORTH_ALLIES = 0.08;

    /** What does far less than the hero's best is not worth the magic, nor waking the foe for. */
    private static final double LEAST_SHARE_OF_BEST = 0.35;

    private record Option(Command command, double value) {}

    @Override
    public Optional<Command> propose(Bearings now) {
        if (now.foes().isEmpty()) {
            return Optional.empty();
        }
        List<Foe> targets =
                now.foes().subList(0, Math.min(TARGETS_WEIGHED, now.foes().size()));
        List<Option> options = new ArrayList<>();
        for (Foe foe : now.foes()) {
            Attacks.on(now.view(), foe.monster())
                    .ifPresent(blow -> options.add(new Option(
                            blow, Payoff.ofDamage(foe, foe.forecast().yours().meanPerTurn()))));
        }
        if (!now.hero().stats().has(Stat.CONFUSED) && (now.style() == FightingStyle.MAGE || now.risk() > 0.1)) {
            for (Means means : now.means(Purpose.ATTACK)) {
                if (now.risk() >= means.worthSpendingAt(WORTH_AN_ITEM)) {
                    weigh(now, means, targets, options);
                }
            }
            for (Means means : now.means(Purpose.SUMMON)) {
                weighSummons(now, means, options);
            }
        }
        return options.stream()
                .filter(option -> now.allows(option.command()))
                .max(Comparator.comparingDouble(Option::value))
                .map(Option::command)
                .or(() -> tryUnknownWand(now));
    }

    private static void weigh(Bearings now, Means means, List<Foe> targets, List<Option> options) {
        Power power = means.power();
        for (Foe foe : power.needsTarget() ? targets : targets.subList(0, 1)) {
            if (power.shape() != Power.Shape.SELF && foe.distance() > power.reach()) {
                continue;
            }
            Preview preview = now.view().preview(means.aimed(), power.needsTarget() ? foe.pos() : now.here());
            if (preview.refusal() != null || preview.warning() != null) {
                continue;
            }
            double value = Payoff.of(now, means, preview) * means.reliability() / price(now, means);

            if (value > Payoff.ofDamage(foe, foe.matchup().dealt()) * LEAST_SHARE_OF_BEST) {
                options.add(new Option(power.needsTarget() ? means.at(foe.pos()) : means.use(), value));
            }
        }
    }

    private static void weighSummons(Bearings now, Means means, List<Option> options) {
        Foe foe = now.foes().get(0);
        boolean warranted = now.risk() > Math.max(WORTH_ALLIES, means.worthSpendingAt(WORTH_AN_ITEM))
                && (foe.isHunting() || foe.distance() <= 3);
        double value = warranted ? Payoff.ofSummons(now, means, foe) * means.reliability() / price(now, means) : 0;
        if (value > Payoff.ofDamage(foe, foe.matchup().dealt()) * LEAST_SHARE_OF_BEST) {
            options.add(new Option(means.power().needsTarget() ? means.at(foe.pos()) : means.use(), value));
        }
    }

    /** Magic is dear when there is little of it, and cheap when life is at stake. */
    private static double price(Bearings now, Means means) {
        double scarcity = means.magic() / (double) Math.max(1, now.hero().mp());
        return (means.precious() ? 1.4 : 1) + scarcity * (now.risk() > 0.6 ? 0.5 : 1.5);
    }

    private static Optional<Command> tryUnknownWand(Bearings now) {
        Foe foe = now.foes().get(0);
        if (foe.distance() > 4 || !foe.isHunting()) {
            return Optional.empty();
        }
        return now.inventory().stream()
                .filter(item ->
                        item.category() == ItemCategory.WAND && item.kind() == null && Arsenal.canUse(now.hero(), item))
                .<Command>map(item -> new Command.Use(item.letter(), foe.pos()))
                .filter(now::allows)
                .findFirst();
    }
}
