package charnel.content.power;

import charnel.content.basic.Prose;
import charnel.content.basic.Skill;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A spell. It costs its level in magic points, and takes as many spell levels to memorise.
 *
 * @param forMonsters the spell that a ghost gets in its place
 * @param heroOnly it has no monster version
 * @param barredFromGhosts monsters may cast it, but no ghost keeps it
 */
public record Spell(
        String id,
        @Prose String name,
        @Prose String description,
        int level,
        List<Skill> schools,
        Power power,
        @Nullable String forMonsters,
        boolean heroOnly,
        boolean barredFromGhosts)
        implements Talent {}
