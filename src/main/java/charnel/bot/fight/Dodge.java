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
import java.util.function.Predicate;

/** Steps out of the way of an announced move, and stays within striking distance if it can. */
public final class Dodge implements Tactic {
    @Override
    public Optional<Command> propose(BotContext now) {
        Predicate<Pos> marked = tile ->
                now.view().monsters().stream().anyMatch(monster -> monster.isAboutToHit(tile) && !monster.ally());
        if (now.foes().isEmpty()
                || !marked.test(now.here())
                || now.hero().stats().has(Stat.HELD)) {
            return Optional.empty();
        }
        Pos foe = now.foes().get(0).pos();
        int closer = now.style() == FightingStyle.WARRIOR ? 1 : -1;
        return now.here().neighbours().stream()
                .filter(tile -> !marked.test(tile) && now.paths().direct().canStepOn(tile))
                .min(Comparator.comparingInt(tile -> closer * tile.squaredDistanceTo(foe)))
                .map(tile -> new Command.Move(Direction.toward(now.here(), tile)));
    }
}
