package charnel.host.censor;

import java.util.BitSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hides phrases in the strings of a JSON text. Its keys, numbers and ids are left, so that it can still be read. */
public record JsonCensor(Censor censor) {
    private static final Pattern STRING = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"(\\s*+:)?");
    private static final Set<String> NOT_PROSE = Set.of(
            "id",
            "game",
            "seed",
            "at",
            "diedAt",
            "endedAt",
            "place",
            "kind",
            "rows",
            "species",
            "background",
            "monster",
            "item");

    public String apply(String json) {
        BitSet marks = censor.marks(json);
        if (marks.isEmpty()) {
            return json;
        }
        BitSet prose = new BitSet();
        String key = "";
        for (Matcher string = STRING.matcher(json); string.find(); ) {
            if (string.group(2) != null) {
                key = string.group(1);
            } else if (!NOT_PROSE.contains(key)) {
                prose.set(string.start(1), string.end(1));
            }
        }
        marks.and(prose);
        return Censor.star(json, marks);
    }
}
