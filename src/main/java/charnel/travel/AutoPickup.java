package charnel.travel;

import charnel.content.basic.ItemCategory;
import charnel.content.basic.Place;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.Inscriptions;
import charnel.protocol.ItemView;
import charnel.protocol.View;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Which items exploring should fetch. */
public final class AutoPickup {
    private static final int PACK_LETTERS = 52;

    private final Predicate<ItemView> wanted;
    private final Set<Lying> left = new HashSet<>();

    /** The game has been asked for something that cannot fit, and so has told the player that the pack is full. */
    private boolean toldOfFullPack;

    private long lastTry = -1;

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

    /** The command that takes the next wanted item underfoot. */
    Optional<Command> takeUnderfoot(View view) {
        Pos here = view.hero().pos();
        toldOfFullPack = toldOfFullPack && view.inventory().size() >= PACK_LETTERS;
        int index = firstWanted(view, here);
        if (index < 0) {
            return Optional.empty();
        }
        if (lastTry == view.time()) {
            // No time has passed since the last try, so it was refused.
            leave(view.floor(), here);
            return Optional.empty();
        }
        boolean fits = seemsToFit(view, view.floor().items(here).get(index));
        toldOfFullPack |= !fits;
        lastTry = fits ? view.time() : -1;
        return Optional.of(new Command.PickUp(index));
    }

    /** The first item of a pile that is worth taking, or -1. */
    int firstWanted(View view, Pos pos) {
        FloorView floor = view.floor();
        List<ItemView> pile = floor.items(pos);
        for (int index = 0; index < pile.size(); index++) {
            ItemView item = pile.get(index);
            boolean always = item.category() == ItemCategory.GOLD || item.category() == ItemCategory.KEY;
            if ((always || wanted.test(item))
                    && (!toldOfFullPack || seemsToFit(view, item))
                    && !left.contains(new Lying(floor.place(), pos, item.label()))) {
                return index;
            }
        }
        return -1;
    }

    private static boolean seemsToFit(View view, ItemView item) {
        ItemCategory category = item.category();
        return !category.takesALetter()
                || view.inventory().size() < PACK_LETTERS
                || (category.stacks()
                        && view.inventory().stream()
                                .anyMatch(held -> held.category() == category
                                        && held.colour() == item.colour()
                                        && Objects.equals(held.kind(), item.kind())));
    }
}
