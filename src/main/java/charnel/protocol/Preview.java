package charnel.protocol;

import charnel.grid.Pos;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A dry run of an aimed power, from what the player knows.
 *
 * @param reach how far it can be aimed
 * @param refusal why it cannot be aimed there
 * @param warning whom it would harm that the player might not wish; going ahead asks first
 * @param landing whether it is aimed at a place to land, and not at anyone
 */
public record Preview(
        int reach,
        List<Pos> path,
        List<Pos> area,
        List<Odds> odds,
        @Nullable String refusal,
        @Nullable String warning,
        boolean landing) {
    /**
     * What one monster in the area can expect.
     *
     * @param meanDamage on a hit, after armour and resistance
     * @param effectPercent the chance that a status takes hold; absent when the power gives none
     * @param immune whether it is proof against all that the power does
     */
    public record Odds(
            int monsterId,
            int hitPercent,
            int maxDamage,
            double meanDamage,
            @Nullable Integer effectPercent,
            boolean immune) {}
}
