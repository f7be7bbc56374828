package charnel.store.bones;

import charnel.bones.HistoryEntry;
import charnel.protocol.UserError;
import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import charnel.store.disk.Notices;
import charnel.store.json.FileProblem;
import charnel.store.json.Limit;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** What befell the dead after their bones were written: a file for each, a line of JSON for each event. */
record Histories(Home home, Notices notices) {
    /** What any game may add, with no change to the ghost. */
    private static final Set<HistoryEntry.Kind> ROUTINE =
            Set.of(HistoryEntry.Kind.MET, HistoryEntry.Kind.KILLED, HistoryEntry.Kind.BEATEN);

    /** Routine entries stop here, which keeps room for those that change the ghost. */
    private static final int NEARLY_FULL = Limit.HISTORY.bytes() / 10 * 9;

    /** Named by id alone, so that it follows its bones wherever they are moved. */
    static String fileName(String id) {
        return "ghost-" + id + ".jsonl";
    }

    Path file(String id) {
        return home.histories().resolve(fileName(id));
    }

    /** Damaged lines are skipped with one notice, and the rest are kept. */
    List<HistoryLine> read(String id) {
        List<FileProblem> damage = new ArrayList<>();
        List<HistoryLine> lines = read(id, damage::add);
        damage.stream().findFirst().ifPresent(first -> notices.add("Skipped part of a history. " + first.message()));
        return lines;
    }

    List<HistoryLine> read(String id, Consumer<FileProblem> damage) {
        Path file = file(id);
        try {
            return file.toFile().exists()
                    ? HistoryLine.parse(file.toString(), FileReads.bytes(file, Limit.HISTORY), damage)
                    : List.of();
        } catch (UserError error) {
            damage.accept(FileProblem.behind(error, file));
            return List.of();
        }
    }

    void record(String id, List<HistoryEntry> entries) {
        append(
                id,
                entries.stream()
                        .map(entry -> HistoryLine.of(file(id).toString(), entry))
                        .toList());
    }

    /**
     * Adds those of the lines that are not there yet, so doing it twice is harmless. What a history can never take is
     * left out with a notice, since an error would hold up an ending for good.
     */
    void append(String id, List<HistoryLine> lines) {
        Path file = file(id);
        Map<Object, Integer> held = new HashMap<>();
        read(id, problem -> {}).forEach(line -> held.merge(line.event(), 1, Integer::sum));
        List<HistoryLine> fresh = lines.stream()
                .filter(line -> held.merge(line.event(), -1, Integer::sum) < 0)
                .toList();
        if (fresh.isEmpty() || warnIfLinked(file)) {
            return;
        }
        List<HistoryLine> fitting = fitting(file, fresh);
        if (fitting.size() < fresh.size()) {
            notices.add(FileProblem.of(file, "is full, so the latest events are left out of it")
                    .message());
        }
        if (!fitting.isEmpty()) {
            home.storeDisk().append(file, HistoryLine.text(fitting));
        }
    }

    /** Gives a notice for each history that is a link which will not be written through. */
    void warnOfLinks() {
        if (home.isSharing()) {
            FileReads.list(home.histories()).forEach(this::warnIfLinked);
        }
    }

    private boolean warnIfLinked(Path file) {
        boolean refused = home.storeDisk().isRefusedLink(file);
        if (refused) {
            notices.add(
                    FileProblem.of(file, "is a symbolic link in a shared store, so nothing is added to this history")
                            .message());
        }
        return refused;
    }

    private static List<HistoryLine> fitting(Path file, List<HistoryLine> lines) {
        long size = file.toFile().length();
        boolean isNew = size == 0;
        List<HistoryLine> fitting = new ArrayList<>();
        for (HistoryLine line : lines) {
            HistoryEntry entry = line.entry();
            boolean routine = !isNew && entry != null && ROUTINE.contains(entry.kind());
            int bytes = line.json().getBytes(StandardCharsets.UTF_8).length + 1;
            // A file that is there already may be in UTF-16, and may need a line break first.
            int needed = isNew ? bytes : 2 * bytes + 3;
            if (size + needed <= (routine ? NEARLY_FULL : Limit.HISTORY.bytes())) {
                size += needed;
                fitting.add(line);
            }
        }
        return fitting;
    }
}
