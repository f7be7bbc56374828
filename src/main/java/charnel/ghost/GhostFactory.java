package charnel.ghost;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Departed;
import charnel.content.Catalogue;
import charnel.content.basic.Stat;
import charnel.content.power.Brand;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a ghost from bones. Every roll comes from the bones' own seed, so everyone who asks gets the same ghost. */
public final class GhostFactory {
    private final Catalogue catalogue;

    public GhostFactory(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    public Ghost build(Departed departed) {
        return build(departed.bones(), departed.wasRaised());
    }

    public Ghost build(Bones bones, boolean raisedFromGrave) {
        DeadHero hero = bones.hero();
        List<Ghost.Step> damage = DamageRule.steps(hero, isClawed(hero));
        List<SpellRoll> spells = SpellRule.rolls(bones, catalogue);
        BreathRule breath = BreathRule.of(bones, catalogue);
        TemperamentRule temper = TemperamentRule.of(bones, raisedFromGrave);
        return new Ghost(
                hero.name(),
                Adjective.of(hero.xl()),
                hero.xl(),
                hero.maxHp(),
                hero.ac(),
                hero.ev(),
                damage(hero),
                brand(hero),
                hero.resists(),
                hero.seesInvisible(),
                SpellRule.kept(spells),
                breath.breath(),
                temper.temperament(),
                new Ghost.Working(damage, spells, breath.reason(), temper.reason()));
    }

    /** The winner's ghost, made up wherever it falls short of the bundled Keeper's. */
    public Ghost keeper(Bones winner, Bones bundled) {
        Ghost own = build(winner, false);
        Ghost least = build(bundled, false);
        int hitDice = Math.max(own.hitDice(), least.hitDice());
        DeadHero.Resists resists = new DeadHero.Resists(
                Math.max(own.resists().fire(), least.resists().fire()),
                Math.max(own.resists().cold(), least.resists().cold()),
                Math.max(own.resists().electricity(), least.resists().electricity()));
        return new Ghost(
                own.name(),
                Adjective.of(hitDice),
                hitDice,
                Math.max(own.maxHp(), least.maxHp()),
                Math.max(own.ac(), least.ac()),
                Math.max(own.ev(), least.ev()),
                Math.max(own.damage(), least.damage()),
                own.brand() == null ? least.brand() : own.brand(),
                resists,
                own.seesInvisible() || least.seesInvisible(),
                Stream.concat(own.spells().stream(), least.spells().stream())
                        .distinct()
                        .toList(),
                own.breath() == null ? least.breath() : own.breath(),
                own.temperament(),
                own.working());
    }

    /** The most that a blow from this hero's ghost could do. */
    public int damage(DeadHero hero) {
        List<Ghost.Step> steps = DamageRule.steps(hero, isClawed(hero));
        return steps.get(steps.size() - 1).result();
    }

    private boolean isClawed(DeadHero hero) {
        return catalogue
                .species()
                .find(hero.species())
                .filter(species -> species.stats().has(Stat.CLAWS))
                .isPresent();
    }

    private @Nullable String brand(DeadHero hero) {
        DeadHero.Weapon weapon = hero.weapon();
        return weapon == null
                ? null
                : catalogue.brands().find(weapon.brand()).map(Brand::id).orElse(null);
    }
}
