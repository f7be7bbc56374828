package charnel.store.save;

import charnel.content.Catalogue;
import charnel.store.disk.FileNames;
import charnel.store.json.Encoder;
import charnel.store.json.Json;
import java.nio.charset.StandardCharsets;

/**
 * The rules and content that a game was played under. A replay holds for one edition alone.
 *
 * @param content a digest of the catalogue
 */
public record Edition(String version, String content) {
    public static final String VERSION = "1.0.0";
    /** That of a game that was saved under one edition and resumed under another. */
    public static final Edition MIXED = new Edition(VERSION, "mixed");

    public static Edition of(Catalogue catalogue) {
        return new Edition(
                VERSION,
                FileNames.digest(new String(Json.compact(Encoder.STORED.write(catalogue)), StandardCharsets.UTF_8)));
    }
}
