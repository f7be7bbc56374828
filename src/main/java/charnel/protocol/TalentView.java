package charnel.protocol;

import charnel.content.power.Ability;
import charnel.content.power.Talent;
import org.jspecify.annotations.Nullable;

/**
 * A spell or ability as the hero would use it now.
 *
 * @param failure a percent
 * @param obstacle why it cannot be used now, or for a spell in the library, why it cannot be memorised
 */
public record TalentView(
        Talent talent,
        int potency,
        int failure,
        int magic,
        int piety,
        int casts,
        @Nullable String obstacle,
        char letter) {
    public int gold() {
        return talent instanceof Ability ability ? ability.gold() : 0;
    }
}
