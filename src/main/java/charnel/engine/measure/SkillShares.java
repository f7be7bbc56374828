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

    /** The weight of each skill that is being trained. With none, the points go to Fighting rather than to waste. */
    public static Map<Skill, Integer> weights(Hero hero) {
        Map<Skill, Integer> weights = new EnumMap<>(Skill.class);
        hero.skills.forEach((skill, study) -> {
            int weight = switch (study.training) {
                case BY_USE -> study.practice;
                case FOCUSED -> FOCUS;
                case OFF -> 0;
            };
            if (weight > 0 && study.level < Skill.MAX_LEVEL) {
                weights.put(skill, weight);
            }
        });
        return weights.isEmpty() ? Map.of(Skill.FIGHTING, 1) : weights;
    }
}
