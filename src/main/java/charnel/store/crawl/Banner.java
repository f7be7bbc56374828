package charnel.store.crawl;

import charnel.store.crawl.DumpText.Line;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A dump's first line, which names the game.
 *
 * @param release the 28 of 0.28
 */
record Banner(String version, int release, boolean sprint) {
    private static final Pattern LINE = Pattern.compile(
            "^\\s*(Dungeon Crawl Stone Soup|Seeded DCSS|Dungeon Sprint DCSS|.{0,30}DCSS) version (\\S+).* character file");
    private static final Pattern VERSION = Pattern.compile("^0\\.(\\d{1,3})\\b");
    private static final int LONGEST_VERSION = 40;

    static boolean isIn(DumpText text) {
        return text.first(LINE).isPresent();
    }

    static Banner read(DumpText text) {
        Line line =
                text.first(LINE).orElseThrow(() -> text.lacks("the line that names Crawl and its version, in UTF-8"));
        for (Line later : text.after(line)) {
            if (later.has(LINE)) {
                throw later.fault("a second dump starts here; give each a file of its own");
            }
        }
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
}
