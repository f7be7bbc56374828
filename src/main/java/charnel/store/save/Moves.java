package charnel.store.save;

import static charnel.store.json.Bounds.between;

import charnel.protocol.Command;
import charnel.store.json.Bounds;
import java.util.List;

/**
 * The commands of a game, in order. A long game repeats a few hundred of them, so each is written once.
 *
 * @param steps for each command given, its index in {@code commands}
 * @param checks the engine's check value before the first step and after each; a step that crashed has none
 */
public record Moves(List<Command> commands, List<Integer> steps, List<Integer> checks) {
    /** Ten times a long win. Recording stops here, so that a save always stays within its limits. */
    static final int MOST_STEPS = 500_000;

    void check() {
        Bounds.each("steps", steps, MOST_STEPS, step -> between(step, 0, commands.size() - 1));
        Bounds.require(
                "checks",
                checks.size() == steps.size() + 1 || (checks.size() == steps.size() && !steps.isEmpty()),
                "must be one more than the steps");
    }
}
