package charnel.engine.world;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A shop. Its wares are identified, and {@code markup} is the percent of their worth that it asks.
 *
 * @param listed the wares that are on the player's shopping list
 */
public record Shop(String name, int markup, List<Item> wares, List<Listed> listed) {
    /** A ware by its index, and whether the hero could pay for it when last checked. */
    public record Listed(int index, boolean affordable) {}

    public Shop(String name, int markup, List<Item> wares) {
        this(name, markup, wares, List.of());
    }

    public Shop listing(Listed one) {
        return new Shop(
                name,
                markup,
                wares,
                Stream.concat(listed.stream(), Stream.of(one)).toList());
    }

    public Shop unlisting(int index) {
        return new Shop(
                name,
                markup,
                wares,
                listed.stream().filter(one -> one.index() != index).toList());
    }

    /** The shop once a ware has been sold. */
    public Shop without(int index) {
        List<Item> left = new ArrayList<>(wares);
        left.remove(index);
        return new Shop(
                name,
                markup,
                List.copyOf(left),
                unlisting(index).listed.stream()
                        .map(one -> one.index() > index ? new Listed(one.index() - 1, one.affordable()) : one)
                        .toList());
    }
}
