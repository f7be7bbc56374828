package charnel.sheet.legend;

import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.HistoryEntry.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** All that passed between one hero and one of the dead. */
record Visit(String hero, List<HistoryEntry> entries) {
    private static final String NAMELESS = "a nameless hero";

    /** What is done to the dead with no hero before them. */
    private static final Set<Kind> FROM_AFAR = Set.of(Kind.EPITAPH, Kind.RESTORED, Kind.FLOOR_RETURNED);

    /** Earliest first. */
    static List<Visit> all(Departed departed) {
        Map<Object, List<HistoryEntry>> games = new LinkedHashMap<>();
        for (HistoryEntry entry : departed.history()) {
            if (!FROM_AFAR.contains(entry.kind())) {
                games.computeIfAbsent(entry.game().isEmpty() ? entry : entry.game(), game -> new ArrayList<>())
                        .add(entry);
            }
        }
        Pattern naming = naming(departed);
        return games.values().stream()
                .map(entries -> new Visit(
                        entries.stream()
                                .flatMap(entry -> hero(entry, naming).stream())
                                .findFirst()
                                .orElse(NAMELESS),
                        entries))
                .toList();
    }

    boolean laidToRest() {
        return has(Kind.BURIED) || has(Kind.SLABBED) || has(Kind.GRANTED);
    }

    boolean has(Kind kind) {
        return entries(kind).findAny().isPresent();
    }

    Stream<HistoryEntry> entries(Kind kind) {
        return entries.stream().filter(entry -> entry.kind() == kind);
    }

    /** Most entries name the hero only in their sentence, with a title after the name. */
    private static Pattern naming(Departed departed) {
        String ghost = "he ghostly " + Pattern.quote(departed.name());
        return Pattern.compile(
                "(?:T" + ghost + " (?:was .*? by|killed) (.+) the .+|(.+?) the .+? took .+ from t" + ghost + ")\\.");
    }

    private static Optional<String> hero(HistoryEntry entry, Pattern naming) {
        if (entry.hero() != null) {
            return Optional.of(entry.hero());
        }
        Matcher sentence = naming.matcher(entry.text());
        return sentence.matches()
                ? Optional.ofNullable(sentence.group(sentence.group(1) == null ? 2 : 1))
                : Optional.empty();
    }
}
