package charnel.cli.bones;

import charnel.store.bones.Importer;
import charnel.store.crawl.CrawlReport;
import charnel.store.crawl.Skip;
import charnel.store.crawl.Sort;
import charnel.text.English;
import charnel.text.Wrap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The report of an import from Crawl, for people. */
record CrawlSummary(CrawlReport report) {
    /** More ghosts than this are left for {@code bones list} to name. */
    private static final int MOST_NAMED = 10;

    private static final int WIDTH = 79;

    List<String> lines() {
        List<String> lines = new ArrayList<>();
        if (report.imported() <= MOST_NAMED) {
            report.ghosts().stream()
                    .filter(Importer.Offered::added)
                    .map(BonesImportCommand::sentence)
                    .forEach(lines::add);
        }
        lines.add("Read " + English.count(report.read(), "dump") + " from Crawl, and imported "
                + English.count(report.imported(), "ghost") + ".");
        if (report.wizard() > 0) {
            lines.add("Only --wizard games meet the " + report.wizard() + " from Crawl's wizard or explore mode.");
        }
        section(
                lines,
                "Skipped:",
                report.skipped().entrySet().stream()
                        .filter(skip -> skip.getValue() > 0)
                        .map(skip -> "  " + skip.getValue() + " " + reason(skip.getKey()))
                        .toList());
        section(
                lines,
                "Refused " + English.count(report.refused().size(), "dump") + ":",
                report.refused().stream()
                        .map(problem -> "  " + problem.message())
                        .toList());
        section(
                lines,
                "No equivalent here:",
                Arrays.stream(Sort.values())
                        .flatMap(sort -> unmatched(sort).stream())
                        .toList());
        if (report.otherFiles() > 0) {
            lines.add("Passed over " + English.count(report.otherFiles(), "other file") + ".");
        }
        return lines;
    }

    private static void section(List<String> lines, String heading, List<String> body) {
        if (!body.isEmpty()) {
            lines.add(heading);
            lines.addAll(body);
        }
    }

    private List<String> unmatched(Sort sort) {
        String names = report.noEquivalent().stream()
                .filter(one -> one.kind() == sort)
                .map(one -> one.name() + (one.heroes() > 1 ? " (" + one.heroes() + ")" : ""))
                .collect(Collectors.joining(", "));
        return names.isEmpty() ? List.of() : Wrap.hanging("  " + sort.table() + ": ", names, WIDTH);
    }

    private static String reason(Skip skip) {
        return switch (skip) {
            case ALREADY_HERE -> "already here";
            case DELETED -> "in the trash, which 'charnel bones restore' brings back";
            case WON -> "won";
            case QUIT -> "quit, or left the dungeon";
            case ALIVE -> "still alive";
            case UNDEAD -> "undead";
            case TOO_SHALLOW -> "died on D:1 or D:2";
            case TEMPLE -> "died in the Temple";
            case SPRINT -> "from Dungeon Sprint";
        };
    }
}
