package charnel.ui.display;

import com.googlecode.lanterna.input.BasicCharacterPattern;
import com.googlecode.lanterna.input.CharacterPattern;
import com.googlecode.lanterna.input.CharacterPattern.Matching;
import com.googlecode.lanterna.input.DefaultKeyDecodingProfile;
import com.googlecode.lanterna.input.InputDecoder;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Lanterna's decoder, with more patterns. Alone, it passes on the tail of an unknown or delayed sequence as letters,
 * which here would quaff a potion or open a vault.
 */
final class KeyDecoder {
    private static final char ESCAPE = '\033';
    private static final int ESCAPE_WAIT_MILLIS = 30;
    private static final int SEQUENCE_WAIT_MILLIS = 500;
    private static final int POLL_MILLIS = 2;

    /** A control sequence, a mouse report or a function key of the Linux console. To rxvt, $ is an ending. */
    private static final Pattern UNFINISHED = Pattern.compile("(?s)\\e\\e?(\\[M.{0,2}|\\[\\[|[\\[O][ -#%-?]{0,64})");

    private final InputDecoder decoder;
    private final Paste paste = new Paste();

    /** Until when the next character is worth waiting for. The decoder itself waits only in quarters of a second. */
    private long deadline;

    private long asked;
    private boolean waiting;

    KeyDecoder(InputStream input) {
        decoder = new InputDecoder(new InputStreamReader(input, StandardCharsets.UTF_8) {
            @Override
            public boolean ready() throws IOException {
                while (System.nanoTime() - deadline < 0 && !super.ready()) {
                    LockSupport.parkNanos(POLL_MILLIS * 1_000_000L);
                }
                return super.ready();
            }
        });
        // Of two patterns that match, the later wins.
        decoder.addProfile(() -> List.of(this::anySequence));
        decoder.addProfile(new DefaultKeyDecodingProfile());
        decoder.addProfile(KeyDecoder::addedKeys);
    }

    @Nullable
    KeyStroke next(boolean blocking) throws IOException {
        deadline = System.nanoTime();
        // A caller that polls has been waiting since it first found nothing.
        asked = waiting ? asked : System.nanoTime();
        KeyStroke stroke = decoder.getNextCharacter(blocking);
        waiting = stroke == null;
        return stroke == null ? null : paste.filter(stroke, (System.nanoTime() - asked) / 1_000_000);
    }

    /** Takes a whole sequence as one unknown key, and has the reader wait for the rest of a part. */
    private @Nullable Matching anySequence(List<Character> typed) {
        if (typed.get(0) != ESCAPE) {
            return null;
        }
        String text = text(typed);
        int last = text.length() - 1;
        boolean unfinished = UNFINISHED.matcher(text).matches();
        boolean finished = text.charAt(last) >= ' '
                && UNFINISHED.matcher(text).region(0, last).matches();
        deadline = System.nanoTime() + (unfinished ? SEQUENCE_WAIT_MILLIS : ESCAPE_WAIT_MILLIS) * 1_000_000L;
        return unfinished || finished ? new Matching(unfinished, new KeyStroke(KeyType.Unknown)) : null;
    }

    static String text(List<Character> typed) {
        return typed.stream().map(String::valueOf).collect(Collectors.joining());
    }

    private static List<CharacterPattern> addedKeys() {
        List<CharacterPattern> keys = new ArrayList<>();
        keys.add(new BasicCharacterPattern(new KeyStroke(KeyType.Enter), '\r'));
        keys.add(new MousePattern());
        // An Escape just before a bracket must not hide it.
        for (String lead : List.of("[", ESCAPE + "[")) {
            keys.add(sequence(lead + "200~", new Paste.Bracket(true)));
            keys.add(sequence(lead + "201~", new Paste.Bracket(false)));
        }
        // The number pad, in its application mode and with Num Lock off.
        keys.add(sequence("OM", new KeyStroke(KeyType.Enter)));
        for (char last = 'j'; last <= 'y'; last++) {
            keys.add(sequence("O" + last, new KeyStroke((char) (last - 'j' + '*'), false, false)));
        }
        for (String middle : List.of("[E", "[G", "OE", "[1;2E")) {
            keys.add(sequence(middle, new KeyStroke('5', false, false)));
        }
        // The keys of rxvt: plain, with Ctrl, and with Shift.
        List<KeyType> arrows = List.of(KeyType.ArrowUp, KeyType.ArrowDown, KeyType.ArrowRight, KeyType.ArrowLeft);
        List<KeyType> pages = List.of(KeyType.PageUp, KeyType.PageDown, KeyType.Home, KeyType.End);
        for (int i = 0; i < arrows.size(); i++) {
            keys.add(sequence("[" + (5 + i) + "~", new KeyStroke(pages.get(i))));
            keys.add(sequence("[" + (5 + i) + "^", new KeyStroke(pages.get(i), true, false)));
            keys.add(sequence("[" + (5 + i) + "$", new KeyStroke(pages.get(i), false, false, true)));
            keys.add(sequence("[" + (char) ('a' + i), new KeyStroke(arrows.get(i), false, false, true)));
            keys.add(sequence("O" + (char) ('a' + i), new KeyStroke(arrows.get(i), true, false, true)));
        }
        return keys;
    }

    private static CharacterPattern sequence(String afterEscape, KeyStroke key) {
        return new BasicCharacterPattern(key, (ESCAPE + afterEscape).toCharArray());
    }
}
