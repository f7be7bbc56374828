package charnel.store.morgue;

import charnel.content.basic.Place;
import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import charnel.store.disk.Notices;
import charnel.store.disk.PlainText;
import charnel.store.json.FieldError;
import charnel.store.json.FileProblem;
import charnel.text.Clean;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The log of finished games. */
public final class GameLog {
    /** Of a longer log, only the end is read: about the last hundred thousand games. */
    private static final int MOST_BYTES = 32 << 20;

    private static final int MOST_DAMAGE = 10_000;
    private final Home home;
    private final Notices notices;

    public GameLog(Home home, Notices notices) {
        this.home = home;
        this.notices = notices;
    }

    public void append(LogEntry game) {
        home.disk().append(home.log(), Xlog.line(game) + "\n");
    }

    /** Newest first. Damaged lines are skipped, with one notice. */
    public List<LogEntry> all() {
        List<LogEntry> games = new ArrayList<>();
        Iterator<String> lines = text().lines().iterator();
        int damaged = 0;
        for (int number = 1; lines.hasNext() && damaged < MOST_DAMAGE; number++) {
            String line = lines.next();
            try {
                if (!line.isBlank()) {
                    games.add(Xlog.parse(line));
                }
            } catch (FieldError fault) {
                if (damaged++ == 0) {
                    notices.add("Skipped part of the log. "
                            + new FileProblem(home.log().toString(), number, fault.field(), fault.reason()).message());
                }
            }
        }
        Collections.reverse(games);
        return games;
    }

    /** Newest first: the games that ended at that place, and whose killer and hero's name hold those words in any case. */
    public List<LogEntry> find(@Nullable Place place, @Nullable String killer, @Nullable String name) {
        String written = place == null ? null : place.toString();
        return all().stream()
                .filter(game -> (written == null || written.equals(game.place()))
                        && mentions(game.killer(), killer)
                        && mentions(game.name(), name))
                .toList();
    }

    /** The scored games, best first; of equals, the earlier. */
    public List<LogEntry> scores() {
        return all().stream()
                .filter(LogEntry::scored)
                .sorted(Comparator.comparingInt(LogEntry::points).reversed().thenComparingLong(LogEntry::endTime))
                .toList();
    }

    private static boolean mentions(String text, @Nullable String words) {
        return words == null
                || text.toLowerCase(Locale.ROOT).contains(Clean.line(words).toLowerCase(Locale.ROOT));
    }

    private String text() {
        Path file = home.log();
        if (!Files.isRegularFile(file)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(file)) {
            long skipped = Math.max(0, Files.size(file) - MOST_BYTES);
            in.skipNBytes(skipped);
            String text = PlainText.decode(in.readNBytes(MOST_BYTES));
            return skipped == 0 ? text : text.substring(text.indexOf('\n') + 1);
        } catch (IOException e) {
            throw FileProblem.of(file, "cannot be read: " + FileReads.reason(e)).error();
        }
    }
}
