package charnel.content.power;

import charnel.chance.Dice;
import charnel.content.basic.Prose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One blow of a body's attack.
 *
 * @param verb in its "you" form: "bite"
 * @param damage a hit rolls from 1 to this
 * @param range for a launcher, how far it shoots; its {@code verb} is then the name of its missile
 * @param extra it joins only one attack in two, and only at arm's length
 * @param chance the percent of hits that also carry the effects; 0 is all
 */
public record Attack(
        @Prose String verb,
        int damage,
        @Nullable String brand,
        int chance,
        List<Effect> effects,
        int range,
        boolean extra) {

    public static Attack plain(String verb, int damage, @Nullable String brand) {
        return new Attack(verb, damage, brand, 0, List.of(), 0, false);
    }

    public Attack withDamage(int value) {
        return new Attack(verb, value, brand, chance, effects, range, extra);
    }

    public Attack unbranded() {
        return new Attack(verb, damage, null, chance, effects, range, extra);
    }

    public Dice dice() {
        return new Dice(1, damage, 0);
    }
}
