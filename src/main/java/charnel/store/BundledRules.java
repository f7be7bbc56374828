package charnel.store;

import charnel.content.Catalogue;
import charnel.store.save.Edition;

/** Tells content that plays as the game's own from content that was altered. Its first use reads the bundled content. */
public final class BundledRules {
    private static final Edition BUNDLED = Edition.of(ContentReader.bundled());

    private BundledRules() {}

    /** Whether the catalogue differs from the bundled one in nothing but its prose. */
    public static boolean heldBy(Catalogue catalogue) {
        return Edition.of(catalogue).equals(BUNDLED);
    }
}
