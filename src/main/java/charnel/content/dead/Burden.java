package charnel.content.dead;

import charnel.content.basic.Definition;
import charnel.content.basic.Prose;
import charnel.content.basic.Stats;
import charnel.content.power.Trigger;
import java.util.List;

/**
 * The drawback that comes with any bequest from a ghost of one temperament.
 *
 * @param id the temperament's
 */
public record Burden(String id, @Prose String name, @Prose String description, Stats stats, List<Trigger> triggers)
        implements Definition {}
