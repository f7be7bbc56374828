package charnel.store.crawl;

import charnel.store.crawl.DumpText.Line;
import java.time.LocalDate;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Where and when a game ended.
 *
 * @param place with its article: "the Shoals", "a sewer"
 * @param floor from 1, or 0 if the place has no floors
 */
record Whereabouts(String place, int floor, LocalDate day) {
    private static final String WHERE =
            " (?:on level (\\d{1,2}) of|in) ([^.(]{1,60}?)(?: \\(.*\\))?(?: on " + Dates.DAY + ")?\\.$";
    private static final Pattern IN_THE_HEADING = Pattern.compile("^\\s*\\.\\.\\." + WHERE);
    private static final Pattern IN_THE_BODY = Pattern.compile("^You were" + WHERE);
    private static final Pattern DATED = Pattern.compile(" on (" + Dates.DAY + ")\\.$");
    private static final int FIRST_HAUNTED = 3;

    /** The heading dates the end only if it came on a later day than the start, and may leave out the place. */
    static Whereabouts read(DumpText text, Heading heading) {
        Line last = heading.ending().get(heading.ending().size() - 1);
        LocalDate day =
                last.find(DATED).map(dated -> Dates.read(last, dated.group(1))).orElse(heading.start());
        Optional<Whereabouts> headed = last.find(IN_THE_HEADING).map(match -> of(match, day));
        Optional<Line> body = text.first(IN_THE_BODY);
        if (body.isEmpty()) {
            return headed.orElseThrow(() -> last.fault("nothing says where the hero died"));
        }
        Whereabouts told = of(body.get().read(IN_THE_BODY, "the place"), day);
        if (headed.filter(other -> !other.equals(told)).isPresent()) {
            throw body.get().fault("the place is not the one on line " + last.number());
        }
        return told;
    }

    private static Whereabouts of(MatchResult match, LocalDate day) {
        return new Whereabouts(match.group(2), match.group(1) == null ? 0 : Integer.parseInt(match.group(1)), day);
    }

    boolean isTooShallow() {
        return place.equals("the Dungeon") && floor < FIRST_HAUNTED;
    }
}
