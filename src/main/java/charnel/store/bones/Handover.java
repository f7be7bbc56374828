package charnel.store.bones;

import charnel.bones.Belonging;
import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Moment;
import charnel.store.json.Encoder;
import charnel.store.json.FileProblem;
import charnel.store.json.Json;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Cuts bones down to what a game needs. Its save and its replay hold all the dead that it was handed, so a few bulky
 * files could otherwise take them past their limits. Bones that the game wrote pass unchanged.
 */
final class Handover {
    private static final int MOST_MOMENTS = 10;
    private static final int MOST_MESSAGES = 8;
    private static final int MOST_OF_A_KIND = 100;

    /** Four times the largest that bot games leave. */
    private static final int MOST_KB = 64;

    private Handover() {}

    /** Throws a {@link UserError} if the bones are too large even when abridged. */
    static Departed of(StoredBones stored) {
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
        Bones bones = Stream.of(
                        whole.withBulk(belongings, moments, whole.level()),
                        whole.withBulk(belongings, List.of(), whole.level()),
                        whole.withBulk(belongings, moments, null),
                        whole.withBulk(belongings, List.of(), null),
                        whole.abridged())
                .filter(choice -> Json.compact(Encoder.STORED.write(choice)).length <= MOST_KB << 10)
                .findFirst()
                .orElseThrow(() -> FileProblem.of(
                                stored.file(), "holds more than the " + MOST_KB + " KB that a game carries of one hero")
                        .error());
        return new Departed(bones, history(stored.departed().history()), false);
    }

    /** The latest entries of each kind, and of each belonging, in their order. */
    static List<HistoryEntry> history(List<HistoryEntry> whole) {
        Deque<HistoryEntry> kept = new ArrayDeque<>();
        Map<HistoryEntry.Kind, Integer> counts = new EnumMap<>(HistoryEntry.Kind.class);
        Set<Integer> taken = new HashSet<>();
        for (int i = whole.size() - 1; i >= 0; i--) {
            HistoryEntry entry = whole.get(i);
            boolean recent = counts.merge(entry.kind(), 1, Integer::sum) <= MOST_OF_A_KIND;
            boolean lastTaking = entry.kind() == HistoryEntry.Kind.TAKEN
                    && taken.size() < BonesCheck.MOST_ENTRIES
                    && taken.add(entry.belonging());
            if (recent || lastTaking) {
                kept.addFirst(entry);
            }
        }
        return List.copyOf(kept);
    }

    private static <T> List<T> last(int most, List<T> all) {
        return List.copyOf(all.subList(Math.max(0, all.size() - most), all.size()));
    }
}
