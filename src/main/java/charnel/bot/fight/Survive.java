package charnel.bot.fight;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.bot.sense.Usable;
import charnel.bot.sense.UsableFinder;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.content.power.Status;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.judge.Purpose;
import charnel.protocol.Aimed;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.ItemView;
import charnel.protocol.StatusView;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;

/** When death is near: heal, blink or teleport, and failing those try anything unknown. */
public final class Survive implements Tactic {
    private static final double WOUNDED = 0.65;

    /** Risks, as shares of the hero's hit points that the fight should cost. */
    private static final double LOSING = 1.3;

    private static final double HOPELESS = 2.5;

    @Override
    public Optional<Command> propose(BotContext now) {
        boolean pressed = now.risk() > 0.2 || now.health() < WOUNDED;
        if (pressed && now.hero().statuses().stream().anyMatch(held -> isLooming(now, held))) {
            return cure(now, held -> isLooming(now, held)).or(() -> weighFight(now));
        }
        return weighFight(now);
    }

    private static Optional<Command> weighFight(BotContext now) {
        if (now.foes().isEmpty()) {
            return withNothingInSight(now);
        }
        Optional<Command> inGoodTime = isLosing(now) ? teleport(now) : Optional.empty();
        return inGoodTime.or(() -> isDying(now) ? lastResort(now) : mend(now));
    }

    /** The fight is going badly, but there is still a turn to spare for a teleport to work in. */
    private static boolean isLosing(BotContext now) {
        double spike = now.peril().spike();
        boolean outmatched = now.health() < WOUNDED ? now.risk() > LOSING : now.risk() > HOPELESS && now.isEngaged();
        return outmatched && spike > 0 && now.hero().hp() > spike;
    }

    /** The likelier one bad turn is to kill, the less it matters that the fight is nearly won. */
    private static boolean isDying(BotContext now) {
        double spike = now.peril().spike();
        int hp = now.hero().hp();
        if (spike < hp * 0.9) {
            return now.health() < 0.3 && now.risk() > 0.7;
        }
        return now.health() < WOUNDED && now.risk() > (spike > hp * 1.15 ? 0.2 : 0.35);
    }

    private static Optional<Command> lastResort(BotContext now) {
        return heal(now, incoming(now))
                .or(() -> blink(now))
                .or(() -> isLeaving(now) ? heal(now, 0) : teleport(now))
                .or(() -> now.risk() > 0.9 ? gamble(now) : Optional.empty());
    }

    /** A little over what the next turn should cost. */
    private static double incoming(BotContext now) {
        return 1.1
                * now.foes().stream()
                        .filter(foe -> foe.worstTurn() > 0)
                        .mapToDouble(foe -> foe.matchup().taken())
                        .sum();
    }

    /** Cures confusion, or heals with what can be spared. */
    private static Optional<Command> mend(BotContext now) {
        if (now.hero().stats().has(Stat.CONFUSED) && now.risk() > 0.2) {
            return cure(now);
        }
        if (now.health() >= 0.5 || now.risk() <= 0.5) {
            return Optional.empty();
        }
        return now.means(Purpose.HEAL).stream()
                .filter(usable -> !usable.isItem() || (usable.isPlentiful() && usable.healing(now) > incoming(now)))
                .findFirst()
                .map(Usable::use);
    }

    private static Optional<Command> withNothingInSight(BotContext now) {
        if (now.sightings().wasJustHurt()
                && now.sightings().suspectsUnseenFoe(now.view().turn())
                && now.health() < 0.5) {
            return teleport(now).or(() -> now.health() < 0.35 ? heal(now, 0) : Optional.empty());
        }
        return isBleedingOut(now) ? cure(now).or(() -> heal(now, 0)) : Optional.empty();
    }

    private static boolean isBleedingOut(BotContext now) {
        return now.sightings().wasJustHurt()
                && now.hero().hp() <= Math.max(4, now.hero().maxHp() / 6);
    }

    /** Whether a teleport is already on its way. */
    static boolean isLeaving(BotContext now) {
        return now.hero().statuses().stream().anyMatch(held -> held.status().teleports());
    }

    private static Optional<Command> teleport(BotContext now) {
        return isLeaving(now) || now.hero().stats().has(Stat.ANCHORED)
                ? Optional.empty()
                : now.means(Purpose.TELEPORT).stream().findFirst().map(Usable::use);
    }

    /** The strongest healing, if it outdoes what the turn spent on it would cost. */
    private static Optional<Command> heal(BotContext now, double atLeast) {
        return now.means(Purpose.HEAL).stream()
                .filter(usable -> usable.healing(now) > atLeast)
                .max(Comparator.comparingDouble(usable -> usable.healing(now)))
                .map(Usable::use);
    }

    private static Optional<Command> cure(BotContext now) {
        return cure(now, held -> isGrave(held.status()));
    }

    private static Optional<Command> cure(BotContext now, Predicate<StatusView> unwanted) {
        return now.means(Purpose.CURE).stream()
                .filter(usable -> now.hero().statuses().stream()
                        .anyMatch(held -> unwanted.test(held) && usable.cures(held.status())))
                .findFirst()
                .map(Usable::use);
    }

    /** Whether it is about to end, and would then leave the hero helpless, or take much of what they have left. */
    private static boolean isLooming(BotContext now, StatusView held) {
        Status status = held.status();
        return status.harmful()
                && held.turns() <= 2
                && now.judgeOnHero(now.hero().xl()).of(status.atEnd()).stream()
                        .anyMatch(impact -> impact.maxDamage() * 4 > now.hero().hp()
                                || (impact.applies()
                                        && impact.dose() != null
                                        && impact.dose().status().stats().has(Stat.PARALYSED)));
    }

    private static boolean isGrave(Status status) {
        return status.stats().has(Stat.CONFUSED) || !status.eachTurn().isEmpty();
    }

    static Optional<Command> blink(BotContext now) {
        if ((!now.isEngaged() && now.marks(now.here()) == 0)
                || now.hero().stats().has(Stat.ANCHORED)) {
            return Optional.empty();
        }
        return now.means(Purpose.BLINK).stream()
                .min(Comparator.comparing(usable -> !usable.power().needsTarget()))
                .flatMap(usable -> usable.power().needsTarget()
                        ? refuge(now, usable.aimed()).map(usable::at)
                        : Optional.of(usable.use()));
    }

    /** The tile that can be aimed at which is farthest from every foe. */
    static Optional<Pos> refuge(BotContext now, Aimed aimed) {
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

    private static Optional<Command> gamble(BotContext now) {
        return now.inventory().stream()
                .filter(item ->
                        item.kind() == null && item.category().stacks() && UsableFinder.canUse(now.hero(), item))
                .sorted(Comparator.comparing((ItemView item) -> item.category() != ItemCategory.POTION)
                        .thenComparing(item -> -item.count()))
                .<Command>map(item -> new Command.Use(item.letter(), null))
                .filter(now::allows)
                .findFirst();
    }
}
