package charnel.engine.world;

import org.jspecify.annotations.Nullable;

/**
 * Who answers for a cloud, a status or a summons. It is kept with the thing made, which can outlast its maker.
 *
 * @param name as a morgue speaks of a killer: "an ogre", "Mira's ghost", "a gas trap"
 * @param monster the id of its kind; absent for the hero, the dead and whatever is no monster
 * @param bonesId the id of its bones, if it is one of the dead
 */
public record Author(
        String name, @Nullable String monster, @Nullable String bonesId) {}
