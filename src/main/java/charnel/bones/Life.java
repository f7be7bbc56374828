package charnel.bones;

import charnel.text.Ids;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What bones have recorded of a life since release 1.1. Older and hand-written bones have none of it.
 *
 * @param stars of piety; absent when the bones do not say
 * @param forsaken the hero had left a god
 * @param habits how often the hero fought in each way, by the ids of {@link Habit}
 * @param bequests what the hero had inherited
 */
public record Life(
        @Nullable Integer stars,
        boolean forsaken,
        Map<String, Integer> habits,
        @Nullable Slayer slayer,
        List<Inherited> bequests) {
    public static final Life UNKNOWN = new Life(null, false, Map.of(), null, List.of());

    /** The ways of fighting that are counted. */
    public enum Habit {
        BLOWS,
        SHOTS,
        STABS,
        ATTACK_SPELLS,
        SUMMONS
    }

    /**
     * Who was behind the death.
     *
     * @param monster the id of its kind, unless it was a ghost
     * @param bones the id of its bones, if it was one of the dead
     * @param hpPercent how much of its health it had left
     */
    public record Slayer(@Nullable String monster, @Nullable String bones, int hpPercent) {}

    public int count(Habit habit) {
        return habits.getOrDefault(Ids.of(habit), 0);
    }
}
