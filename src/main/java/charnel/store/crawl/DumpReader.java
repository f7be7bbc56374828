package charnel.store.crawl;

import charnel.protocol.UserError;

/** Reads a dump, section by section. A figure that is missing, unreadable or contradicted is a {@link UserError}. */
final class DumpReader {
    private DumpReader() {}

    /** The tables say only who is undead and where nobody haunts. */
    static Reading read(DumpText text, CrawlTables tables) {
        Banner banner = Banner.read(text);
        if (banner.sprint()) {
            return new Reading.NoGhost(Skip.SPRINT);
        }
        Heading heading = Heading.read(text).orElse(null);
        if (heading == null) {
            return new Reading.NoGhost(Skip.ALIVE);
        }
        if (Death.isWin(heading) || Death.isGivingUp(heading)) {
            return new Reading.NoGhost(Death.isWin(heading) ? Skip.WON : Skip.QUIT);
        }
        if (tables.isUndead(heading.build())) {
            return new Reading.NoGhost(Skip.UNDEAD);
        }
        Whereabouts whereabouts = Whereabouts.read(text, heading);
        if (whereabouts.isTooShallow() || tables.isSanctuary(whereabouts.place())) {
            return new Reading.NoGhost(whereabouts.isTooShallow() ? Skip.TOO_SHALLOW : Skip.TEMPLE);
        }
        Vitals vitals = Vitals.read(text, heading);
        return new Reading.Dump(
                banner,
                heading,
                Death.read(heading),
                whereabouts,
                vitals,
                Inventory.read(text, vitals),
                SkillTable.read(text),
                SpellTable.read(text),
                ActionCounts.read(text));
    }
}
