package charnel.store.disk;

import charnel.store.json.Json;
import charnel.text.Clean;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes a host's folders out of text, so that a player is shown only the name of a file. */
public final class FolderNames {
    private final Pattern folders;

    /** It hides these folders, and all that are under them. */
    public FolderNames(List<Path> roots) {
        String spellings = roots.stream()
                .flatMap(root -> Stream.of(root.toAbsolutePath().normalize(), root.toAbsolutePath()))
                .map(Path::toString)
                .flatMap(root -> Stream.of(root, Clean.line(root), unquoted(Json.line(root))))
                .distinct()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        folders = Pattern.compile("(?:" + spellings + ")(?:[/\\\\]++(?:[\\w.-]++[/\\\\]++)*+)?");
    }

    private static String unquoted(String json) {
        return json.substring(1, json.length() - 1);
    }

    public String removeFrom(String text) {
        return folders.matcher(text).replaceAll("");
    }
}
