package charnel.store.bones;

import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import charnel.store.json.FileProblem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the copies that a sync tool makes of a file that changed in two places. Each keeps the file's name within its own. */
final class ConflictCopies {
    private static final Pattern HISTORY = Pattern.compile("ghost-([\\w-]+)");

    private ConflictCopies() {}

    /** @param ids those of all the dead who can have a history */
    static List<FileProblem> in(Home home, Set<String> ids, Function<Path, Optional<Path>> originalSave) {
        List<FileProblem> copies = new ArrayList<>();
        for (Path file : FileReads.list(home.histories())) {
            historyCopied(file, ids)
                    .ifPresent(original -> copies.add(copy(file, original, "add its new lines to that file")));
        }
        for (Path file : FileReads.list(home.saves())) {
            String name = FileReads.name(file);
            String log = FileReads.name(home.log());
            if (name.contains(log) && !name.equals(log) && !isLinkedTo(home.log(), file)) {
                copies.add(copy(file, log, "add its new lines to that file"));
            }
            originalSave
                    .apply(file)
                    .ifPresent(save ->
                            copies.add(copy(file, FileReads.name(save), "to play it instead, give it that name")));
        }
        copies.sort(Comparator.comparing(FileProblem::file));
        return copies;
    }

    private static Optional<String> historyCopied(Path file, Set<String> ids) {
        String name = FileReads.name(file);
        Matcher named = HISTORY.matcher(name);
        if (!named.find()) {
            return Optional.empty();
        }
        // Some tools add a hyphen and the computer's name, which could pass for part of an id.
        String id = named.group(1);
        while (!ids.contains(id) && id.contains("-")) {
            id = id.substring(0, id.lastIndexOf('-'));
        }
        return Optional.of(Histories.fileName(ids.contains(id) ? id : named.group(1)))
                .filter(original -> !original.equals(name));
    }

    private static boolean isLinkedTo(Path link, Path file) {
        try {
            return Files.isSameFile(link, file);
        } catch (IOException e) {
            return false;
        }
    }

    private static FileProblem copy(Path file, String original, String advice) {
        return FileProblem.of(file, "is a conflict copy of " + original + ", and is not read; " + advice);
    }
}
