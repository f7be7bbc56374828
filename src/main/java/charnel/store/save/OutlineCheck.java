package charnel.store.save;

import static charnel.store.json.Bounds.each;
import static charnel.store.json.Bounds.range;
import static charnel.store.json.Bounds.require;

import charnel.content.creature.Progression;
import charnel.content.floor.Branch;
import charnel.engine.world.Atlas;
import charnel.engine.world.BranchOutline;
import charnel.store.json.Bounds;
import java.util.HashMap;
import java.util.Map;

/** Throws a {@link FieldError} for a saved outline that no content could have had. */
final class OutlineCheck {
    private static final int MOST = 1000;

    private OutlineCheck() {}

    static void check(Atlas atlas) {
        Map<String, BranchOutline> earlier = new HashMap<>();
        each("outline", atlas.outline(), MOST, branch -> {
            require(
                    "id",
                    branch.id().matches("[A-Za-z]+") && !earlier.containsKey(branch.id()),
                    "must be letters alone, and unlike any other");
            require("danger", !branch.danger().isEmpty(), "must not be empty");
            each("danger", branch.danger(), MOST, danger -> Bounds.between(danger, 1, Progression.MAX_XL));
            range("keysNeeded", branch.keysNeeded(), 0, MOST);
            Branch.Entrance entrance = branch.entrance();
            require(
                    "entrance",
                    entrance == null || earlier.containsKey(entrance.branch()),
                    "must be in an earlier branch");
            earlier.put(branch.id(), branch);
        });
        require(
                "outline",
                atlas.outline().stream()
                                .filter(branch -> branch.role() == Branch.Role.FINAL)
                                .count()
                        == 1,
                "must have exactly one final branch");
    }
}
