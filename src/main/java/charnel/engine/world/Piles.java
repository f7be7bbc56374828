package charnel.engine.world;

import charnel.grid.Pos;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The items on the ground of a floor. No pile is empty. */
public final class Piles {
    private final Map<Pos, List<Item>> piles = new LinkedHashMap<>();

    public List<Item> at(Pos pos) {
        return piles.getOrDefault(pos, List.of());
    }

    public List<Pos> positions() {
        return List.copyOf(piles.keySet());
    }

    public Stream<Item> all() {
        return piles.values().stream().flatMap(List::stream);
    }

    /** Puts in each item's place whatever a function gives for it, which may be nothing. */
    public void replaceEach(Function<Item, Stream<Item>> change) {
        positions().forEach(pos -> set(pos, at(pos).stream().flatMap(change).toList()));
    }

    public void add(Pos pos, Item item) {
        set(pos, Stream.concat(at(pos).stream(), Stream.of(item)).toList());
    }

    public Item take(Pos pos, int index) {
        List<Item> rest = new ArrayList<>(at(pos));
        Item item = rest.remove(index);
        set(pos, rest);
        return item;
    }

    public void set(Pos pos, List<Item> items) {
        if (items.isEmpty()) {
            piles.remove(pos);
        } else {
            piles.put(pos, List.copyOf(items));
        }
    }

    /** Makes these piles the same as others on some tiles. It runs several times a turn, so it copies no list. */
    public void copyFrom(Piles truth, Predicate<Pos> where) {
        piles.keySet().removeIf(pos -> where.test(pos) && !truth.piles.containsKey(pos));
        truth.piles.forEach((pos, items) -> {
            if (where.test(pos)) {
                piles.put(pos, items);
            }
        });
    }
}
