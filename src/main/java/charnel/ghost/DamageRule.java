package charnel.ghost;

import charnel.bones.DeadHero;
import charnel.content.Catalogue;
import charnel.content.basic.Skill;
import charnel.content.basic.Stat;
import charnel.ghost.Ghost.Step;
import charnel.text.Ids;
import java.util.List;

/** The most that a ghost's blow can do. Every division rounds down. */
final class DamageRule {
    private static final int BARE_HANDS = 4;
    private static final int MAX_DAMAGE = 50;

    private DamageRule() {}

    /** The steps in order; the last one's result is the damage. */
    static List<Step> steps(DeadHero hero, Catalogue catalogue) {
        DeadHero.Weapon weapon = hero.weapon();
        Step base = weapon == null ? unarmed(hero, isClawed(hero, catalogue)) : armed(weapon, hero);
        Step fighting = withFighting(base.result(), hero);
        Step strength = withStrength(fighting.result(), hero);
        return strength.result() <= MAX_DAMAGE
                ? List.of(base, fighting, strength)
                : List.of(base, fighting, strength, new Step("the limit", "at most " + MAX_DAMAGE, MAX_DAMAGE));
    }

    static boolean isClawed(DeadHero hero, Catalogue catalogue) {
        return catalogue
                .species()
                .has(hero.species(), species -> species.stats().has(Stat.CLAWS));
    }

    private static Step armed(DeadHero.Weapon weapon, DeadHero hero) {
        int skill = hero.skill(weapon.skill());
        return new Step(
                weapon.name() + ", " + Ids.title(weapon.skill()) + " " + skill,
                weapon.baseDamage() + " * (25 + " + skill + ") / 25",
                weapon.baseDamage() * (25 + skill) / 25);
    }

    private static Step unarmed(DeadHero hero, boolean clawed) {
        int skill = hero.skill(Skill.UNARMED_COMBAT.id());
        Step hands = new Step("Unarmed Combat " + skill, BARE_HANDS + " + " + skill, BARE_HANDS + skill);
        return clawed
                ? new Step(
                        hands.rule() + ", claws at XL " + hero.xl(),
                        hands.sum() + " + " + hero.xl(),
                        hands.result() + hero.xl())
                : hands;
    }

    private static Step withFighting(int damage, DeadHero hero) {
        int fighting = hero.skill(Skill.FIGHTING.id());
        return new Step(
                "Fighting " + fighting, damage + " * (30 + " + fighting + ") / 30", damage * (30 + fighting) / 30);
    }

    private static Step withStrength(int damage, DeadHero hero) {
        return new Step(
                "Strength " + hero.strength(), damage + " + " + hero.strength() + " / 4", damage + hero.strength() / 4);
    }
}
