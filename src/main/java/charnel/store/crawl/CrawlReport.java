package charnel.store.crawl;

import charnel.store.bones.Importer;
import charnel.store.json.FileProblem;
import java.util.List;
import java.util.Map;

/**
 * What came of importing Crawl's dumps.
 *
 * @param ghosts those that were added, and those that the store already had
 * @param wizard how many of those added will appear only in wizard games
 * @param skipped how many dumps added nothing, for each reason
 * @param refused the dumps that could not be read
 * @param otherFiles how many files were no dumps
 */
public record CrawlReport(
        List<Importer.Offered> ghosts,
        int imported,
        int wizard,
        Map<Skip, Integer> skipped,
        List<FileProblem> refused,
        int otherFiles,
        List<Unmatched> noEquivalent) {

    /** One of Crawl's names, and how many of the ghosts that were added go without it. */
    public record Unmatched(Sort kind, String name, int heroes) {}

    /** How many dumps were read, whether or not they added a ghost. */
    public int read() {
        return imported + skipped.values().stream().mapToInt(Integer::intValue).sum();
    }
}
