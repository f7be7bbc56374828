package charnel.store.bones;

import charnel.bones.HistoryEntry;
import charnel.protocol.UserError;
import charnel.store.disk.PlainText;
import charnel.store.json.Decoder;
import charnel.store.json.Document;
import charnel.store.json.FileProblem;
import charnel.store.json.Json;
import charnel.text.Ids;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One sound line of a history.
 *
 * @param json the line as it is written and exported, with any fields that a later version gave it
 * @param entry absent if its kind is unknown, as one from a later version would be
 */
record HistoryLine(String json, @Nullable HistoryEntry entry) {
    private static final int MOST_DAMAGE_TOLD = 20;
    private static final String KIND = "kind";
    private static final Set<String> KINDS =
            Arrays.stream(HistoryEntry.Kind.values()).map(Ids::of).collect(Collectors.toUnmodifiableSet());

    /** Throws a {@link UserError} if the entry could not be read again. */
    static HistoryLine of(String file, HistoryEntry entry) {
        return read(file, Json.line(entry));
    }

    /** Every sound line of a file, however many are damaged. Only the first few of those are told of. */
    static List<HistoryLine> parse(String file, byte[] bytes, Consumer<FileProblem> damage) {
        List<HistoryLine> sound = new ArrayList<>();
        Iterator<String> lines = PlainText.decode(bytes).lines().iterator();
        for (int number = 1, damaged = 0; lines.hasNext(); number++) {
            String line = lines.next();
            try {
                // A failed parse is slow, so one that is neither told of nor able to succeed is not tried.
                if (damaged < MOST_DAMAGE_TOLD ? !line.isBlank() : line.contains(KIND) && line.contains("}")) {
                    sound.add(read(file, line));
                }
            } catch (UserError error) {
                if (damaged++ < MOST_DAMAGE_TOLD) {
                    FileProblem problem = FileProblem.behind(error, file);
                    damage.accept(new FileProblem(file, number, problem.field(), problem.reason()));
                }
            }
        }
        return sound;
    }

    static String text(List<HistoryLine> lines) {
        return lines.stream().map(line -> line.json() + "\n").collect(Collectors.joining());
    }

    /** Equal for two lines that tell of one event. */
    Object event() {
        return entry == null ? json : entry;
    }

    private static HistoryLine read(String file, String line) {
        return new Document(file, line.getBytes(StandardCharsets.UTF_8)).read(tree -> {
            String json = new String(Json.compact(tree), StandardCharsets.UTF_8);
            if (!KINDS.contains(Ids.normalise(Decoder.FORGIVING.field(tree, KIND, String.class)))) {
                return new HistoryLine(json, null);
            }
            HistoryEntry entry = Decoder.FORGIVING.read(tree, HistoryEntry.class);
            LifeCheck.entry(entry);
            return new HistoryLine(json, entry);
        });
    }
}
