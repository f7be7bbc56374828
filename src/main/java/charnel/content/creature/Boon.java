package charnel.content.creature;

import charnel.content.basic.Prose;
import charnel.content.basic.Stats;
import charnel.content.power.Trigger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a species gives at an experience level, or a god at a number of stars. The stats and ability last while that
 * holds. The spell, which joins the hero's library, and the item are given once.
 */
public record Boon(
        int at,
        Stats stats,
        @Nullable String ability,
        @Nullable String spell,
        @Nullable String item,
        @Prose String message,
        List<Trigger> triggers) {}
