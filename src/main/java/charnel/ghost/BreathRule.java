package charnel.ghost;

import charnel.bones.Bones;
import charnel.chance.Dice;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.power.Ability;
import charnel.content.power.Effect;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Whether a ghost breathes, and why. */
record BreathRule(Ghost.@Nullable Breath breath, @Nullable String reason) {
    private static final int FROM_XL = 7;
    private static final int PERCENT = 90;

    static BreathRule of(Bones bones, Catalogue catalogue) {
        Optional<Ability> ability = catalogue
                .species()
                .find(bones.hero().species())
                .flatMap(species -> catalogue.abilities().find(species.ghostBreath()));
        if (ability.isEmpty()) {
            return new BreathRule(null, null);
        }
        int xl = bones.hero().xl();
        if (xl < FROM_XL) {
            return new BreathRule(null, "too young to breathe, being under XL " + FROM_XL);
        }
        int roll = Rng.stream(bones.seed(), "breath").between(1, 100);
        return new BreathRule(roll <= PERCENT ? breath(ability.get(), xl) : null, PERCENT + "% chance, rolled " + roll);
    }

    private static Ghost.Breath breath(Ability ability, int hitDice) {
        Dice dice = ability.power().effects().stream()
                .filter(Effect.Damage.class::isInstance)
                .map(Effect.Damage.class::cast)
                .findFirst()
                .map(damage -> damage.dice().grown(damage.growth(), hitDice))
                .orElse(new Dice(0, 0, 0));
        return new Ghost.Breath(ability.id(), dice, ability.power().accuracy());
    }
}
