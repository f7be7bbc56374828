package charnel.protocol;

import charnel.content.basic.Skill;

/**
 * One skill.
 *
 * @param progress the percent of the way to the next level
 * @param share the percent of new experience that it gets
 */
public record SkillView(Skill skill, int level, int progress, int aptitude, Training training, int share) {}
