package charnel.protocol;

import charnel.content.basic.Skill;

/**
 * One skill.
 *
 * @param progress the percent of the way to the next level
 * @param share the percent of new experience that it gets
 * @param target the level, in tenths, at which its training stops; 0 for none
 */
public record SkillView(Skill skill, int level, int progress, int aptitude, Training training, int share, int target) {
    /** Tenths of a level, as in "12.5". */
    public static String written(int tenths) {
        return tenths / 10 + "." + tenths % 10;
    }
}
