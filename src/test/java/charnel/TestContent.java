package charnel;

import charnel.content.Catalogue;
import charnel.store.ContentReader;

/** The bundled content, read once for all tests. */
public final class TestContent {
    public static final Catalogue CATALOGUE = ContentReader.bundled();

    private TestContent() {}
}
