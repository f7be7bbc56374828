package charnel.store.save;

import charnel.content.Catalogue;
import charnel.store.json.Document;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/**
 * The rules and content that a game was played under. A replay holds for one edition alone.
 *
 * @param content the number of the rules, and a digest of the catalogue without its prose
 */
public record Edition(String version, String content) {
    public static final String VERSION = "1.1.0";
    /** The edition of a game that was saved under one edition and resumed under another. */
    public static final Edition MIXED = new Edition(VERSION, "mixed");

    /** Raise it when a change in Java makes any game go differently. The golden replay holds it. */
    private static final int RULES = 1;

    public static Edition of(Catalogue catalogue) {
        return new Edition(VERSION, RULES + "-" + RulesDigest.of(catalogue));
    }

    /** The edition that a replay names, if it names one. Nothing else in it is decoded, so its format does not matter. */
    public static Optional<Edition> recordedIn(Document replay) {
        JsonNode edition = replay.tree().path("edition");
        return Optional.ofNullable(edition.path("version").textValue())
                .map(version -> new Edition(version, edition.path("content").asText()));
    }
}
