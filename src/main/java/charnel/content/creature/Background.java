package charnel.content.creature;

import charnel.content.basic.Definition;
import charnel.content.basic.Prose;
import charnel.content.basic.Skill;
import charnel.content.basic.Stats;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A hero's start in life.
 *
 * @param titles what the hero is called as they rise, spread evenly over the experience levels
 * @param kit starting items, identified; whatever can be is equipped, in this order
 * @param recommended the ids of species that suit it, best first
 */
public record Background(
        String id,
        @Prose String name,
        @Prose String description,
        @Prose(counted = false) List<String> titles,
        Stats stats,
        Map<Skill, Integer> skills,
        List<Gear> kit,
        List<String> spells,
        @Nullable String god,
        int piety,
        int gold,
        List<String> recommended)
        implements Definition {
    /** A starting item. A count of 0 is one. */
    public record Gear(
            String item, int count, int plus, @Nullable String brand) {}
}
