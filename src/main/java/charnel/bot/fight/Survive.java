package charnel.bot.fight;

import charnel.bot.sense.Arsenal;
import charnel.bot.sense.Bearings;
import charnel.bot.sense.Means;
import charnel.bot.sense.Purpose;
import charnel.bot.sense.Tactic;
import charnel.content.Effect;
import charnel.content.ItemCategory;
import charnel.content.Stat;
import charnel.content.Status;
import charnel.content.Terrain;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.protocol.Aimed;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.ItemView;
import charnel.protocol.StatusView;
import java.util.Comparator;
import java.util.Optional;

/** When death is near: heal, blink or teleport, and failing those try anything unknown. */
public final class Survive implements Tactic {
    @Override
    public Optional<Command> propose(Bearings now) {
        if (now.foes().isEmpty()) {
            return withNothingInSight(now);
        }
        boolean losing = (now.health() < 0.65 ? now.risk() > 1.3 : now.risk() > 2.5 && now.isEngaged())
                && now.peril().spike() > 0;
        boolean dying = now.peril().spike() >= now.hero().hp() * 0.9
                ? now.risk() > (now.peril().spike() > now.hero().hp() * 1.15 ? 0.2 : 0.35) && now.health() < 0.65
                : now.health() < 0.3 && now.risk() > 0.7;
        if (losing && !isLeaving(now) && !now.hero().stats().has(Stat.ANCHORED)) {
            Optional<Command> teleport = first(now, Purpose.TELEPORT);
            if (teleport.isPresent() && now.hero().hp() > now.peril().spike()) {
                return teleport;
            }
        }
        if (!dying) {
            Optional<Command> freeHealing = now.health() < 0.5 && now.risk() > 0.5
                    ? now.means(Purpose.HEAL).stream()
                            .filter(means -> !means.isItem())
                            .findFirst()
                            .map(Means::use)
                    : Optional.empty();
            return now.hero().stats().has(Stat.CONFUSED) && now.risk() > 0.2 ? cure(now) : freeHealing;
        }
        return heal(
                        now,
                        now.foes().stream()
                                        .filter(foe -> foe.worstTurn() > 0)
                                        .mapToDouble(foe -> foe.matchup().taken())
                                        .sum()
                                * 1.1)
                .or(() -> blink(now))
                .or(() -> isLeaving(now) ? Optional.empty() : first(now, Purpose.TELEPORT))
                .or(() -> now.risk() > 0.9 ? gamble(now) : Optional.empty());
    }

    private static Optional<Command> withNothingInSight(Bearings now) {
        if (now.watch().wasJustHurt()
                && now.watch().suspectsUnseenFoe(now.view().turn())
                && now.health() < 0.5) {
            Optional<Command> escape = isLeaving(now) ? Optional.empty() : first(now, Purpose.TELEPORT);
            return escape.or(() -> now.health() < 0.35 ? heal(now, 0) : Optional.empty());
        }
        return isBleedingOut(now) ? cure(now).or(() -> heal(now, 0)) : Optional.empty();
    }

    private static boolean isBleedingOut(Bearings now) {
        return now.watch().wasJustHurt()
                && now.hero().hp() <= Math.max(4, now.hero().maxHp() / 6);
    }

    /** Whether a teleport is already on its way. */
    static boolean isLeaving(Bearings now) {
        return now.hero().statuses().stream()
                .anyMatch(held -> held.status().atEnd().stream().anyMatch(Effect.Teleport.class::isInstance));
    }

    private static Optional<Command> first(Bearings now, Purpose purpose) {
        return now.means(purpose).stream().findFirst().map(Means::use);
    }

    /** The strongest healing, if it outdoes what the turn spent on it would cost. */
    private static Optional<Command> heal(Bearings now, double atLeast) {
        return now.means(Purpose.HEAL).stream()
                .filter(means -> means.healing() > atLeast)
                .max(Comparator.comparingDouble(Means::healing))
                .map(Means::use);
    }

    private static Optional<Command> cure(Bearings now) {
        return now.means(Purpose.CURE).stream()
                .filter(means -> now.hero().statuses().stream()
                        .map(StatusView::status)
                        .anyMatch(status -> isGrave(status) && means.cures(status)))
                .findFirst()
                .map(Means::use);
    }

    private static boolean isGrave(Status status) {
        return status.stats().has(Stat.CONFUSED) || !status.eachTurn().isEmpty();
    }

    private static Optional<Command> blink(Bearings now) {
        if (!now.isEngaged() || now.hero().stats().has(Stat.ANCHORED)) {
            return Optional.empty();
        }
        return now.means(Purpose.BLINK).stream()
                .min(Comparator.comparing(means -> !means.power().needsTarget()))
                .flatMap(means -> means.power().needsTarget()
                        ? refuge(now, means.aimed()).map(means::at)
                        : Optional.of(means.use()));
    }

    /** The tile that can be aimed at which is farthest from every foe. */
    static Optional<Pos> refuge(Bearings now, Aimed aimed) {
        FloorView floor = now.floor();
        return now.here().square(FieldOfView.RADIUS).stream()
                .filter(pos -> floor.isVisible(pos) && floor.terrain(pos) == Terrain.FLOOR && !floor.isSealedOff(pos))
                .sorted(Comparator.comparingInt(pos -> -now.foes().stream()
                        .mapToInt(foe -> foe.pos().distanceTo(pos))
                        .min()
                        .orElse(0)))
                .filter(pos -> now.view().preview(aimed, pos).refusal() == null)
                .findFirst();
    }

    private static Optional<Command> gamble(Bearings now) {
        return now.inventory().stream()
                .filter(item -> item.kind() == null && item.category().stacks() && Arsenal.canUse(now.hero(), item))
                .sorted(Comparator.comparing((ItemView item) -> item.category() != ItemCategory.POTION)
                        .thenComparing(item -> -item.count()))
                .<Command>map(item -> new Command.Use(item.letter(), null))
                .filter(now::allows)
                .findFirst();
    }
}
