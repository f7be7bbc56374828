package charnel.content.creature;

import charnel.content.basic.Definition;
import charnel.content.basic.Prose;
import charnel.content.basic.Skill;
import charnel.content.basic.Slot;
import charnel.content.basic.Stats;
import charnel.content.power.Attack;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A species that a hero can be.
 *
 * @param aptitudes each point makes a skill a fifth quicker to learn, or slower
 * @param attacks extra blows, of which each joins one melee attack in two, and grows by half the experience level
 * @param ghostBreath the ability that its grown ghosts may breathe
 */
public record Species(
        String id,
        @Prose String name,
        @Prose String description,
        Stats stats,
        Map<Skill, Integer> aptitudes,
        List<Slot> cannotWear,
        List<Attack> attacks,
        List<Boon> boons,
        @Nullable String ghostBreath)
        implements Definition {}
