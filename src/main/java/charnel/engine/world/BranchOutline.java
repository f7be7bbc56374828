package charnel.engine.world;

import charnel.content.Catalogue;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Place;
import charnel.content.floor.Branch;
import charnel.content.floor.Layout;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The shape that a branch had when a game began, which that game keeps whatever becomes of the content.
 *
 * @param keys the ids of the keys that its set pieces hold
 */
public record BranchOutline(
        String id,
        String name,
        Branch.Role role,
        List<Integer> danger,
        Branch.@Nullable Entrance entrance,
        int keysNeeded,
        List<String> keys) {
    public static List<BranchOutline> of(Catalogue catalogue) {
        return catalogue.branches().all().stream()
                .map(branch -> new BranchOutline(
                        branch.id(),
                        branch.name(),
                        branch.role(),
                        branch.danger(),
                        branch.entrance(),
                        branch.keysNeeded(),
                        keysOn(catalogue, branch.place(branch.floors())).stream()
                                .flatMap(List::stream)
                                .distinct()
                                .toList()))
                .toList();
    }

    /** For each required piece that a floor may be built with, the keys that lie in it or that its monsters leave. */
    public static List<List<String>> keysOn(Catalogue catalogue, Place place) {
        return catalogue.setPieces().all().stream()
                .filter(piece -> piece.use() == Layout.Use.REQUIRED && piece.suits(place))
                .map(piece -> piece.legend().stream()
                        .flatMap(mark -> Stream.concat(
                                Stream.ofNullable(mark.item()),
                                catalogue.monsters().find(mark.monster()).stream()
                                        .flatMap(kind -> kind.drops().stream())))
                        .filter(id -> isKey(catalogue, id))
                        .toList())
                .toList();
    }

    public static boolean isKey(Catalogue catalogue, @Nullable String item) {
        return catalogue.items().has(item, kind -> kind.category() == ItemCategory.KEY);
    }
}
