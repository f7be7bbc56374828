package charnel.engine.action;

import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Skill;
import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.Deed;
import charnel.content.creature.God;
import charnel.engine.measure.CastingRules;
import charnel.engine.rules.Experience;
import charnel.engine.rules.Piety;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Hero;
import charnel.engine.world.Item;
import charnel.judge.EffectJudge;
import charnel.judge.Purpose;
import charnel.protocol.Training;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Raises a new hero to one who is fit for a floor, for a duel: its level, and the gear, spells and god that go with it. */
public final class Seasoning {
    private static final int DANGER_PER_PLUS = 4;
    private static final int PIETY_PER_DANGER = 7;
    private static final int GOD_FROM_DANGER = 7;
    private static final int WORST_FAILURE = 20;

    /** Each this much danger has filled one more of the small slots for armour. */
    private static final int DANGER_PER_PIECE = 3;

    private static final List<Slot> SMALL_ARMOUR = List.of(Slot.CLOAK, Slot.HEAD, Slot.FEET, Slot.HANDS);

    private final PlayContext play;
    private final Hero hero;
    private final int danger;
    private final boolean caster;

    private Seasoning(PlayContext play) {
        this.play = play;
        this.hero = play.hero;
        this.danger = play.danger();
        Stats schooling = play.background().stats();
        this.caster = !hero.spells.isEmpty() && schooling.get(Stat.INTELLIGENCE) > schooling.get(Stat.DEXTERITY);
    }

    public static void raise(PlayContext play) {
        Seasoning seasoning = new Seasoning(play);
        seasoning.train();
        seasoning.equip();
        seasoning.supply();
        seasoning.worship();
        seasoning.memorise();
        HeroSetup.fill(play);
    }

    /** What the background began well, and the Fighting and defence that every hero comes to. */
    private void train() {
        hero.skills.forEach((skill, study) ->
                study.training = study.level > 1 && skill != Skill.STEALTH ? Training.FOCUSED : Training.OFF);
        hero.study(Skill.FIGHTING).training = Training.FOCUSED;
        hero.study(hero.skill(Skill.ARMOUR) > 1 ? Skill.ARMOUR : Skill.DODGING).training = Training.FOCUSED;
        while (hero.xl < danger) {
            Experience.gainLevel(play);
        }
        hero.skills.values().stream()
                .filter(study -> study.training == Training.OFF)
                .forEach(study -> study.training = Training.BY_USE);
    }

    private void equip() {
        for (char letter : hero.pack.letters()) {
            ItemKind kind = play.kind(hero.pack.get(letter));
            if (kind.slot() != null) {
                Item own = hero.pack.get(letter);
                hero.pack.replace(
                        letter,
                        Item.of(bestLike(kind), 1)
                                .withPlus(Math.max(own.plus(), danger / DANGER_PER_PLUS))
                                .withBrand(own.brand())
                                .identified());
            }
        }
        SMALL_ARMOUR.stream()
                .limit(danger / DANGER_PER_PIECE)
                .filter(slot -> hero.pack.in(slot).isEmpty())
                .forEach(slot -> found(kind -> kind.slot() == slot)
                        .max(Comparator.comparingInt(ItemKind::frequency))
                        .ifPresent(kind ->
                                HeroSetup.issue(play, Item.of(kind, 1).withPlus(danger / (2 * DANGER_PER_PLUS)))));
    }

    /** The best of its sort that lies this shallow. Armour gets only as heavy as the hero's skill can carry. */
    private ItemKind bestLike(ItemKind kind) {
        ItemKind.Weapon own = kind.weapon();
        int heaviest = kind.encumbrance() + (caster ? danger / 6 : hero.skill(Skill.ARMOUR) / 2 + danger / 3);
        return found(other -> other.slot() == kind.slot() && other.encumbrance() <= heaviest)
                .filter(other -> own == null
                        || (other.weapon() != null
                                && other.weapon().skill() == own.skill()
                                && (!other.weapon().twoHanded()
                                        || hero.pack.in(Slot.SHIELD).isEmpty())))
                .max(Comparator.comparingInt(other -> other.weapon() == null
                        ? other.stats().get(Stat.AC) + other.stats().get(Stat.BLOCK)
                        : other.weapon().damage()))
                .orElse(kind);
    }

    /** The commonest potion that heals, and one more of each thing in the kit. */
    private void supply() {
        hero.pack.letters().stream()
                .filter(letter -> play.kind(hero.pack.get(letter)).category().stacks())
                .forEach(letter -> hero.pack.replace(
                        letter,
                        hero.pack.get(letter).withCount(hero.pack.get(letter).count() + 1)));
        found(kind -> kind.category() == ItemCategory.POTION
                        && kind.power() != null
                        && EffectJudge.purposes(play.catalogue, kind.power()).equals(Set.of(Purpose.HEAL)))
                .findFirst()
                .ifPresent(kind -> HeroSetup.issue(play, Item.of(kind, 1 + danger / 10)));
    }

    /** Whoever has no god by now takes the one that best likes how they kill. */
    private void worship() {
        Deed habit = caster ? Deed.KILL_BY_MAGIC : Deed.KILL_IN_MELEE;
        play.god()
                .or(() -> play.catalogue.gods().all().stream()
                        .filter(god -> danger >= GOD_FROM_DANGER
                                && !(god.refusesUndead()
                                        && play.species().stats().has(Stat.UNDEAD)))
                        .max(Comparator.comparingInt(god -> god.deeds().getOrDefault(habit, 0))))
                .ifPresent(god -> {
                    // Its gifts would only lie on the arena's floor.
                    IntStream.range(0, god.boons().size()).forEach(index -> hero.gifts.add(god.id() + ":" + index));
                    Piety.join(play, god, Math.max(hero.piety(), Math.min(God.MAX_PIETY, PIETY_PER_DANGER * danger)));
                });
    }

    /** The highest spells that a caster can cast well, from books that could have been found by now. */
    private void memorise() {
        found(kind -> caster).map(ItemKind::spells).forEach(hero::addToLibrary);
        hero.changed();
        hero.library.stream()
                .map(play.catalogue.spells()::get)
                .filter(spell ->
                        !hero.spells.containsKey(spell.id()) && CastingRules.failure(play, spell) <= WORST_FAILURE)
                .sorted(Comparator.comparingInt(spell -> -spell.level()))
                .forEach(spell -> {
                    if (CastingRules.obstacleToLearning(play, spell).isEmpty()) {
                        hero.spells.put(spell.id(), 0);
                    }
                });
    }

    private Stream<ItemKind> found(Predicate<ItemKind> wanted) {
        return play.catalogue.items().all().stream()
                .filter(kind -> kind.frequency() > 0 && kind.fromDanger() <= danger && wanted.test(kind));
    }
}
