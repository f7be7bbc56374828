package charnel.content.creature;

import java.util.List;

/**
 * The pace of a hero's growth.
 *
 * @param experience what it takes to go from each experience level to the next, from 1 to 26
 * @param skillPoints the skill points that an experience level brings, for each level already held
 */
public record Progression(List<Integer> experience, int skillPoints) {
    public static final int MAX_XL = 27;

    /**
     * The experience needed to leave a level. At the top level the last amount repeats, and gives only skill points.
     */
    public int toLeave(int xl) {
        return experience.get(Math.min(xl, experience.size()) - 1);
    }
}
