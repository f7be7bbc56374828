package charnel.store.bones;

import charnel.bones.Belonging;
import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Life;
import charnel.bones.Moment;
import charnel.content.Catalogue;
import charnel.content.creature.MonsterKind;
import charnel.ghost.GhostFactory;
import charnel.ghost.Killer;
import charnel.ghost.Manner;
import charnel.store.json.Encoder;
import charnel.store.json.FileProblem;
import charnel.store.json.Json;
import charnel.store.upgrade.RecordCopy;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cuts bones down to what a game needs. Its save and its replay hold all the dead that it was handed, so a few bulky
 * files could otherwise take them past their limits. Bones that the game wrote pass unchanged, and any ghost
 * keeps its wish, its title and its regrets.
 */
final class Handover {
    private static final int MOST_MOMENTS = 10;
    private static final int MOST_MESSAGES = 8;
    private static final int MOST_OF_A_KIND = 100;

    /** A ghost's trophies come from its first victims. */
    private static final int FIRST_KILLS = 3;

    /** Four times the largest that bot games leave. */
    private static final int MOST_KB = 64;

    private static final Belonging BLANK = new Belonging("", "", 1, 0, null, 0, null, Map.of(), false, false);

    private Handover() {}

    /** Throws a {@link UserError} if the bones are too large even when abridged. */
    static Departed of(StoredBones stored, Catalogue catalogue) {
        Bones whole = stored.bones();
        List<Belonging> belongings = whole.belongings();
        List<Moment> moments = last(MOST_MOMENTS, whole.lastMoments()).stream()
                .map(moment -> new Moment(
                        moment.turn(),
                        moment.hp(),
                        moment.maxHp(),
                        moment.rows(),
                        last(MOST_MESSAGES, moment.messages())))
                .toList();
        Bones bones = Stream.<Supplier<Bones>>of(
                        () -> whole.withBulk(belongings, moments, whole.level()),
                        () -> whole.withBulk(belongings, List.of(), whole.level()),
                        () -> withSlayer(whole, catalogue).withBulk(belongings, moments, null),
                        () -> withSlayer(whole, catalogue).withBulk(belongings, List.of(), null),
                        () -> withSlayer(whole, catalogue)
                                .withBulk(usedInAFight(stored.departed(), catalogue), List.of(), null),
                        () -> withSlayer(whole, catalogue).abridged())
                .map(Supplier::get)
                .filter(choice -> Json.compact(Encoder.STORED.write(choice)).length <= MOST_KB << 10)
                .findFirst()
                .orElseThrow(() -> FileProblem.error(
                        stored.file(), "holds more than the " + MOST_KB + " KB that a game carries of one hero"));
        return new Departed(bones, history(stored.departed().history()), false);
    }

    /** Bones that name no slayer tell of it by their level, which is about to be left out. */
    private static Bones withSlayer(Bones bones, Catalogue catalogue) {
        Killer killer = Killer.of(bones, catalogue);
        MonsterKind kind = killer.kind();
        if (kind == null || bones.lived().slayer() != null) {
            return bones;
        }
        Life life = new RecordCopy<>(bones.lived())
                .with("slayer", new Life.Slayer(kind.id(), null, Math.min(100, killer.hpPercent())))
                .make();
        return new RecordCopy<>(bones).with("life", life).make();
    }

    /** Its regrets and what it wore. Blanks stand for the rest, since a history knows belongings by their places. */
    private static List<Belonging> usedInAFight(Departed departed, Catalogue catalogue) {
        List<Belonging> all = departed.bones().belongings();
        List<Integer> regrets = new GhostFactory(catalogue)
                .build(departed).manner().regrets().stream()
                        .map(Manner.Regret::belonging)
                        .toList();
        return IntStream.range(0, all.size())
                .mapToObj(index -> regrets.contains(index) || all.get(index).equipped() ? all.get(index) : BLANK)
                .toList();
    }

    /** The first kills, and the latest entries of each kind and of each belonging, in their order. */
    static List<HistoryEntry> history(List<HistoryEntry> whole) {
        List<Integer> firstKills = IntStream.range(0, whole.size())
                .filter(index -> whole.get(index).kind() == HistoryEntry.Kind.KILLED)
                .limit(FIRST_KILLS)
                .boxed()
                .toList();
        Deque<HistoryEntry> kept = new ArrayDeque<>();
        Map<HistoryEntry.Kind, Integer> counts = new EnumMap<>(HistoryEntry.Kind.class);
        Set<Integer> taken = new HashSet<>();
        for (int i = whole.size() - 1; i >= 0; i--) {
            HistoryEntry entry = whole.get(i);
            boolean recent = counts.merge(entry.kind(), 1, Integer::sum) <= MOST_OF_A_KIND;
            boolean lastTaking = entry.kind() == HistoryEntry.Kind.TAKEN
                    && taken.size() < BonesCheck.MOST_ENTRIES
                    && taken.add(entry.belonging());
            if (recent || lastTaking || firstKills.contains(i)) {
                kept.addFirst(entry);
            }
        }
        return List.copyOf(kept);
    }

    private static <T> List<T> last(int most, List<T> all) {
        return List.copyOf(all.subList(Math.max(0, all.size() - most), all.size()));
    }
}
