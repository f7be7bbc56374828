package charnel.bot.fight;

import charnel.bot.sense.Bearings;
import charnel.bot.sense.FightingStyle;
import charnel.bot.sense.Means;
import charnel.bot.sense.Purpose;
import charnel.bot.sense.StatWorth;
import charnel.bot.sense.Tactic;
import charnel.content.Effect;
import charnel.content.Stat;
import charnel.content.Status;
import charnel.protocol.Command;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Takes on strength for a fight that warrants it. */
public final class Empower implements Tactic {
    private static final double WORTH_MAGIC = 0.25;

    private static final double WORTH_AN_ITEM = 0.7;

    @Override
    public Optional<Command> propose(Bearings now) {
        if (now.risk() < WORTH_MAGIC || now.foes().stream().noneMatch(foe -> foe.isHunting() || foe.distance() <= 2)) {
            return Optional.empty();
        }
        return boost(now).or(() -> magic(now));
    }

    private static Optional<Command> boost(Bearings now) {
        if (now.foes().stream()
                        .noneMatch(foe -> foe.distance() <= 2
                                && foe.matchup().cost() > now.peril().loss() / 8)
                || Survive.isLeaving(now)) {
            return Optional.empty();
        }
        return now.means(Purpose.EMPOWER).stream()
                .filter(means -> now.risk() > means.worthSpendingAt(WORTH_AN_ITEM) && gain(now, means) >= 3)
                // Items come first, since a rage would rule them out.
                .max(Comparator.comparing(Means::isItem).thenComparingDouble(means -> gain(now, means)))
                .map(Means::use);
    }

    private static double gain(Bearings now, Means means) {
        Set<String> held = now.hero().statuses().stream()
                .map(status -> status.status().id())
                .collect(Collectors.toSet());
        double gain = 0;
        for (Effect effect : means.power().effects()) {
            if (effect instanceof Effect.Afflict afflict) {
                Status status = now.view().catalogue().statuses().get(afflict.status());
                boolean barred = held.contains(status.id())
                        || status.barredBy().stream().anyMatch(held::contains)
                        || status.blockedBy().stream().anyMatch(now.hero().stats()::has);
                boolean forEscaping = status.stats().get(Stat.MOVE_DELAY) < 0
                        && status.stats().get(Stat.UNARMED) == 0;
                gain += barred || forEscaping ? 0 : StatWorth.of(status.stats(), now.style());
            }
        }
        return gain;
    }

    private static Optional<Command> magic(Bearings now) {
        boolean drained = now.style() == FightingStyle.MAGE
                && now.hero().mp() * 5 < now.hero().maxMp()
                && now.risk() > WORTH_AN_ITEM;
        return drained ? now.means(Purpose.RESTORE_MAGIC).stream().findFirst().map(Means::use) : Optional.empty();
    }
}
