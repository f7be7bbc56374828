package charnel.store.crawl;

import java.util.List;
import java.util.Map;

/** What a dump turns out to be. */
sealed interface Reading {
    /** A game that leaves no ghost. Its figures are not read. */
    record NoGhost(Skip why) implements Reading {}

    /** All that a dump says of a death, in Crawl's own words and numbers. */
    record Dump(
            Banner banner,
            Heading heading,
            Death death,
            Whereabouts whereabouts,
            Vitals vitals,
            Inventory inventory,
            Map<String, Integer> skills,
            List<SpellTable.Memorised> spells,
            ActionCounts actions)
            implements Reading {}
}
