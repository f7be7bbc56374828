package charnel.store.upgrade;

import charnel.content.basic.Terrain;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A tile as a save writes it, such as {@code 12,7}, to be looked up in rows of glyphs that have not been checked. */
final class StoredTile {
    private static final Pattern WRITTEN = Pattern.compile("(\\d{1,4}),(\\d{1,4})");

    private final int x;
    private final int y;

    StoredTile(String written) {
        Matcher parts = WRITTEN.matcher(written);
        x = parts.matches() ? Integer.parseInt(parts.group(1)) : Integer.MAX_VALUE;
        y = parts.matches() ? Integer.parseInt(parts.group(2)) : Integer.MAX_VALUE;
    }

    /** Unseen if it is off the map. */
    Terrain in(JsonNode rows) {
        String row = rows.path(y).asText();
        return x < row.length() ? Terrain.ofGlyph(row.charAt(x)).orElse(Terrain.WALL) : Terrain.UNSEEN;
    }

    /** Makes it bare floor, unless it is unseen. */
    void clear(JsonNode rows) {
        if (in(rows) != Terrain.UNSEEN && rows instanceof ArrayNode list) {
            StringBuilder row = new StringBuilder(list.get(y).asText());
            row.setCharAt(x, Terrain.FLOOR.glyph());
            list.set(y, row.toString());
        }
    }
}
