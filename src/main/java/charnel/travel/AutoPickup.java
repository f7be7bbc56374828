package charnel.travel;

import charnel.content.basic.ItemCategory;
import charnel.content.basic.Place;
import charnel.grid.Pos;
import charnel.protocol.FloorView;
import charnel.protocol.Inscriptions;
import charnel.protocol.ItemView;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Which items exploring should fetch. */
public final class AutoPickup {
    private final Predicate<ItemView> wanted;
    private final Set<Lying> left = new HashSet<>();

    private record Lying(Place place, Pos pos, String name) {}

    public AutoPickup(Predicate<ItemView> wanted) {
        this.wanted = wanted;
    }

    /** Stops fetching the items that now lie on a tile. */
    public void leave(FloorView floor, Pos pos) {
        leave(floor, pos, item -> true);
    }

    /** As {@link #leave}, but for whatever is inscribed to be fetched. */
    void leaveDropped(FloorView floor, Pos pos) {
        leave(floor, pos, item -> !Inscriptions.fetches(item.inscription()));
    }

    private void leave(FloorView floor, Pos pos, Predicate<ItemView> which) {
        floor.items(pos).stream().filter(which).forEach(item -> left.add(new Lying(floor.place(), pos, item.label())));
    }

    /** The first item of a pile that is worth taking, or -1. */
    int firstWanted(FloorView floor, Pos pos) {
        List<ItemView> pile = floor.items(pos);
        for (int index = 0; index < pile.size(); index++) {
            ItemView item = pile.get(index);
            boolean always = item.category() == ItemCategory.GOLD || item.category() == ItemCategory.KEY;
            if ((always || wanted.test(item)) && !left.contains(new Lying(floor.place(), pos, item.label()))) {
                return index;
            }
        }
        return -1;
    }
}
