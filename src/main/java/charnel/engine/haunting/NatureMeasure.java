package charnel.engine.haunting;

import charnel.bones.Nature;
import charnel.content.basic.Terrain;
import charnel.content.creature.Deed;
import charnel.engine.measure.GameState;
import charnel.engine.rules.Source;
import charnel.engine.world.Journal;
import charnel.engine.world.Journal.Habit;
import charnel.ghost.Trait;
import charnel.grid.Pos;
import charnel.text.English;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Measures a hero's traits from how they played. Each is set against ordinary play, so that exploring, and fighting whatever
 * is nearest, leave it inside the range where no check passes.
 */
record NatureMeasure(GameState now, @Nullable Source fatal) {
    private static final int FINISHED_PERCENT = 95;
    private static final int HABIT_ACTIONS = 300;

    /** The lowest that killing the helpless can take altruism, since any hero kills what sleeps in the way. */
    private static final int LEAST_FOR_KILLS = 25;

    /** Finished floors show a sense of duty only up to this many, or depth alone would decide it. */
    private static final int DUTIFUL_FLOORS = 5;

    Nature nature() {
        int jobs = jobsDone();
        Map<String, Integer> traits = new LinkedHashMap<>();
        Map<String, String> evidence = new LinkedHashMap<>();
        for (Trait trait : Trait.values()) {
            Measure measure = measure(trait, jobs);
            traits.put(trait.key(), Math.max(0, Math.min(100, measure.value())));
            measure.evidence().ifPresent(text -> evidence.put(trait.key(), text));
        }
        Optional<MoodMeasure.Sign> sign = new MoodMeasure(now, fatal).sign();
        sign.ifPresent(found -> evidence.put(found.mood().id(), found.evidence()));
        return new Nature(sign.map(found -> found.mood().id()).orElse(null), jobs, traits, evidence);
    }

    private Measure measure(Trait trait, int jobs) {
        Journal journal = now.world.journal;
        int kills = journal.kills.values().stream().mapToInt(Integer::intValue).sum();
        int floors = now.world.levels.size();
        // The floor of the death does not count as left.
        int hurried = Math.max(0, floors - jobs - 1);
        return switch (trait) {
            case ALTRUISM ->
                new Measure(
                        Math.max(LEAST_FOR_KILLS, 55 - 60 * journal.count(Deed.KILL_HELPLESS) / (kills + 10))
                                + 10 * journal.count(Deed.BURY)
                                - 25 * journal.count(Deed.ROB_GRAVE)
                                - 4 * journal.count(Deed.HARM_ALLY),
                        counted("robbed %s", journal.count(Deed.ROB_GRAVE), "grave")
                                .or(() -> counted("hurt a friend %s", journal.count(Deed.HARM_ALLY), "time")));
            case ANGER ->
                new Measure(
                        50 + (journal.count(Habit.ATTACKS_WHILE_WEAK) - 3 * floors) / 2,
                        counted("struck %s while near death", journal.count(Habit.ATTACKS_WHILE_WEAK), "blow"));
            case DEPRESSION ->
                new Measure(
                        40 + 2 * (share(Habit.ACTIONS_AFFLICTED) + share(Habit.ACTIONS_WHILE_WEAK)),
                        counted(
                                "spent %s sick or failing",
                                journal.count(Habit.ACTIONS_AFFLICTED) + journal.count(Habit.ACTIONS_WHILE_WEAK),
                                "turn"));
            case VULNERABILITY ->
                new Measure(
                        38 + 10 * journal.count(Habit.CLOSE_CALLS) - 7 * floors,
                        counted("came close to death %s", journal.count(Habit.CLOSE_CALLS), "time"));
            case ACTIVITY ->
                new Measure(
                        settled(65 - share(Habit.IDLE)) + 10 * hurried,
                        counted("hurried on from %s unexplored", hurried, "floor"));
            case SELF_CONSCIOUSNESS ->
                new Measure(
                        40 + 6 * journal.count(Habit.ACTIONS_UNNOTICED) / (kills + 5),
                        counted("watched foes unnoticed for %s", journal.count(Habit.ACTIONS_UNNOTICED), "turn"));
            case IMMODERATION ->
                new Measure(
                        30 + 36 * journal.count(Deed.TRY_UNKNOWN) / (floors + 1),
                        counted("tried %s on a whim", journal.count(Deed.TRY_UNKNOWN), "unknown item"));
            case GREGARIOUSNESS ->
                new Measure(
                        37 + 2 * share(Habit.ACTIONS_WITH_ALLIES),
                        counted("kept company for %s", journal.count(Habit.ACTIONS_WITH_ALLIES), "turn"));
            case DUTIFULNESS ->
                new Measure(
                        30 + now.hero.piety() / 6 + 2 * Math.min(jobs, DUTIFUL_FLOORS) + 2 * journal.count(Deed.BURY),
                        counted("laid %s to rest", journal.count(Deed.BURY), "ghost")
                                .or(() -> counted("held %s of piety", now.hero.piety(), "point")));
        };
    }

    /** Nothing for what the hero never did. */
    private static Optional<String> counted(String pattern, int count, String noun) {
        return count == 0 ? Optional.empty() : Optional.of(pattern.replace("%s", English.count(count, noun)));
    }

    /** Draws a measure towards the middle until the life has been long enough to show a habit. */
    private int settled(int value) {
        return 50 + (value - 50) * Math.min(HABIT_ACTIONS, now.world.journal.count(Habit.ACTIONS)) / HABIT_ACTIONS;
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

    /** A count as a percent of all actions, damped so that a short life cannot give an extreme. */
    private int share(Habit part) {
        return 100 * now.world.journal.count(part) / (now.world.journal.count(Habit.ACTIONS) + 50);
    }

    private record Measure(int value, Optional<String> evidence) {}
}
