package charnel.host.censor;

import charnel.store.disk.FileNames;
import charnel.ui.cell.Canvas;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds hidden phrases in text: as whole words, in any case, however they are wrapped or punctuated, and when they are
 * cut short by an ellipsis or spelt for a file name. Stars take the place of their letters, so no layout shifts.
 */
public final class Censor {

    static final char STAR = '*';

    private static final String LETTER = "[\\p{L}\\p{N}]";
    private static final Pattern PIECE = Pattern.compile(LETTER + "|[^\\p{L}\\p{N}]+");
    private static final Pattern CORE = Pattern.compile(LETTER + ".*" + LETTER);
    private static final int SHORTEST_CLIPPED = 8;
    private static final int SHORTEST_WITHOUT_WORDS = 4;

    private final @Nullable Pattern hidden;

    public Censor(List<String> phrases) {
        List<String> usable = phrases.stream().filter(Censor::canHide).toList();
        String words = usable.stream()
                .flatMap(Censor::spellings)
                .map(CORE::matcher)
                .filter(Matcher::find)
                .map(Matcher::group)
                .distinct()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Censor::pattern)
                .collect(Collectors.joining("|"));
        String all = Stream.concat(
                        Stream.of(words)
                                .filter(any -> !any.isEmpty())
                                .map(any -> "(?=" + LETTER + ")(?<!" + LETTER + ")(?:" + any + ")(?!" + LETTER + ")"),
                        usable.stream().filter(CORE.asPredicate().negate()).map(Pattern::quote))
                .collect(Collectors.joining("|"));
        hidden = all.isEmpty() ? null : Pattern.compile(all, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    /** Anything shorter would hide what is on the map. */
    public static boolean canHide(String phrase) {
        return CORE.matcher(phrase).find() || phrase.length() >= SHORTEST_WITHOUT_WORDS;
    }

    private static Stream<String> spellings(String phrase) {
        String inFileName = FileNames.ascii(phrase);
        boolean telling = inFileName.length() >= SHORTEST_WITHOUT_WORDS && !inFileName.equals(FileNames.ascii(""));
        return telling ? Stream.of(phrase, inFileName) : Stream.of(phrase);
    }

    private static String pattern(String phrase) {
        return PIECE.matcher(phrase)
                .results()
                .map(piece -> {
                    String whole = piece.group().matches(LETTER) ? piece.group() : "[^\\p{L}\\p{N}]+";
                    return piece.start() < SHORTEST_CLIPPED ? whole : "(?:" + whole + "|(?=\\.\\.\\.))";
                })
                .collect(Collectors.joining());
    }

    public boolean hidesAnything() {
        return hidden != null;
    }

    public String apply(String text) {
        return star(text, marks(text));
    }

    /** Hides phrases in a frame, in place. */
    public void apply(Canvas frame) {
        if (hidden == null) {
            return;
        }
        StringBuilder text = new StringBuilder();
        int[] cells = new int[(frame.width() + 1) * frame.height()];
        for (int y = 0; y < frame.height(); y++) {
            for (int x = 0, end = frame.rowEnd(y); x < end; x++) {
                int glyph = frame.glyph(x, y);
                if (glyph != Canvas.COVERED) {
                    cells[text.length()] = y * frame.width() + x;
                    text.append(Character.isBmpCodePoint(glyph) ? (char) glyph : '?');
                }
            }
            text.append('\n');
        }
        marks(text).stream().forEach(at -> {
            int x = cells[at] % frame.width();
            int y = cells[at] / frame.width();
            frame.pane().put(x, y, STAR, frame.ink(x, y));
        });
    }

    /** The characters that must be hidden. */
    BitSet marks(CharSequence text) {
        BitSet marks = new BitSet();
        if (hidden != null) {
            hidden.matcher(text).results().forEach(match -> {
                boolean hasWords =
                        CORE.matcher(match.group().replace('\n', ' ')).find();
                IntStream.range(match.start(), match.end())
                        .filter(at -> hasWords ? Character.isLetterOrDigit(text.charAt(at)) : text.charAt(at) != ' ')
                        .forEach(marks::set);
            });
        }
        return marks;
    }

    static String star(String text, BitSet marks) {
        StringBuilder starred = new StringBuilder(text);
        marks.stream().forEach(at -> starred.setCharAt(at, STAR));
        return starred.toString();
    }
}
