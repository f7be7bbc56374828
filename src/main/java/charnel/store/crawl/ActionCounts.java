package charnel.store.crawl;

import charnel.store.crawl.DumpText.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** How often the hero did each thing. Crawl's options can leave the table out, and then it is empty. */
record ActionCounts(List<Count> counts) {
    private static final Pattern HEADER = Pattern.compile("^\\s*Action .*\\|\\| *total$");
    private static final Pattern ROW = Pattern.compile("^\\s*(?:([A-Z][a-z]+): )?([^|]+)\\|(?:.*\\|)?\\| *(\\d{1,9})$");
    private static final Pattern RULE = Pattern.compile("^\\s*-[-+]*$");

    /** {@code verb} is such as "Melee" or "Cast", and {@code thing} the weapon or spell, which may be cut short. */
    record Count(String verb, String thing, int total) {}

    static ActionCounts read(DumpText text) {
        List<Count> counts = new ArrayList<>();
        String verb = "";
        for (Line line : text.first(HEADER).map(text::after).orElse(List.of())) {
            if (line.text().isEmpty()) {
                break;
            }
            if (!line.has(RULE)) {
                MatchResult row = line.read(ROW, "an action's total");
                verb = Objects.requireNonNullElse(row.group(1), verb);
                counts.add(new Count(verb, row.group(2).strip(), Integer.parseInt(row.group(3))));
            }
        }
        return new ActionCounts(List.copyOf(counts));
    }

    List<Count> of(String verb) {
        return counts.stream().filter(count -> count.verb().equals(verb)).toList();
    }

    long total(String verb) {
        return of(verb).stream().mapToLong(Count::total).sum();
    }
}
