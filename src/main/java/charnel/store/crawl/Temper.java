package charnel.store.crawl;

import charnel.bones.Life;
import charnel.bones.Nature;
import charnel.content.basic.Stat;
import charnel.content.creature.MonsterKind;
import charnel.ghost.Mood;
import charnel.ghost.Trait;
import charnel.text.Ids;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A hero's mood and traits, from the little that a dump shows of them. */
record Temper(Reading.Dump dump, Map<String, Integer> habits, Optional<MonsterKind> killer) {
    private static final int HOARDED_POTIONS = 22;
    private static final int CRUSHING_PERCENT = 40;
    private static final int UNREMARKABLE = 40;
    private static final int DUTY_PER_STAR = 5;
    private static final int SUMMONS_PER_POINT = 4;

    private record Sign(boolean seen, Mood mood, String evidence) {}

    Nature nature() {
        int stars = dump.vitals().god() == null
                ? 0
                : Objects.requireNonNullElse(dump.vitals().stars(), 0) + 1;
        int summons = habits.getOrDefault(Ids.of(Life.Habit.SUMMONS), 0);
        Map<String, Integer> traits = new LinkedHashMap<>();
        traits.put(Trait.GREGARIOUSNESS.key(), Math.min(100, UNREMARKABLE + summons / SUMMONS_PER_POINT));
        traits.put(Trait.DUTIFULNESS.key(), UNREMARKABLE + DUTY_PER_STAR * stars);
        Optional<Sign> sign = signs().filter(Sign::seen).findFirst();
        return new Nature(
                sign.map(found -> found.mood().id()).orElse(null),
                Nature.PLAIN.jobsDone(),
                traits,
                sign.map(found -> Map.of(found.mood().id(), found.evidence())).orElse(Map.of()));
    }

    /** As for our own dead, the state that the hero died in comes before the manner of the death. */
    private Stream<Sign> signs() {
        Death death = dump.death();
        Inventory.Entry weapon = dump.inventory().weapon();
        int potions = dump.inventory().consumables().stream()
                .filter(entry -> entry.name().startsWith("potion"))
                .mapToInt(Inventory.Entry::count)
                .sum();
        return Stream.of(
                new Sign(dump.vitals().isRaging(), Mood.BERSERK, "died raging"),
                new Sign(was("afraid"), Mood.MELANCHOLY, "died afraid"),
                new Sign(potions >= HOARDED_POTIONS, Mood.MELANCHOLY, "died with " + potions + " potions in the pack"),
                new Sign(was("confused"), Mood.MAD, "died confused"),
                new Sign(death.isByGhost(), Mood.POSSESSED, "fell to a ghost"),
                new Sign(was("invisible"), Mood.SECRETIVE, "died unseen"),
                new Sign(was("paralysed") || was("petrified") || was("held"), Mood.MAD, "died unable to move"),
                new Sign(death.isFromAfar(), Mood.SECRETIVE, "was killed from afar"),
                new Sign(
                        killer.isPresent()
                                && Character.isUpperCase(death.killer().charAt(0)),
                        Mood.FEY,
                        "was bent on beating " + death.killer()),
                new Sign(
                        killer.filter(kind -> kind.stats().has(Stat.UNDEAD)).isPresent(),
                        Mood.MACABRE,
                        "fell to the undead"),
                new Sign(
                        100 * death.damage() >= CRUSHING_PERCENT * dump.vitals().maxHp(),
                        Mood.MAD,
                        "took " + death.damage() + " damage in one blow"),
                new Sign(death.cause().startsWith("Succumbed"), Mood.MELANCHOLY, "died slowly"),
                new Sign(weapon != null && weapon.artefact(), Mood.FEY, "died holding an artefact"));
    }

    private boolean was(String status) {
        return dump.vitals().statuses().stream().anyMatch(one -> one.startsWith(status));
    }
}
