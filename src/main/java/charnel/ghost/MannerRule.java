package charnel.ghost;

import charnel.bones.Belonging;
import charnel.bones.DeadHero;
import charnel.bones.Departed;
import charnel.bones.Inherited;
import charnel.bones.Origin;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.Skill;
import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.Boon;
import charnel.content.creature.God;
import charnel.content.creature.Species;
import charnel.content.dead.Bequest;
import charnel.content.power.Ability;
import charnel.content.power.Attack;
import charnel.content.power.Effect;
import charnel.content.power.Spell;
import charnel.content.power.Talent;
import charnel.content.power.Trigger;
import charnel.judge.Body;
import charnel.judge.EffectJudge;
import charnel.judge.Impact;
import charnel.judge.Purpose;
import charnel.text.English;
import charnel.text.Ids;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out a ghost's manner, one part of the life at a time. Each part adds its moves and a line of working. */
final class MannerRule {
    private static final int STARS_IF_UNSAID = 3;

    /** The stats that are ways of fighting. The others are in the ghost's numbers already, or died with the body. */
    private static final Map<Stat, String> WAYS = new EnumMap<>(Map.of(
            Stat.BLOCK,
            "blocks",
            Stat.RETALIATION,
            "answers a miss",
            Stat.REACH,
            "reaches",
            Stat.CLEAVE,
            "cleaves",
            Stat.STABBING,
            "stabs the helpless"));

    private final Catalogue catalogue;
    private final Departed departed;
    private final DeadHero hero;
    private final Ghost ghost;
    private final List<Attack> attacks = new ArrayList<>();
    private final List<String> moves = new ArrayList<>();
    private final List<Trigger> triggers = new ArrayList<>();
    private final List<Manner.Reason> working = new ArrayList<>();
    private final List<String> gained = new ArrayList<>();
    private Stats stats = Stats.NONE;

    private MannerRule(Catalogue catalogue, Departed departed, Ghost ghost) {
        this.catalogue = catalogue;
        this.departed = departed;
        this.hero = departed.bones().hero();
        this.ghost = ghost;
    }

    static Manner of(Catalogue catalogue, Departed departed, Ghost ghost) {
        return new MannerRule(catalogue, departed, ghost).manner();
    }

    private Manner manner() {
        StyleRule style = StyleRule.of(departed.bones());
        gained.add(style.style().id() + ": " + style.style().habit());
        learnMovesOf(style.style().id());
        explain("Habits", style.reason());
        weapon();
        shield();
        artefacts();
        catalogue.species().find(hero.species()).ifPresent(this::species);
        learnMovesOf(hero.background());
        explain("Trade", inLife(Origin::background, Ids.title(hero.background())));
        catalogue.gods().find(hero.god()).ifPresent(this::god);
        learnMovesOf(ghost.temperament().id());
        explain("Temper", ghost.temperament().title());
        departed.bones().lived().bequests().stream().limit(Bequest.MOST_HELD).forEach(this::inherit);
        List<Manner.Regret> regrets = regrets();
        String announced = heaviestSpell();
        return new Manner(
                style.style(),
                List.copyOf(attacks),
                stats,
                List.copyOf(moves),
                regrets,
                announced,
                List.copyOf(triggers),
                List.copyOf(working));
    }

    private void weapon() {
        DeadHero.Weapon held = hero.weapon();
        ItemKind kind = held == null ? null : Weapons.kindOf(held, catalogue).orElse(null);
        ItemKind.Weapon weapon = kind == null ? null : kind.weapon();
        boolean clawed = DamageRule.isClawed(hero, catalogue);
        String verb = weapon != null ? weapon.verb() : held != null ? "hit" : clawed ? "claw" : "strike";
        attacks.add(new Attack(
                verb,
                Math.max(1, ghost.damage()),
                ghost.brand(),
                0,
                List.of(),
                weapon == null ? 0 : weapon.range(),
                false));
        if (kind != null && weapon != null) {
            if (weapon.isLauncher()) {
                gained.add("shoots from " + weapon.range() + " tiles");
            }
            learnWays(weapon.skill() == Skill.SHORT_BLADES ? kind.stats().plus(Stat.STABBING, 1) : kind.stats());
        }
        learnMovesOf(held == null ? Skill.UNARMED_COMBAT.id() : held.skill());
        explain("Weapon", held != null ? held.name() : clawed ? "claws" : "bare hands");
    }

    private void shield() {
        equipped().filter(kind -> kind.slot() == Slot.SHIELD).findFirst().ifPresent(shield -> {
            learnWays(shield.stats().plus(Stat.BLOCK, hero.skill(Skill.SHIELDS.id()) / 2));
            explain("Shield", shield.name());
        });
    }

    /** A fixed artefact still works for the dead, on those of its events that can befall a monster. */
    private void artefacts() {
        equipped().distinct().forEach(kind -> {
            List<Trigger> kept = kind.triggers().stream()
                    .filter(trigger -> trigger.on().compareTo(Trigger.Event.WAIT) < 0)
                    .toList();
            if (!kept.isEmpty()) {
                triggers.addAll(kept);
                gained.add("its powers");
                explain("Artefact", "the " + kind.name());
            }
        });
    }

    private Stream<ItemKind> equipped() {
        return departed.bones().belongings().stream()
                .filter(Belonging::equipped)
                .flatMap(belonging -> catalogue.items().find(belonging.item()).stream());
    }

    private void species(Species species) {
        for (Attack extra : species.attacks()) {
            attacks.add(new Attack(
                    extra.verb(),
                    Math.min(extra.damage() + hero.xl() / 2, Math.max(1, ghost.damage())),
                    null,
                    extra.chance(),
                    extra.effects(),
                    0,
                    true));
            gained.add(English.thirdPerson(extra.verb()));
        }
        learnWays(species.stats());
        // A ghost's breath is a rule of its own, and takes the place of the living one.
        if (species.ghostBreath() == null) {
            learnBoons(species.boons(), hero.xl());
        }
        explain("Species", inLife(Origin::species, species.name()));
    }

    private void god(God god) {
        int stars = Objects.requireNonNullElse(departed.bones().lived().stars(), STARS_IF_UNSAID);
        learnBoons(god.boons(), stars);
        explain("God", inLife(Origin::god, god.name()) + ", " + English.count(stars, "star"));
    }

    private void inherit(Inherited inherited) {
        catalogue.bequests().find(inherited.bequest()).ifPresent(bequest -> {
            gained.add(bequest.name());
            catalogue.abilities().find(bequest.ability()).ifPresent(this::learn);
            catalogue
                    .spells()
                    .find(inherited.spell())
                    .map(spell -> catalogue.spells().find(spell.forMonsters()).orElse(spell))
                    .filter(spell -> !spell.heroOnly() && !spell.barredFromGhosts())
                    .ifPresent(this::learn);
            learnWays(bequest.stats());
            triggers.addAll(bequest.triggers());
            explain("Bequest", "from " + inherited.giver());
        });
    }

    private List<Manner.Regret> regrets() {
        List<Manner.Regret> regrets = RegretRule.of(departed, catalogue);
        for (boolean trophy : List.of(false, true)) {
            regrets.stream()
                    .filter(regret -> (regret.belonging() == Manner.Regret.TROPHY) == trophy)
                    .forEach(regret -> gained.add(
                            English.a(catalogue.items().get(regret.item()).name())));
            explain(trophy ? "Trophies" : "Regrets", trophy ? "taken from its victims" : "never used");
        }
        return regrets;
    }

    /** The spell that can do most, if that is more than the three blows of a weapon's heavy move. */
    private @Nullable String heaviestSpell() {
        EffectJudge judge = new EffectJudge(catalogue, ghost.hitDice() + GhostBody.spellPower(ghost), Body.PLAIN);
        ToIntFunction<Spell> most = spell -> judge.of(spell.power().effects()).stream()
                .mapToInt(Impact::maxDamage)
                .sum();
        Optional<Spell> heaviest = ghost.spells().stream()
                .map(catalogue.spells()::get)
                .filter(spell -> most.applyAsInt(spell) > 3 * ghost.damage())
                .max(Comparator.comparingInt(most));
        heaviest.ifPresent(
                spell -> working.add(new Manner.Reason("Spell", "its heaviest", spell.name() + " (announced)")));
        return heaviest.map(Spell::id).orElse(null);
    }

    private void learnMovesOf(String id) {
        catalogue.abilities().all().stream()
                .filter(ability -> ability.ghostsOf().contains(id))
                .forEach(this::learn);
    }

    private void learnBoons(List<Boon> boons, int reached) {
        boons.stream()
                .filter(boon -> boon.at() <= reached)
                .flatMap(boon -> catalogue.abilities().find(boon.ability()).stream())
                .filter(ability -> !ability.power().has(Effect.Enchant.class))
                .filter(ability ->
                        !EffectJudge.purposes(catalogue, ability.power()).equals(Set.of(Purpose.RESTORE_MAGIC)))
                .forEach(this::learn);
    }

    private void learn(Talent talent) {
        if (!moves.contains(talent.id())) {
            moves.add(talent.id());
            gained.add(talent.name()
                    + (talent instanceof Ability ability && ability.windUp() != null ? " (announced)" : ""));
        }
    }

    private void learnWays(Stats from) {
        WAYS.forEach((stat, words) -> {
            if (from.has(stat)) {
                stats = stats.plus(stat, from.get(stat));
                gained.add(words);
            }
        });
    }

    /** A hero from another game knew things by that game's names. */
    private String inLife(Function<Origin, @Nullable String> trueName, String ours) {
        Origin origin = departed.bones().origin();
        return origin == null ? ours : Objects.requireNonNullElse(trueName.apply(origin), ours);
    }

    /** Closes one part of the life, with a line of working if it gave anything. */
    private void explain(String part, String life) {
        if (!gained.isEmpty()) {
            working.add(new Manner.Reason(
                    part, life, String.join("; ", gained.stream().distinct().toList())));
            gained.clear();
        }
    }
}
