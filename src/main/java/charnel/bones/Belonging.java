package charnel.bones;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An item, carried or lying on the level.
 *
 * @param name how it read when fully known, for people and for content that no longer has it
 * @param artefact an artefact's own name, and {@code stats} its powers
 */
public record Belonging(
        String item,
        String name,
        int count,
        int plus,
        @Nullable String brand,
        int charges,
        @Nullable String artefact,
        Map<String, Integer> stats,
        boolean cursed,
        boolean equipped) {}
