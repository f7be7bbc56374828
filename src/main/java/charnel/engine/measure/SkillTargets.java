package charnel.engine.measure;

import charnel.content.basic.Skill;
import charnel.engine.world.Hero;

/** How a skill stands against the level at which its training is to stop. Targets are in tenths of a level. */
public final class SkillTargets {
    private SkillTargets() {}

    public static int tenths(GameState now, Skill skill, Hero.Study study) {
        return study.level * 10 + Math.min(9, study.points * 10 / PricesAndPoints.nextSkillLevel(now, skill));
    }

    public static boolean isMet(GameState now, Skill skill, Hero.Study study) {
        return study.target > 0 && tenths(now, skill, study) >= study.target;
    }

    /** The points that a skill holds beyond its target, once it is at the target's whole level. */
    public static int excess(GameState now, Skill skill, Hero.Study study) {
        int needed = (study.target % 10 * PricesAndPoints.nextSkillLevel(now, skill) + 9) / 10;
        return Math.max(0, study.points - needed);
    }
}
