package charnel.bot.fight;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.FightingStyle;
import charnel.bot.sense.Tactic;
import charnel.bot.sense.Usable;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.judge.EffectJudge;
import charnel.judge.Impact;
import charnel.judge.Purpose;
import charnel.judge.StatWorth;
import charnel.protocol.Command;
import java.util.Comparator;
import java.util.Optional;

/** Uses strengthening items and talents before a hard fight. */
public final class Empower implements Tactic {
    private static final double WORTH_MAGIC = 0.25;

    private static final double WORTH_AN_ITEM = 0.7;
    private static final double TOO_CLOSE_TO_RAGE = 1.1;

    @Override
    public Optional<Command> propose(BotContext now) {
        if (now.risk() < WORTH_MAGIC || now.foes().stream().noneMatch(foe -> foe.isHunting() || foe.distance() <= 2)) {
            return Optional.empty();
        }
        return boost(now).or(() -> magic(now));
    }

    private static Optional<Command> boost(BotContext now) {
        if (now.foes().stream()
                        .noneMatch(foe -> foe.distance() <= 2
                                && foe.matchup().cost() > now.peril().loss() / 8)
                || Survive.isLeaving(now)) {
            return Optional.empty();
        }
        return now.means(Purpose.EMPOWER).stream()
                .filter(usable -> now.risk() > usable.worthSpendingAt(WORTH_AN_ITEM)
                        && gain(now, usable) >= 3
                        && !barsTheWayOut(now, usable))
                // Items come first, since a rage would rule them out.
                .max(Comparator.comparing(Usable::isItem).thenComparingDouble(usable -> gain(now, usable)))
                .map(Usable::use);
    }

    /** A rage rules out potions and scrolls, which a fight that may be lost calls for. */
    private static boolean barsTheWayOut(BotContext now, Usable usable) {
        return now.risk() > TOO_CLOSE_TO_RAGE
                && !now.means(Purpose.TELEPORT).isEmpty()
                && now.judgeOnHero(usable.potency()).of(usable.power().effects()).stream()
                        .anyMatch(impact -> impact.dose() != null
                                && impact.dose().status().stats().has(Stat.NO_POTIONS));
    }

    private static double gain(BotContext now, Usable usable) {
        EffectJudge judge = now.judgeOnHero(usable.potency());
        double gain = 0;
        for (Impact impact : judge.of(usable.power().effects())) {
            if (impact.dose() != null && impact.applies() && !impact.repeatsOn(judge.body())) {
                Stats given = impact.dose().status().stats();
                boolean forEscaping = given.get(Stat.MOVE_DELAY) < 0 && given.get(Stat.UNARMED) == 0;
                gain += forEscaping ? 0 : StatWorth.of(given, now.style() == FightingStyle.MAGE);
            }
        }
        return gain;
    }

    private static Optional<Command> magic(BotContext now) {
        boolean drained = now.style() == FightingStyle.MAGE
                && now.hero().mp() * 5 < now.hero().maxMp()
                && now.risk() > WORTH_AN_ITEM;
        return drained ? now.means(Purpose.RESTORE_MAGIC).stream().findFirst().map(Usable::use) : Optional.empty();
    }
}
