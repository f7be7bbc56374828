package charnel.engine.rules;

import charnel.bones.HistoryEntry;
import charnel.content.dead.WishKind;
import charnel.engine.measure.GameState;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Item;
import charnel.ghost.Manner;
import java.util.List;
import java.util.stream.IntStream;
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

    /** Notes that a ghost has used a regret, and takes it out of its hoard: one of a stack, or one charge. */
    public static void spend(GameState now, Actor user, Item used) {
        Item.Origin origin = used.origin();
        Encounter own = now.dead.of(user).orElse(null);
        if (own == null || origin == null) {
            return;
        }
        List<Manner.Regret> regrets = now.dead.ghost(own).manner().regrets();
        Manner.Regret spent = new Manner.Regret(used.kind(), origin.index());
        IntStream.range(0, regrets.size())
                .filter(index -> regrets.get(index).equals(spent) && !own.regretsUsed.contains(index))
                .findFirst()
                .ifPresent(own.regretsUsed::add);
        takeFromHoard(now, origin);
    }

    /** For a hoard that has just been laid out, by a ghost that may have used some of it already. */
    public static void deductUsed(GameState now, Encounter own) {
        List<Manner.Regret> regrets = now.dead.ghost(own).manner().regrets();
        IntStream.range(0, regrets.size())
                .filter(own.regretsUsed::contains)
                .forEach(index -> takeFromHoard(
                        now, new Item.Origin(own.bonesId, regrets.get(index).belonging())));
    }

    private static void takeFromHoard(GameState now, Item.Origin origin) {
        now.level().items.replaceEach(item -> origin.equals(item.origin()) ? lessOne(now, item) : Stream.of(item));
    }

    private static Stream<Item> lessOne(GameState now, Item item) {
        if (now.kind(item).charges() > 0) {
            return Stream.of(item.withCharges(Math.max(0, item.charges() - 1)));
        }
        return item.count() > 1 ? Stream.of(item.withCount(item.count() - 1)) : Stream.empty();
    }
}
