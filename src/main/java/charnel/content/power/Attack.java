package charnel.content.power;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One blow of a body's attack.
 *
 * @param verb in its "you" form: "bite"
 * @param damage a hit rolls from 1 to this
 * @param chance the percent of hits that also carry the effects; 0 is all
 */
public record Attack(String verb, int damage, @Nullable String brand, int chance, List<Effect> effects) {}
