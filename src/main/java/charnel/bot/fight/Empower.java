package charnel.bot.fight;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.FightingStyle;
import charnel.bot.sense.Purpose;
import charnel.bot.sense.StatWorth;
import charnel.bot.sense.Tactic;
import charnel.bot.sense.Usable;
import charnel.content.basic.Stat;
import charnel.content.power.Effect;
import charnel.content.power.Status;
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
                .filter(usable -> now.risk() > usable.worthSpendingAt(WORTH_AN_ITEM) && gain(now, usable) >= 3)
                // Items come first, since a rage would rule them out.
                .max(Comparator.comparing(Usable::isItem).thenComparingDouble(usable -> gain(now, usable)))
                .map(Usable::use);
    }

    private static double gain(BotContext now, Usable usable) {
        Set<String> held = now.hero().statuses().stream()
                .map(status -> status.status().id())
                .collect(Collectors.toSet());
        double gain = 0;
        for (Effect effect : usable.power().effects()) {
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

    private static Optional<Command> magic(BotContext now) {
        boolean drained = now.style() == FightingStyle.MAGE
                && now.hero().mp() * 5 < now.hero().maxMp()
                && now.risk() > WORTH_AN_ITEM;
        return drained ? now.means(Purpose.RESTORE_MAGIC).stream().findFirst().map(Usable::use) : Optional.empty();
    }
}
