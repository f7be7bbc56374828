package charnel.engine.measure;

import charnel.content.basic.Skill;
import charnel.engine.world.Hero;
import java.util.EnumMap;
import java.util.Map;

/** How new skill points are shared among the hero's skills. */
public final class SkillShares {
    /** The practice of a skill that is in constant use. */
    public static final int FULL_PRACTICE = 1000;

    private static final int FOCUS = 2 * FULL_PRACTICE;

    private SkillShares() {}

    /**
     * The weight of each skill that is being trained. With none, the points go to Fighting rather than to waste, unless a target
     * has been met: then there are no weights, and the points are kept.
     */
    public static Map<Skill, Integer> weights(GameState now) {
        Hero hero = now.hero;
        Map<Skill, Integer> weights = new EnumMap<>(Skill.class);
        hero.skills.forEach((skill, study) -> {
            int weight = switch (study.training) {
                case BY_USE -> study.practice;
                case FOCUSED -> FOCUS;
                case OFF -> 0;
            };
            if (weight > 0 && study.level < Skill.MAX_LEVEL && !SkillTargets.isMet(now, skill, study)) {
                weights.put(skill, weight);
            }
        });
        return weights.isEmpty()
                        && hero.unspentPoints == 0
                        && hero.skills.entrySet().stream()
                                .noneMatch(held -> SkillTargets.isMet(now, held.getKey(), held.getValue()))
                ? Map.of(Skill.FIGHTING, 1)
                : weights;
    }
}
