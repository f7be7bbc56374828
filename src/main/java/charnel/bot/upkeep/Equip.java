package charnel.bot.upkeep;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.ItemValues;
import charnel.bot.sense.Tactic;
import charnel.bot.sense.Usable;
import charnel.content.basic.Slot;
import charnel.judge.Purpose;
import charnel.protocol.Command;
import charnel.protocol.ItemView;
import java.util.Comparator;
import java.util.Optional;

/** Puts on whatever is better than what is worn, and lifts a curse that is in the way. */
public final class Equip implements Tactic {
    @Override
    public Optional<Command> propose(BotContext now) {
        ItemValues itemValues = now.itemValues();
        return now.inventory().stream()
                .filter(itemValues::isUpgrade)
                .sorted(Comparator.comparingDouble(item -> -itemValues.gain(item)))
                .flatMap(item -> stepToward(now, item).stream())
                .filter(now::allows)
                .findFirst()
                .or(() -> shedBurden(now));
    }

    private static Optional<Command> stepToward(BotContext now, ItemView item) {
        Slot slot = ItemValues.slot(item).orElseThrow();
        Optional<ItemView> displaced = now.itemValues().displaced(slot);
        if (displaced.filter(ItemView::cursed).isPresent()) {
            return uncurse(now);
        }
        // With two rings on, the game would have to ask which comes off.
        return Optional.of(
                slot.capacity() > 1 && displaced.isPresent()
                        ? new Command.Unequip(displaced.get().letter())
                        : new Command.Equip(item.letter()));
    }

    private static Optional<Command> shedBurden(BotContext now) {
        return now.inventory().stream()
                .filter(item -> item.equipped() && now.itemValues().isBurden(item))
                .flatMap(item -> (item.cursed()
                                ? uncurse(now)
                                : Optional.<Command>of(new Command.Unequip(item.letter())))
                        .stream())
                .filter(now::allows)
                .findFirst();
    }

    private static Optional<Command> uncurse(BotContext now) {
        return now.means(Purpose.UNCURSE).stream().findFirst().map(Usable::use);
    }
}
