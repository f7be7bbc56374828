package charnel.ghost;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Departed;
import charnel.bones.Inherited;
import charnel.content.Catalogue;
import charnel.content.power.Brand;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a ghost from bones. Every roll comes from the bones' own seed, so everyone who asks gets the same ghost. */
public final class GhostFactory {
    /** No hero can earn more, so bones that claim more make no harder a Keeper. */
    private static final int MOST_KEEPER_AC = 65;

    private static final int MOST_KEEPER_EV = 50;

    private final Catalogue catalogue;

    public GhostFactory(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    public Ghost build(Departed departed) {
        return build(departed, departed.wasRaised());
    }

    public Ghost build(Bones bones, boolean raisedFromGrave) {
        return build(Departed.fresh(bones), raisedFromGrave);
    }

    /** The history bears on the manner alone: what was taken is no regret, and each victim gave a trophy. */
    public Ghost build(Departed departed, boolean raisedFromGrave) {
        Ghost ghost = numbers(departed.bones(), raisedFromGrave);
        return ghost.with(ghost.maxHp(), ghost.ac(), ghost.ev(), MannerRule.of(catalogue, departed, ghost));
    }

    /** Its numbers alone, which is much quicker for a long listing. */
    public Ghost withoutManner(Departed departed) {
        return numbers(departed.bones(), departed.wasRaised());
    }

    /** Its wish, then those that a game turns to if that one cannot be met. Content with no wishes gives none. */
    public List<Wish> wishes(Bones bones) {
        return WishRule.inOrder(bones, catalogue);
    }

    /** What it wishes for above all. */
    public Optional<Wish> wish(Bones bones) {
        return wishes(bones).stream().findFirst();
    }

    /** What it offers for its wish. A burial earns the first two. */
    public List<Inherited> bequests(Bones bones, Ghost ghost) {
        return new BequestRule(catalogue, bones, ghost).offers();
    }

    /** The winner's own ghost, with the hit points of the office and nothing else of the bundled Keeper's. */
    public Ghost keeperAsLived(Departed winner, Bones bundled) {
        Ghost own = build(winner, false);
        return own.with(
                bundled.hero().maxHp(),
                Math.min(own.ac(), MOST_KEEPER_AC),
                Math.min(own.ev(), MOST_KEEPER_EV),
                own.manner());
    }

    private Ghost numbers(Bones bones, boolean raisedFromGrave) {
        DeadHero hero = bones.hero();
        List<Ghost.Step> damage = DamageRule.steps(hero, catalogue);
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

    /** The winner's ghost, raised to the bundled Keeper's strength wherever it is weaker. */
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
        List<Ghost.Step> steps = DamageRule.steps(hero, catalogue);
        return steps.get(steps.size() - 1).result();
    }

    private @Nullable String brand(DeadHero hero) {
        DeadHero.Weapon weapon = hero.weapon();
        return weapon == null
                ? null
                : catalogue.brands().find(weapon.brand()).map(Brand::id).orElse(null);
    }
}
