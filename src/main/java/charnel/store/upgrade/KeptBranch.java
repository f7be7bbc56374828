package charnel.store.upgrade;

import charnel.content.Alias;
import charnel.content.Aliases;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.floor.Branch;
import charnel.content.floor.Layout;
import charnel.engine.world.BranchOutline;
import charnel.store.json.FieldError;
import charnel.text.Clean;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One branch of a game in progress, and the present branch that its floors are built from.
 *
 * @param branch in the shape that the game knows
 * @param borrowed its own content is gone, so it has another's ground and monsters, but not its required pieces
 */
record KeptBranch(Branch branch, Branch model, boolean borrowed, List<String> keys) {
    static KeptBranch of(BranchOutline outline, Catalogue present) {
        Optional<Branch> own = outline.role() == Branch.Role.FINAL
                ? present.branches().all().stream()
                        .filter(branch -> branch.role() == Branch.Role.FINAL)
                        .findFirst()
                : present.branches().find(outline.id());
        Branch model = own.orElseGet(() -> standIn(outline, present));
        RecordCopy<Branch> copy = new RecordCopy<>(model)
                .with("id", outline.id())
                .with("role", outline.role())
                .with("danger", outline.danger())
                .with("entrance", outline.entrance())
                .with("keysNeeded", outline.keysNeeded());
        if (!model.id().equals(outline.id())) {
            copy.with("name", outline.name())
                    .with("description", "A place that is fading from the world.")
                    .with("arrival", "Little is left here of the " + outline.name() + ".");
        }
        return new KeptBranch(copy.make(), model, own.isEmpty(), outline.keys());
    }

    /** The one that its alias names, or else the nearest in danger, of those that need no required piece. */
    private static Branch standIn(BranchOutline outline, Catalogue present) {
        String named =
                new Aliases(present).successor(Alias.Sort.BRANCH, outline.id()).orElse("");
        return present.branches().all().stream()
                .filter(branch -> !branch.design().plans().isEmpty())
                .min(Comparator.comparing((Branch branch) -> !branch.id().equals(named))
                        .thenComparingInt(branch -> Math.abs(
                                branch.danger().get(0) - outline.danger().get(0))))
                .orElseThrow(() -> new FieldError(
                        "this content has nothing to build the " + Clean.excerpt(outline.name(), 40) + " from"));
    }

    /** Its floors whose models are among some present floors. A borrowed sanctuary has none, so that it stays safe. */
    Stream<Place> floorsLike(Predicate<Place> wanted) {
        return borrowed && branch.role() == Branch.Role.SANCTUARY
                ? Stream.empty()
                : branch.places().stream().filter(place -> wanted.test(modelOf(place)));
    }

    /** The floors on which a required piece stands. One that ends the branch must be met only once. */
    Stream<Place> floorsNeeding(Layout piece) {
        boolean lastOnly = model.floors() == 1 && !model.design().plans().isEmpty();
        return floorsLike(piece::suits).filter(place -> !borrowed && (!lastOnly || place.number() == branch.floors()));
    }

    /** The last floor is built from the last, and the others are spread evenly over the rest. */
    private Place modelOf(Place place) {
        return model.place(
                place.number() == branch.floors()
                        ? model.floors()
                        : 1 + (place.number() - 1) * (model.floors() - 1) / (branch.floors() - 1));
    }
}
