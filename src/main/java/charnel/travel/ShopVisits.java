package charnel.travel;

import charnel.grid.Size;
import charnel.protocol.Command;
import charnel.protocol.Landmark;
import charnel.protocol.View;
import java.util.List;
import java.util.Optional;

/** Goes into each shop that the hero has not been in, since its wares are unknown until then, and stops there. */
final class ShopVisits {
    private final View view;
    private final Walker walker;
    private List<Landmark> unentered = List.of();

    ShopVisits(View view, Walker walker) {
        this.view = view;
        this.walker = walker;
    }

    /** Call before each step. It gives a stop if the last one led into a new shop, even in passing. */
    Optional<Step> arrival() {
        List<Landmark> before = unentered;
        unentered = view.floor()
                .landmarks(Landmark.Kind.SHOP)
                .filter(shop -> !view.floor().isTrodden(shop.pos()) && !isUnderfoot(shop))
                .toList();
        return before.stream()
                .filter(this::isUnderfoot)
                .findFirst()
                .map(shop -> new Step.Stop("You come to a shop called " + InterruptWatch.named(shop) + "."));
    }

    /** A step toward the nearest that can be reached. */
    Optional<Command> step() {
        Size size = view.floor().size();
        return unentered.isEmpty()
                ? Optional.empty()
                : walker.step(tile -> unentered.stream().anyMatch(shop -> size.index(shop.pos()) == tile));
    }

    private boolean isUnderfoot(Landmark shop) {
        return shop.pos().equals(view.hero().pos());
    }
}
