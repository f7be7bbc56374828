package charnel.content.check;

import charnel.content.Catalogue;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Place;
import charnel.content.creature.Progression;
import charnel.content.floor.Branch;
import charnel.content.floor.FloorDesign;
import charnel.content.floor.Layout;
import charnel.content.floor.Mark;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Checks that a branch can be reached, built and stocked. */
record BranchCheck(Catalogue catalogue) {
    private static final int MOST_TILES = 2000;
    private static final int MOST_OF_ANYTHING = 200;

    /** The {@code from} and {@code to} of a run of floors. */
    static void floors(DataField field, int from, int to, Branch branch) {
        if (field.at("from").between(from, 1, branch.floors())) {
            field.at("to").between(to, from, branch.floors());
        }
    }

    void branch(DataField field, Branch branch) {
        field.at("id").require(branch.id().matches("[A-Za-z]+"), "must be letters alone, like \"Lair\"");
        field.at("danger").filled(branch.danger());
        field.at("danger").each(branch.danger(), (each, danger) -> each.between(danger, 1, Progression.MAX_XL));
        field.at("keysNeeded").between(branch.keysNeeded(), 0, keysPlaced());
        entrance(field.at("entrance"), branch);
        field.at("timer")
                .require(
                        (branch.timer() > 0) == (branch.role() == Branch.Role.PORTAL),
                        "is needed by a portal, and by nothing else");
        field.at("rival")
                .names(branch.rival(), catalogue.branches(), "branch")
                .ifPresent(rival -> field.at("rival")
                        .require(
                                catalogue.branches().all().indexOf(rival)
                                                < catalogue.branches().all().indexOf(branch)
                                        && Objects.equals(rival.entrance(), branch.entrance()),
                                "must come earlier in this file, and have the same entrance"));
        design(field.at("design"), branch.design());
        field.at("office").each(branch.office(), new PowerCheck(catalogue)::stage);
        branch.places().forEach(place -> floor(field.at("design"), branch.design(), place));
    }

    private void entrance(DataField field, Branch branch) {
        List<Branch> all = catalogue.branches().all();
        Branch.Entrance entrance = branch.entrance();
        if (entrance == null) {
            field.require(all.indexOf(branch) == 0, "is needed by every branch but the first");
            return;
        }
        field.at("branch")
                .names(entrance.branch(), catalogue.branches(), "branch")
                .ifPresent(parent -> {
                    field.at("branch")
                            .require(all.indexOf(parent) < all.indexOf(branch), "must come earlier in this file");
                    floors(field, entrance.from(), entrance.to(), parent);
                });
    }

    private static void design(DataField field, FloorDesign design) {
        field.at("tiles").between(design.tiles(), design.plans().isEmpty() ? 0 : 100, MOST_TILES);
        field.at("doorPercent").percent(design.doorPercent());
        field.at("wanderingPercent").percent(design.wanderingPercent());
        field.at("altarPercent").percent(design.altarPercent());
        field.at("monsters").between(design.monsters().max(), 0, MOST_OF_ANYTHING);
        field.at("items").between(design.items().max(), 0, MOST_OF_ANYTHING);
        field.at("plans")
                .each(design.plans(), (each, plan) -> each.at("frequency").atLeast(plan.frequency(), 1));
        field.at("patches")
                .each(design.patches(), (each, patch) -> each.at("percent").percent(patch.percent()));
        field.at("shopChances").each(design.shopChances(), DataField::percent);
        field.at("trades")
                .require(design.shopChances().isEmpty() || !design.trades().isEmpty(), "is needed with shopChances");
        field.at("trades").each(design.trades(), (each, trade) -> {
            each.at("sells").filled(trade.sells());
            each.at("markup").atLeast(trade.markup(), 1);
        });
    }

    private void floor(DataField field, FloorDesign design, Place place) {
        boolean drawn = catalogue.setPieces().all().stream()
                .anyMatch(piece -> piece.use() == Layout.Use.REQUIRED && piece.suits(place));
        boolean planned = design.plans().stream().anyMatch(plan -> plan.from() <= place.number());
        field.at("plans")
                .require(
                        planned || (drawn && design.plans().isEmpty()),
                        place + " has no plan to be built from, and no required set piece in place of one");
        boolean inhabited =
                catalogue.monsters().all().stream().anyMatch(kind -> !kind.unique() && kind.frequencyAt(place) > 0);
        field.at("monsters").require(inhabited || design.monsters().max() == 0, "no monster has a habitat on " + place);
    }

    /** The keys that set pieces hold or uniques leave. */
    private int keysPlaced() {
        Stream<String> lying = catalogue.setPieces().all().stream()
                .flatMap(piece -> piece.legend().stream())
                .map(Mark::item)
                .filter(Objects::nonNull);
        Stream<String> dropped = catalogue.monsters().all().stream().flatMap(kind -> kind.drops().stream());
        return (int) Stream.concat(lying, dropped)
                .distinct()
                .flatMap(id -> catalogue.items().find(id).stream())
                .filter(kind -> kind.category() == ItemCategory.KEY)
                .count();
    }
}
