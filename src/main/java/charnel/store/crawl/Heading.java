package charnel.store.crawl;

import charnel.content.creature.Progression;
import charnel.store.bones.BonesCheck;
import charnel.store.crawl.DumpText.Line;
import charnel.text.Clean;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The paragraph that sums up a finished game.
 *
 * @param maxHp as it stood at the end, drained or not
 * @param wizard the game was played in wizard or explore mode
 * @param began the line with the species and background, and {@code build} those words
 * @param stars of piety, by the rank held; absent if none is given
 * @param ending the lines that tell how and where the game ended
 * @param duration as Crawl wrote it
 */
record Heading(
        Line line,
        String score,
        String name,
        int xl,
        int hp,
        int maxHp,
        boolean wizard,
        Line began,
        String build,
        LocalDate start,
        @Nullable Integer stars,
        List<Line> ending,
        String duration,
        int turns) {
    private static final Pattern SIGN = Pattern.compile("^\\s*\\d+ .*\\(level ");
    private static final Pattern SUMMARY = Pattern.compile(
            "^\\s*(\\d+) (.+) \\(level (\\d{1,9}), (-?\\d{1,9})/(\\d{1,9})(?: \\(\\d+\\))? HPs?\\)(?: +(\\*WIZ\\*|\\*EXPLORE\\*))?$");
    private static final Pattern BEGAN = Pattern.compile("^\\s*Began as an? (.{1,90}) on (" + Dates.DAY + ")\\.$");
    private static final Pattern FINISHED = Pattern.compile("^\\s*(Began as|The game lasted|You were (on|in) )");
    private static final Pattern RANK = Pattern.compile("^\\s*Was (?:an?|the) (.+?) of ");
    private static final Pattern LASTED = Pattern.compile("^\\s*The game lasted (.+) \\((\\d{1,9}) turns?\\)");
    private static final Pattern FIRST_NOTE = Pattern.compile("^\\s*0 *\\|[^|]*\\| (.+) the .* began\\b");
    private static final List<String> RANKS =
            List.of("Initiate", "Follower", "Believer", "Priest", "Elder", "High Priest", "Champion");
    private static final int LONGEST_ENDING = 20;

    /** Nothing for a hero who was still alive. */
    static Optional<Heading> read(DumpText text) {
        List<Line> top = text.lines().stream()
                .takeWhile(line -> !line.has(Vitals.HEALTH))
                .toList();
        Optional<Line> summary = top.stream().filter(line -> line.has(SIGN)).findFirst();
        if (summary.isEmpty()) {
            text.first(FINISHED).ifPresent(line -> {
                throw line.fault("the game has ended, but the line with its score and level is missing");
            });
            text.require(Vitals.HEALTH, "the hero's health");
        }
        return summary.map(line -> read(text, line));
    }

    private static Heading read(DumpText text, Line line) {
        MatchResult summary = line.read(SUMMARY, "the score, level and HP");
        List<Line> story = text.after(line).stream()
                .filter(next -> !next.text().isEmpty())
                .limit(LONGEST_ENDING)
                .toList();
        Line lasted = story.stream()
                .filter(next -> next.has(LASTED))
                .findFirst()
                .orElseThrow(() -> line.fault("\"The game lasted\" and the number of turns do not follow"));
        Line began = story.get(0);
        MatchResult beginning = began.read(BEGAN, "the species, background and date");
        MatchResult length = lasted.read(LASTED, "the turns");
        Optional<String> rank = story.get(1).find(RANK).map(match -> match.group(1));
        List<Line> ending = story.subList(rank.isPresent() ? 2 : 1, story.indexOf(lasted));
        if (ending.isEmpty()) {
            throw lasted.fault("nothing says how the game ended");
        }
        return new Heading(
                line,
                summary.group(1),
                name(text, line, summary.group(2)),
                line.within("the level", summary.group(3), 1, Progression.MAX_XL),
                Integer.parseInt(summary.group(4)),
                Integer.parseInt(summary.group(5)),
                summary.group(6) != null,
                began,
                beginning.group(1),
                Dates.read(began, beginning.group(2)),
                rank.filter(RANKS::contains).map(RANKS::indexOf).orElse(null),
                ending,
                length.group(1),
                Integer.parseInt(length.group(2)));
    }

    /** A title may stand before the name, and either may hold "the", so the first note is the better witness. */
    private static String name(DumpText text, Line line, String titled) {
        String name = text.first(FIRST_NOTE)
                .flatMap(note -> note.find(FIRST_NOTE))
                .map(note -> note.group(1).replaceFirst(",$", ""))
                .filter(titled::contains)
                .orElseGet(() -> titled.replaceFirst("(,| the) .*", ""));
        String clean = Clean.line(name).strip();
        if (clean.isEmpty() || clean.length() > BonesCheck.LONGEST_NAME) {
            throw line.unreadable("the name");
        }
        return clean;
    }
}
