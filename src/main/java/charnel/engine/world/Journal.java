package charnel.engine.world;

import charnel.bones.Moment;
import charnel.content.creature.Deed;
import charnel.protocol.Chronicle;
import charnel.protocol.Report;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What has happened so far: the makings of the morgue dump, and of the hero's ghost. */
public final class Journal {
    private static final int MESSAGES_KEPT = 60;
    private static final int MESSAGES_A_MOMENT = 8;
    private static final int LONGEST_IN_A_MOMENT = 240;
    private static final int WOUNDS_KEPT = 6;
    private static final int MOMENTS_KEPT = 10;

    public final List<Chronicle.Note> notes = new ArrayList<>();
    public final Map<String, Integer> kills = new TreeMap<>();
    public final Map<Deed, Integer> deeds = new EnumMap<>(Deed.class);
    public final Map<Habit, Integer> habits = new EnumMap<>(Habit.class);
    public final List<Report.Message> messages = new ArrayList<>();
    public final List<Chronicle.Wound> wounds = new ArrayList<>();
    public final List<Moment> moments = new ArrayList<>();
    /** The lines that ghosts have spoken, as "voice:index" or else in full, so that none is said twice. */
    public final List<String> spoken = new ArrayList<>();

    /** The ids of the bones whose killers have been killed. */
    public final List<String> avenged = new ArrayList<>();

    public int experience;

    /** The time of the latest of the moments, and how many messages have come since. */
    public long recordedAt = -1;

    private int freshMessages;

    /** What is counted about how the hero plays, beyond what gods judge. */
    public enum Habit {
        ACTIONS,
        STEPS,
        IDLE,
        ATTACKS,
        ATTACKS_WHILE_WEAK,
        ACTIONS_WHILE_WEAK,
        ACTIONS_AFFLICTED,
        ACTIONS_IN_VIEW,
        ACTIONS_UNNOTICED,
        ACTIONS_WITH_ALLIES,
        CLOSE_CALLS,
        TILES_SEEN,
        SHOTS,
        STABS,
        ATTACK_SPELLS,
        SUMMONS
    }

    public void log(Report.Message message) {
        keepLatest(messages, message, MESSAGES_KEPT);
        freshMessages++;
    }

    /** The messages since this was last called, or the latest of them. */
    public List<String> takeFreshMessages() {
        int count = Math.max(0, Math.min(Math.min(freshMessages, MESSAGES_A_MOMENT), messages.size()));
        freshMessages = 0;
        return count == 0
                ? List.of()
                : messages.subList(messages.size() - count, messages.size()).stream()
                        .map(message -> shortened(message.text()))
                        .toList();
    }

    public void log(Chronicle.Wound wound) {
        keepLatest(wounds, wound, WOUNDS_KEPT);
    }

    public void log(Moment moment) {
        keepLatest(moments, moment, MOMENTS_KEPT);
    }

    public void add(Habit habit, int times) {
        habits.merge(habit, times, Integer::sum);
    }

    public void addIf(boolean shown, Habit habit) {
        if (shown) {
            add(habit, 1);
        }
    }

    public int count(Habit habit) {
        return habits.getOrDefault(habit, 0);
    }

    public int count(Deed deed) {
        return deeds.getOrDefault(deed, 0);
    }

    /** A message can quote other bones at length, and must not make this hero's own too long to be read back. */
    private static String shortened(String text) {
        return text.codePointCount(0, text.length()) <= LONGEST_IN_A_MOMENT
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_IN_A_MOMENT)) + "...";
    }

    private static <T> void keepLatest(List<T> list, T latest, int limit) {
        list.add(latest);
        if (list.size() > limit) {
            list.remove(0);
        }
    }
}
