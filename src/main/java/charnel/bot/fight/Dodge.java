package charnel.bot.fight;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.FightingStyle;
import charnel.bot.sense.Tactic;
import charnel.content.basic.Stat;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Command;
import java.util.Comparator;
import java.util.Optional;

/** Gets out of the way of announced moves: by a step that lets few foes at the hero, or else by a blink. */
public final class Dodge implements Tactic {
    /** The share of the hero's hit points that a bad turn must be able to take for a blink to be worth it. */
    private static final double WORTH_A_BLINK = 0.7;

    @Override
    public Optional<Command> propose(BotContext now) {
        int marks = now.marks(now.here());
        if (now.foes().isEmpty() || marks == 0) {
            return Optional.empty();
        }
        Optional<Pos> aside = stepAside(now, marks);
        double danger =
                aside.map(tile -> 2 * exposure(now, tile)).orElse(now.peril().spike());
        Optional<Command> blink = danger > now.hero().hp() * WORTH_A_BLINK ? Survive.blink(now) : Optional.empty();
        return blink.or(() -> aside.map(tile -> moveTo(now, tile)));
    }

    private static Command moveTo(BotContext now, Pos tile) {
        return new Command.Move(Direction.toward(now.here(), tile));
    }

    /** Whether a command would take the hero under more announced moves than they are under now. */
    public static boolean walksIntoHarm(BotContext now, Command command) {
        if (!(command instanceof Command.Move move)) {
            return false;
        }
        Pos to = now.here().plus(move.direction());
        return now.marks(to) > now.marks(now.here())
                && now.foes().stream().noneMatch(foe -> foe.pos().equals(to));
    }

    private static Optional<Pos> stepAside(BotContext now, int marks) {
        if (now.hero().stats().has(Stat.HELD)) {
            return Optional.empty();
        }
        Pos foe = now.foes().get(0).pos();
        int closer = now.style() == FightingStyle.WARRIOR ? 1 : -1;
        return now.here().neighbours().stream()
                .filter(tile -> now.marks(tile) < marks && now.paths().direct().canStepOn(tile))
                .sorted(Comparator.comparingInt(now::marks)
                        .thenComparingDouble(tile -> exposure(now, tile))
                        .thenComparingInt(tile -> closer * tile.squaredDistanceTo(foe)))
                .filter(tile -> now.allows(moveTo(now, tile)))
                .findFirst();
    }

    /** The damage in a turn from the foes beside a tile that are free to strike. */
    private static double exposure(BotContext now, Pos tile) {
        return now.foes().stream()
                .filter(foe -> foe.monster().windUp() == null && foe.pos().isAdjacentTo(tile))
                .mapToDouble(foe -> foe.matchup().taken())
                .sum();
    }
}
