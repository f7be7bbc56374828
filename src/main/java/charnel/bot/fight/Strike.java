package charnel.bot.fight;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.FightingStyle;
import charnel.bot.sense.Foe;
import charnel.bot.sense.Tactic;
import charnel.bot.sense.Usable;
import charnel.bot.sense.UsableFinder;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Stat;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Power;
import charnel.judge.Purpose;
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

    /** An attack far weaker than the hero's best is not worth the magic, or waking the foe. */
    private static final double LEAST_SHARE_OF_BEST = 0.35;

    private static final double LEAST_SHARE_AT_RANGE = 0.2;

    private record Option(Command command, double value) {}

    @Override
    public Optional<Command> propose(BotContext now) {
        if (now.foes().isEmpty()) {
            return Optional.empty();
        }
        List<Foe> targets =
                now.foes().subList(0, Math.min(TARGETS_WEIGHED, now.foes().size()));
        List<Option> options = new ArrayList<>();
        for (Foe foe : now.foes()) {
            Attacks.on(now.view(), foe.monster())
                    .ifPresent(blow -> options.add(new Option(
                            blow,
                            AttackValue.ofDamage(foe, foe.forecast().yours().meanPerTurn()))));
        }
        if (!now.hero().stats().has(Stat.CONFUSED) && (now.style() == FightingStyle.MAGE || now.risk() > 0.1)) {
            for (Usable usable : now.means(Purpose.ATTACK)) {
                boolean hurtsUser =
                        now.judgeOnHero(usable.potency()).damage(usable.power().onUser()) > 0;
                if (now.risk() >= usable.worthSpendingAt(WORTH_AN_ITEM) && !hurtsUser) {
                    weigh(now, usable, targets, options);
                }
            }
            for (Usable usable : now.means(Purpose.SUMMON)) {
                weighSummons(now, usable, options);
            }
        }
        return options.stream()
                .filter(option -> now.allows(option.command()))
                .max(Comparator.comparingDouble(Option::value))
                .map(Option::command)
                .or(() -> tryUnknownWand(now));
    }

    private static void weigh(BotContext now, Usable usable, List<Foe> targets, List<Option> options) {
        Power power = usable.power();
        for (Foe foe : power.needsTarget() ? targets : targets.subList(0, 1)) {
            if (power.shape() != Power.Shape.SELF && foe.distance() > power.reach()) {
                continue;
            }
            Preview preview = now.view().preview(usable.aimed(), power.needsTarget() ? foe.pos() : now.here());
            if (preview.refusal() != null || preview.warning() != null) {
                continue;
            }
            double value = AttackValue.of(now, usable, preview) * usable.reliability() / price(now, usable);

            if (value
                    > AttackValue.ofDamage(foe, foe.matchup().dealt())
                            * (isOutOfReach(now, foe) ? LEAST_SHARE_AT_RANGE : LEAST_SHARE_OF_BEST)) {
                options.add(new Option(power.needsTarget() ? usable.at(foe.pos()) : usable.use(), value));
            }
        }
    }

    /** A foe that keeps its distance may never be caught, so a weak shot is better than a chase. */
    private static boolean isOutOfReach(BotContext now, Foe foe) {
        return now.style() == FightingStyle.WARRIOR
                && foe.distance() > 1
                && foe.isHunting()
                && foe.monster().kind().tactics() == MonsterKind.Tactics.SKIRMISH;
    }

    private static void weighSummons(BotContext now, Usable usable, List<Option> options) {
        Foe foe = now.foes().get(0);
        boolean warranted = now.risk() > Math.max(WORTH_ALLIES, usable.worthSpendingAt(WORTH_AN_ITEM))
                && (foe.isHunting() || foe.distance() <= 3);
        double value =
                warranted ? AttackValue.ofSummons(now, usable, foe) * usable.reliability() / price(now, usable) : 0;
        if (value > AttackValue.ofDamage(foe, foe.matchup().dealt()) * LEAST_SHARE_OF_BEST) {
            options.add(new Option(usable.power().needsTarget() ? usable.at(foe.pos()) : usable.use(), value));
        }
    }

    /** Magic points count for more when few are left, and for less when the hero may die. */
    private static double price(BotContext now, Usable usable) {
        double scarcity = usable.magic() / (double) Math.max(1, now.hero().mp());
        return (usable.precious() ? 1.4 : 1) + scarcity * (now.risk() > 0.6 ? 0.5 : 1.5);
    }

    private static Optional<Command> tryUnknownWand(BotContext now) {
        Foe foe = now.foes().get(0);
        if (foe.distance() > 4 || !foe.isHunting()) {
            return Optional.empty();
        }
        return now.inventory().stream()
                .filter(item -> item.category() == ItemCategory.WAND
                        && item.kind() == null
                        && UsableFinder.canUse(now.hero(), item))
                .<Command>map(item -> new Command.Use(item.letter(), foe.pos()))
                .filter(now::allows)
                .findFirst();
    }
}
