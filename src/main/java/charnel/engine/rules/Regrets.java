package charnel.engine.rules;

import charnel.bones.HistoryEntry;
import charnel.content.dead.WishKind;
import charnel.engine.measure.GameState;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Item;
import charnel.engine.world.Piles;
import charnel.grid.Pos;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Keeps a ghost's regrets and its hoard in step: they are the same things, so whoever has one first has it. */
public final class Regrets {
    private Regrets() {}

    /** Whether a monster would use an item that it carries. A ghost will not once the hero has it, or in a fair rematch. */
    public static boolean isAtHand(GameState now, Actor monster, Item item) {
        Item.Origin origin = item.origin();
        Encounter own = now.dead.of(monster).orElse(null);
        return own == null
                || origin == null
                || (!now.dead.isUnderWay(own, WishKind.Task.REMATCH)
                        && own.history.stream()
                                .noneMatch(entry -> entry.kind() == HistoryEntry.Kind.TAKEN
                                        && entry.belonging() == origin.index()));
    }

    /** Takes what a ghost has used out of its hoard: one of a stack, or one charge. */
    public static void spend(GameState now, Item used) {
        Piles piles = now.level().items;
        for (Pos pos : used.origin() == null ? List.<Pos>of() : piles.positions()) {
            piles.set(
                    pos,
                    piles.at(pos).stream()
                            .flatMap(item ->
                                    Objects.equals(item.origin(), used.origin()) ? lessOne(now, item) : Stream.of(item))
                            .toList());
        }
    }

    private static Stream<Item> lessOne(GameState now, Item item) {
        if (now.kind(item).charges() > 0) {
            return Stream.of(item.withCharges(Math.max(0, item.charges() - 1)));
        }
        return item.count() > 1 ? Stream.of(item.withCount(item.count() - 1)) : Stream.empty();
    }
}
