package charnel.bones;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How the hero lived and died.
 *
 * @param traits from 0 to 100, by names such as {@code selfConsciousness}
 * @param evidence for the mood or a trait, by name, what the hero did to earn it: "drank 6 unknown potions"
 */
public record Nature(@Nullable String mood, int jobsDone, Map<String, Integer> traits, Map<String, String> evidence) {
    public static final int MIDDLING = 50;
    public static final Nature PLAIN = new Nature(null, 1, Map.of(), Map.of());

    public int trait(String name) {
        return traits.getOrDefault(name, MIDDLING);
    }
}
