package charnel.store.crawl;

import charnel.store.crawl.DumpText.Line;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the table of memorised spells. The library's table, which follows it, is left alone. */
final class SpellTable {
    private static final Pattern START = Pattern.compile("^\\s*You (knew the following spells|didn't know any spells)");
    private static final Pattern HEADER = Pattern.compile("^\\s*Your Spells\\s.*Type\\s.*Failure\\s");
    private static final Pattern ROW =
            Pattern.compile("^\\s*[a-zA-Z] [-+] (\\S.{0,40}?) {2,}(\\S).*?(\\d{1,9})% +\\d(?: +\\S+)?$");
    private static final int NAME = 1;
    private static final int SCHOOLS = 2;
    private static final int FAILURE = 3;

    /** A memorised spell, whose name may be cut short, and its percent chance of failure. */
    record Memorised(String name, int failure) {}

    private SpellTable() {}

    static List<Memorised> read(DumpText text) {
        Line start = text.require(START, "the spells");
        if (start.text().contains("didn't")) {
            return List.of();
        }
        Line header = text.after(start).stream()
                .filter(line -> !line.text().isEmpty())
                .findFirst()
                .orElseThrow(() -> text.lacks("the spells"));
        header.read(HEADER, "the columns of the spells");
        List<Line> rows = text.rows(header, "the spells");
        if (rows.isEmpty()) {
            throw header.fault("no spell follows");
        }
        return rows.stream().map(row -> spell(row, header.text())).toList();
    }

    /** Damage can run into the failure rate, as in "2d15 (+2d81%". Only the header's columns can part the two. */
    private static Memorised spell(Line line, String header) {
        MatchResult row = line.read(ROW, "a spell and its failure rate");
        int column = header.indexOf("Failure");
        boolean aligned = row.start(SCHOOLS) == header.indexOf("Type");
        boolean joined = line.text().charAt(row.start(FAILURE) - 1) != ' ';
        int from = aligned && row.start(FAILURE) <= column && column < row.end(FAILURE) ? column : row.start(FAILURE);
        if (joined && (!aligned || from != column)) {
            throw line.unreadable("the failure rate, which is out of its column,");
        }
        return new Memorised(
                row.group(NAME),
                line.within("the failure rate", line.text().substring(from, row.end(FAILURE)), 0, 100));
    }
}
