package charnel.store.bones;

import charnel.bones.HistoryEntry;
import charnel.protocol.UserError;
import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import charnel.store.disk.PlainText;
import charnel.store.json.Bounds;
import charnel.store.json.Decoder;
import charnel.store.json.Document;
import charnel.store.json.FileProblem;
import charnel.store.json.Json;
import charnel.store.json.Limit;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** What befell the dead after their bones were written: a file for each, a line of JSON for each event. */
final class Histories {
    private static final int MOST_DAMAGE = 20;
    private final Home home;

    Histories(Home home) {
        this.home = home;
    }

    /** Named by id alone, so that it follows its bones wherever they are moved. */
    static String fileName(String id) {
        return "ghost-" + id + ".jsonl";
    }

    /** A damaged line is told of and skipped, and the rest are kept. */
    List<HistoryEntry> read(String id, Consumer<FileProblem> damage) {
        Path file = file(id);
        try {
            return file.toFile().exists()
                    ? parse(file.toString(), FileReads.bytes(file, Limit.HISTORY), damage)
                    : List.of();
        } catch (UserError error) {
            damage.accept(FileProblem.behind(error, file));
            return List.of();
        }
    }

    /** Adds those of the entries that are not there yet, so doing it twice is harmless. */
    void append(String id, List<HistoryEntry> entries) {
        List<HistoryEntry> fresh = new ArrayList<>(entries);
        read(id, flaw -> {}).forEach(fresh::remove);
        if (!fresh.isEmpty()) {
            home.storeDisk().append(file(id), text(fresh));
        }
    }

    static String text(List<HistoryEntry> entries) {
        return entries.stream().map(entry -> Json.line(entry) + "\n").collect(Collectors.joining());
    }

    static List<HistoryEntry> parse(String name, byte[] bytes, Consumer<FileProblem> damage) {
        List<HistoryEntry> entries = new ArrayList<>();
        Iterator<String> lines = PlainText.decode(bytes).lines().iterator();
        for (int number = 1, damaged = 0; lines.hasNext() && damaged < MOST_DAMAGE; number++) {
            String line = lines.next();
            try {
                if (!line.isBlank()) {
                    entries.add(entry(new Document(name, line.getBytes(StandardCharsets.UTF_8))));
                }
            } catch (UserError error) {
                FileProblem flaw = FileProblem.behind(error, name);
                damage.accept(new FileProblem(name, number, flaw.field(), flaw.reason()));
                damaged++;
            }
        }
        return List.copyOf(entries);
    }

    private Path file(String id) {
        return home.histories().resolve(fileName(id));
    }

    private static HistoryEntry entry(Document line) {
        return line.read(tree -> {
            HistoryEntry entry = Decoder.FORGIVING.read(tree, HistoryEntry.class);
            Bounds.length("text", entry.text(), BonesCheck.LONGEST_TEXT);
            Bounds.length("at", entry.at(), BonesCheck.LONGEST_NAME);
            return entry;
        });
    }
}
