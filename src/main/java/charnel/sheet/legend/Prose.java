package charnel.sheet.legend;

import charnel.chance.Rng;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** A paragraph being written. Its seed chooses among wordings, so one story is always told in one way. */
final class Prose {
    private final StringJoiner sentences = new StringJoiner(" ");
    private final long seed;

    Prose(long seed) {
        this.seed = seed;
    }

    /** Adds a sentence. The pattern is a format, or several between bars, of which one is used. */
    Prose say(String patterns, Object... facts) {
        String pattern = Rng.stream(seed, patterns).pick(List.of(patterns.split("\\|", -1)));
        sentences.add(String.format(Locale.ROOT, pattern, facts));
        return this;
    }

    String text() {
        return sentences.toString();
    }
}
