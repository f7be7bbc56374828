package charnel.protocol;

import charnel.content.basic.Skill;
import charnel.text.English;

/**
 * One skill.
 *
 * @param progress the percent of the way to the next level
 * @param share the percent of new experience that it gets
 * @param target the level, in tenths, at which its training stops; 0 for none
 */
public record SkillView(Skill skill, int level, int progress, int aptitude, Training training, int share, int target) {
    /** The level with its progress, as in "12.5". */
    public String exactLevel() {
        return English.tenths(10 * level + Math.min(9, progress / 10));
    }
}
