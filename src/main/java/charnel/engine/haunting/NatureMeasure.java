package charnel.engine.haunting;

import charnel.bones.Nature;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.content.creature.Deed;
import charnel.engine.measure.GameState;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Journal;
import charnel.engine.world.Journal.Habit;
import charnel.engine.world.Level;
import charnel.engine.world.Pack;
import charnel.ghost.Mood;
import charnel.ghost.Trait;
import charnel.grid.Pos;
import charnel.text.English;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Measures a hero's traits from how they played, and their mood from how they died. */
record NatureMeasure(GameState now, @Nullable Source fatal) {
    private static final int FINISHED_PERCENT = 95;
    private static final int HABIT_ACTIONS = 300;
    private static final int HOARDED_POTIONS = 22;

    Nature nature() {
        Map<String, Integer> traits = new LinkedHashMap<>();
        Map<String, String> evidence = new LinkedHashMap<>();
        for (Trait trait : Trait.values()) {
            Measure measure = measure(trait);
            traits.put(trait.key(), Math.max(0, Math.min(100, measure.value())));
            evidence.put(trait.key(), measure.evidence());
        }
        Optional<Mood> mood = Arrays.stream(Mood.values())
                .filter(candidate -> sign(candidate).isPresent())
                .findFirst();
        mood.ifPresent(found -> evidence.put(found.id(), sign(found).orElseThrow()));
        return new Nature(mood.map(Mood::id).orElse(null), jobsDone(), traits, evidence);
    }

    private Measure measure(Trait trait) {
        Journal journal = now.world.journal;
        int kills = journal.kills.values().stream().mapToInt(Integer::intValue).sum();
        int cruelties = journal.count(Deed.KILL_HELPLESS);
        int floors = now.world.levels.size();
        return switch (trait) {
            case ALTRUISM ->
                new Measure(
                        55
                                - 170 * cruelties / (kills + 10)
                                + 10 * journal.count(Deed.BURY)
                                - 25 * journal.count(Deed.ROB_GRAVE)
                                - 3 * journal.count(Deed.HARM_ALLY),
                        cruelty());
            case ANGER ->
                new Measure(
                        45 + 12 * share(Habit.ATTACKS_WHILE_WEAK, Habit.ATTACKS),
                        "struck " + English.count(journal.count(Habit.ATTACKS_WHILE_WEAK), "blow")
                                + " while near death");
            case DEPRESSION ->
                new Measure(
                        36
                                + 6
                                        * (share(Habit.ACTIONS_AFFLICTED, Habit.ACTIONS)
                                                + share(Habit.ACTIONS_WHILE_WEAK, Habit.ACTIONS)),
                        "spent "
                                + English.count(
                                        journal.count(Habit.ACTIONS_AFFLICTED)
                                                + journal.count(Habit.ACTIONS_WHILE_WEAK),
                                        "turn")
                                + " sick or failing");
            case VULNERABILITY ->
                new Measure(
                        35 + 90 * journal.count(Habit.CLOSE_CALLS) / (floors + 2),
                        "came close to death " + English.count(journal.count(Habit.CLOSE_CALLS), "time"));
            case ACTIVITY -> new Measure(settled(115 - 2 * share(Habit.IDLE, Habit.ACTIONS)), stillness());
            case SELF_CONSCIOUSNESS ->
                new Measure(
                        35 + 5 * share(Habit.ACTIONS_UNNOTICED, Habit.ACTIONS_IN_VIEW) / 2,
                        "watched foes unnoticed for " + English.count(journal.count(Habit.ACTIONS_UNNOTICED), "turn"));
            case IMMODERATION ->
                new Measure(
                        30 + 38 * journal.count(Deed.TRY_UNKNOWN) / (floors + 1),
                        "tried " + English.count(journal.count(Deed.TRY_UNKNOWN), "unknown item") + " on a whim");
            case GREGARIOUSNESS ->
                new Measure(
                        35 + 2 * share(Habit.ACTIONS_WITH_ALLIES, Habit.ACTIONS),
                        "kept company for " + English.count(journal.count(Habit.ACTIONS_WITH_ALLIES), "turn"));
            case DUTIFULNESS -> new Measure(30 + now.hero.piety() / 3, "reached " + now.hero.piety() + " piety");
        };
    }

    private String stillness() {
        int percent = share(Habit.IDLE, Habit.ACTIONS);
        return percent == 0 ? "hardly ever stood still" : "stood still for only " + percent + "% of the time";
    }

    private String cruelty() {
        int helpless = now.world.journal.count(Deed.KILL_HELPLESS);
        int friends = now.world.journal.count(Deed.HARM_ALLY);
        return friends > helpless
                ? "hurt a friend " + English.count(friends, "time")
                : "killed " + English.count(helpless, "helpless or fleeing foe");
    }

    /** Draws a measure towards the middle until the life has been long enough to show a habit. */
    private int settled(int value) {
        return 50 + (value - 50) * Math.min(HABIT_ACTIONS, now.world.journal.count(Habit.ACTIONS)) / HABIT_ACTIONS;
    }

    /** The evidence that the hero died in this mood, or empty if they did not. */
    private Optional<String> sign(Mood mood) {
        Journal journal = now.world.journal;
        Actor body = now.hero.body;
        return switch (mood) {
            case FELL -> when(journal.count(Deed.ROB_GRAVE) > 0, "robbed a grave");
            case MACABRE ->
                when(
                        now.level().monsters().stream()
                                .anyMatch(monster -> monster.ally && now.has(monster, Stat.UNDEAD)),
                        "kept the walking dead for company");
            case BERSERK ->
                when(
                        now.has(body, Stat.FRENZIED)
                                || (now.has(body, Stat.NO_MAGIC) && now.has(body, Stat.DAMAGE_PERCENT)),
                        "fell in a blind rage");
            case MELANCHOLY ->
                when(now.has(body, Stat.AFRAID), "was too frightened to fight")
                        .or(() -> when(potions() >= HOARDED_POTIONS, "left " + potions() + " potions undrunk"));
            case MAD -> when(now.has(body, Stat.CONFUSED), "was confused to the last");
            case POSSESSED ->
                when(fatal != null && fatal.bonesId() != null, "was slain by a ghost")
                        .or(() -> when(hasGhostAtHand(), "died under the eyes of a ghost"));
            case FEY ->
                when(
                        now.hero
                                .pack
                                .in(Slot.WEAPON)
                                .filter(weapon -> weapon.artefact() != null)
                                .isPresent(),
                        "fell with an artefact in hand");
            case SECRETIVE -> when(now.has(body, Stat.INVISIBLE), "was invisible to the last");
        };
    }

    private boolean hasGhostAtHand() {
        Level level = now.level();
        return level.monsters().stream()
                .anyMatch(monster -> monster.bonesId != null
                        && level.memory.sees(monster.pos)
                        && !level.separates(monster.pos, now.hero.body.pos));
    }

    private int potions() {
        Pack pack = now.hero.pack;
        return pack.letters().stream()
                .map(pack::get)
                .filter(item -> now.kind(item).category() == ItemCategory.POTION)
                .mapToInt(Item::count)
                .sum();
    }

    /** The floors that were explored all but in full. */
    private int jobsDone() {
        return (int) now.world.levels.values().stream()
                .filter(level -> {
                    List<Pos> ground = level.ground.find(Terrain::isWalkable).stream()
                            .filter(tile -> !level.isSealedIn(tile))
                            .toList();
                    return 100 * ground.stream().filter(level.memory::knows).count()
                            >= (long) FINISHED_PERCENT * ground.size();
                })
                .count();
    }

    /** One count as a percent of another, damped so that a short life cannot give an extreme. */
    private int share(Habit part, Habit whole) {
        return 100 * now.world.journal.count(part) / (now.world.journal.count(whole) + 50);
    }

    private static Optional<String> when(boolean holds, String evidence) {
        return holds ? Optional.of(evidence) : Optional.empty();
    }

    private record Measure(int value, String evidence) {}
}
