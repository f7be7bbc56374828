package charnel.store.crawl;

/** Why a dump that was read added no ghost. */
public enum Skip {
    ALREADY_HERE,
    DELETED,
    WON,
    QUIT,
    ALIVE,
    UNDEAD,
    TOO_SHALLOW,
    TEMPLE,
    SPRINT
}
