package charnel.store.crawl;

import charnel.store.crawl.DumpText.Line;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A dump's first line, which names the game.
 *
 * @param release the 28 of 0.28
 */
record Banner(String version, int release, boolean sprint) {
    private static final Pattern LINE =
            Pattern.compile("^\\s*(Dungeon Crawl Stone Soup|.{0,30}DCSS) version (\\S+).* character file");
    private static final Pattern VERSION = Pattern.compile("^0\\.(\\d{1,3})\\b");
    private static final int LONGEST_VERSION = 40;

    static boolean isIn(DumpText text) {
        return !linesIn(text).isEmpty();
    }

    static Banner read(DumpText text) {
        List<Line> lines = linesIn(text);
        if (lines.isEmpty()) {
            throw text.lacks("the line that names Crawl and its version, in UTF-8");
        }
        if (lines.size() > 1) {
            throw lines.get(1).fault("a second dump starts here; give each a file of its own");
        }
        Line line = lines.get(0);
        MatchResult banner = line.read(LINE, "the version");
        Matcher version = VERSION.matcher(banner.group(2));
        if (!version.find() || banner.group(2).length() > LONGEST_VERSION) {
            throw line.unreadable("a version such as 0.28");
        }
        return new Banner(
                banner.group(2),
                Integer.parseInt(version.group(1)),
                banner.group(1).contains("Sprint"));
    }

    /** Every line of every file is searched, so the cheap test comes first. */
    private static List<Line> linesIn(DumpText text) {
        return text.lines().stream()
                .filter(line -> line.text().contains("character file") && line.has(LINE))
                .toList();
    }
}
