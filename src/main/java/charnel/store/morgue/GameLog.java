package charnel.store.morgue;

import charnel.content.Aliases;
import charnel.content.basic.Place;
import charnel.protocol.LogEntry;
import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import charnel.store.disk.Notices;
import charnel.store.disk.PlainText;
import charnel.store.json.FieldError;
import charnel.store.json.FileProblem;
import charnel.text.Clean;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The log of finished games. It is read as a stream, so it may be of any length. Damaged lines are skipped, with one notice. */
public record GameLog(
        Home home,
        Aliases aliases,
        Notices notices,
        @Nullable LogCache cache) {
    /** As many as can be listed in a 256 MB heap. */
    static final int MOST_LISTED = 200_000;

    /** In bytes: about a hundred games. */
    private static final int FIRST_TAIL = 40_000;

    private static final int LONGEST_LINE = 10_000;
    private static final Comparator<LogEntry> BEST_FIRST =
            Comparator.comparingInt(LogEntry::points).reversed().thenComparingLong(LogEntry::endTime);

    public void append(LogEntry game) {
        home.disk().append(home.log(), Xlog.line(game) + "\n");
    }

    /** Newest first. */
    public List<LogEntry> all() {
        return newest(game -> true);
    }

    /** Newest first: the games that ended at one of those places, and whose killer and hero's name hold those words in any case. */
    public List<LogEntry> find(@Nullable List<Place> places, @Nullable String killer, @Nullable String name) {
        Map<String, Boolean> isThere = new HashMap<>();
        return newest(game -> (places == null
                        || isThere.computeIfAbsent(
                                game.place(),
                                written -> aliases.place(written)
                                        .filter(places::contains)
                                        .isPresent()))
                && mentions(game.killer(), killer)
                && mentions(game.name(), name));
    }

    /** The games that are wanted, newest first. */
    public List<LogEntry> newest(Predicate<LogEntry> wanted) {
        Deque<LogEntry> games = new ArrayDeque<>();
        read(wanted, game -> {
            games.addFirst(game);
            if (games.size() > MOST_LISTED) {
                games.removeLast();
                notices.add("Only the newest " + MOST_LISTED + " of these games are listed.");
            }
        });
        return List.copyOf(games);
    }

    /** The newest few of the games that are wanted. A cached log is searched from its end, and no further than need be. */
    public List<LogEntry> newest(Predicate<LogEntry> wanted, int most) {
        List<LogEntry> games = cache == null ? all() : cached(cache);
        return IntStream.range(0, games.size())
                .mapToObj(index -> games.get(cache == null ? index : games.size() - 1 - index))
                .filter(wanted)
                .limit(most)
                .toList();
    }

    /** The same, but a file is read only from its end: as far back as it takes to find one. It tells of no damage. */
    public List<LogEntry> latest(Predicate<LogEntry> wanted) {
        if (cache != null && Files.isReadable(home.log())) {
            return newest(wanted);
        }
        Path file = home.log();
        Deque<LogEntry> games = new ArrayDeque<>();
        long size = Files.isRegularFile(file) ? file.toFile().length() : 0;
        for (long tail = FIRST_TAIL, from = size; from > 0 && games.isEmpty(); tail *= 16) {
            from = Math.max(0, size - tail);
            try {
                PlainText.eachLine(file, from, LONGEST_LINE, (line, number) -> {
                    try {
                        Optional.of(Xlog.parse(line)).filter(wanted).ifPresent(games::addFirst);
                    } catch (FieldError torn) {
                        // The tail may well begin in the middle of a line.
                    }
                });
            } catch (IOException unreadable) {
                break;
            }
        }
        return List.copyOf(games);
    }

    /** The scored games, best first; of equals, the earlier. */
    public List<LogEntry> scores() {
        return scores(game -> true);
    }

    /** The same, of those that are wanted. */
    public List<LogEntry> scores(Predicate<LogEntry> wanted) {
        List<LogEntry> games = new ArrayList<>();
        read(wanted.and(LogEntry::scored), game -> {
            games.add(game);
            if (games.size() > MOST_LISTED + MOST_LISTED / 10) {
                keepBest(games);
            }
        });
        keepBest(games);
        return games;
    }

    private void keepBest(List<LogEntry> games) {
        games.sort(BEST_FIRST);
        if (games.size() > MOST_LISTED) {
            games.subList(MOST_LISTED, games.size()).clear();
            notices.add("Only the best " + MOST_LISTED + " games are listed.");
        }
    }

    private static boolean mentions(String text, @Nullable String words) {
        return words == null
                || text.toLowerCase(Locale.ROOT).contains(Clean.line(words).toLowerCase(Locale.ROOT));
    }

    private void read(Predicate<LogEntry> wanted, Consumer<LogEntry> action) {
        Path file = home.log();
        if (!Files.isRegularFile(file)) {
            return;
        }
        if (cache == null) {
            read(file, 0, wanted, action);
        } else {
            cached(cache).stream().filter(wanted).forEach(action);
        }
    }

    /** Oldest first. */
    private List<LogEntry> cached(LogCache held) {
        Path file = home.log();
        try {
            return Files.isRegularFile(file)
                    ? held.games(file, (from, each) -> read(file, from, game -> true, each))
                    : List.of();
        } catch (IOException e) {
            throw FileReads.unreadable(file, e);
        }
    }

    private void read(Path file, long from, Predicate<LogEntry> wanted, Consumer<LogEntry> action) {
        AtomicBoolean told = new AtomicBoolean();
        try {
            PlainText.eachLine(file, from, LONGEST_LINE, (line, number) -> {
                try {
                    if (!line.isBlank()) {
                        Optional.of(Xlog.parse(line)).filter(wanted).ifPresent(action);
                    }
                } catch (FieldError fault) {
                    if (!told.getAndSet(true)) {
                        notices.add("Skipped part of the log. "
                                + new FileProblem(
                                                file.toString(), from == 0 ? number : 0, fault.field(), fault.reason())
                                        .message());
                    }
                }
            });
        } catch (IOException e) {
            throw FileReads.unreadable(file, e);
        }
    }
}
