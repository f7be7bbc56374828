package charnel.bot.upkeep;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.bot.sense.Usable;
import charnel.bot.sense.UsableFinder;
import charnel.content.basic.ItemCategory;
import charnel.judge.Purpose;
import charnel.protocol.Command;
import charnel.protocol.ItemView;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Learns what unknown scrolls and potions are, while it is safe to be wrong. */
public final class Identify implements Tactic {
    @Override
    public Optional<Command> propose(BotContext now) {
        List<ItemView> unknown = now.inventory().stream()
                .filter(item -> item.kind() == null && item.category().stacks())
                .toList();
        if (unknown.isEmpty()) {
            return Optional.empty();
        }
        Optional<Command> byMagic =
                now.means(Purpose.IDENTIFY).stream().findFirst().map(Usable::use);
        if (byMagic.isPresent() || now.health() < 0.8) {
            return byMagic;
        }
        return unknown.stream()
                .filter(item -> UsableFinder.canUse(now.hero(), item) && isWorthTrying(now, item))
                .sorted(Comparator.comparingInt(item -> -item.count()))
                .<Command>map(item -> new Command.Use(item.letter(), null))
                .filter(now::allows)
                .findFirst();
    }

    private static boolean isWorthTrying(BotContext now, ItemView item) {
        int xl = now.hero().xl();
        if (item.category() == ItemCategory.SCROLL) {
            return item.count() > 1 || xl >= 4;
        }
        return xl >= 3 && (item.count() > 1 || now.personality().curious() || xl >= 8);
    }
}
