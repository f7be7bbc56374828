package charnel.content.creature;

import charnel.content.basic.Definition;
import charnel.content.basic.Prose;
import charnel.content.basic.Stats;
import charnel.content.power.Trigger;
import java.util.List;

/**
 * A harder rule that a player who has won may take on at the start, for a higher score.
 *
 * @param scorePercent added to the score
 * @param stats added to the hero's, as {@code monsters} are to every monster's
 * @param extraKeys how many more keys each locked way takes
 */
public record Vow(
        String id,
        @Prose String name,
        @Prose String description,
        int scorePercent,
        Stats stats,
        Stats monsters,
        int extraKeys,
        List<Trigger> triggers)
        implements Definition {}
