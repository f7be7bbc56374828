package charnel.store.crawl;

import charnel.store.bones.Importer;
import charnel.store.json.FileProblem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Adds up what became of each file of an import. */
final class Tally {
    private final List<Importer.Offered> ghosts = new ArrayList<>();
    private final Map<Skip, Integer> skipped = new EnumMap<>(Skip.class);
    private final List<FileProblem> refused = new ArrayList<>();
    private final Map<Lookups.Lack, Integer> lacks = new HashMap<>();
    private int wizard;
    private int otherFiles;

    Tally() {
        Arrays.stream(Skip.values()).forEach(why -> skipped.put(why, 0));
    }

    void added(Importer.Offered ghost, boolean isWizard, Set<Lookups.Lack> without) {
        ghosts.add(ghost);
        wizard += isWizard ? 1 : 0;
        without.forEach(lack -> lacks.merge(lack, 1, Integer::sum));
    }

    void alreadyHere(Importer.Offered ghost) {
        ghosts.add(ghost);
        skipped(Skip.ALREADY_HERE);
    }

    void skipped(Skip why) {
        skipped.merge(why, 1, Integer::sum);
    }

    void refused(FileProblem problem) {
        refused.add(problem);
    }

    void passedOver(int files) {
        otherFiles += files;
    }

    List<Path> filesAdded() {
        return ghosts.stream()
                .filter(Importer.Offered::added)
                .map(Importer.Offered::file)
                .toList();
    }

    CrawlReport report() {
        return new CrawlReport(
                ghosts,
                filesAdded().size(),
                wizard,
                skipped,
                refused,
                otherFiles,
                lacks.entrySet().stream()
                        .map(lack -> new CrawlReport.Unmatched(
                                lack.getKey().sort(), lack.getKey().name(), lack.getValue()))
                        .sorted(Comparator.comparing(CrawlReport.Unmatched::kind)
                                .thenComparing(CrawlReport.Unmatched::name))
                        .toList());
    }
}
