package charnel.ui.options;

import charnel.content.basic.Colour;
import charnel.content.basic.ItemCategory;
import charnel.text.Clean;
import charnel.text.Ids;
import charnel.ui.cell.GlyphSet;
import charnel.ui.display.ColourDepth;
import charnel.ui.display.Key;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads lines of {@code name = value}. A bad line is reported and passed over, so that it never stops a game. */
public final class OptionsFile {
    static final int LARGEST = 64 * 1024;

    private static final int MOST_PROBLEMS = 10;

    private static final int LONGEST_MACRO = 100;

    /** Its key keeps its case, and may be the equals sign. */
    private static final Pattern MACRO = Pattern.compile("(?is)macro\\.(=|[^=]*?) *=(.*)");

    private final Options options = new Options();

    /** Why one line cannot be used. */
    private static final class BadLine extends Exception {
        private static final long serialVersionUID = 1L;

        BadLine(String reason) {
            super(reason);
        }
    }

    private OptionsFile() {}

    /** With no file, the defaults. */
    public static Options read(Path path) {
        if (!Files.exists(path)) {
            return new Options();
        }
        String name = Clean.line(path.toString());
        if (!Files.isRegularFile(path)) {
            return unread(name + " is not a file.");
        }
        try (InputStream input = Files.newInputStream(path)) {
            return parse(name, input.readNBytes(LARGEST + 1));
        } catch (IOException e) {
            return unread(name + " could not be read. Check its permissions.");
        }
    }

    public static Options parse(String file, byte[] bytes) {
        if (bytes.length > LARGEST) {
            return unread(file + " is over " + LARGEST / 1024 + " KB, and was not read.");
        }
        OptionsFile reader = new OptionsFile();
        List<String> lines =
                new String(bytes, charset(bytes)).replace("\uFEFF", "").lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            try {
                reader.apply(lines.get(index)
                        .replace('\t', ' ')
                        .replace('\u00A0', ' ')
                        .strip());
            } catch (BadLine e) {
                if (reader.options.problems.size() < MOST_PROBLEMS) {
                    reader.options.problems.add(file + ", line " + (index + 1) + ": " + e.getMessage() + ".");
                }
            }
        }
        return reader.options;
    }

    private static Options unread(String problem) {
        Options options = new Options();
        options.problems.add(problem);
        return options;
    }

    /** The file starts with ASCII, so a byte order mark or a zero byte there means UTF-16. */
    static Charset charset(byte[] bytes) {
        if (bytes.length < 2) {
            return StandardCharsets.UTF_8;
        }
        if (bytes[0] == (byte) 0xFF || bytes[1] == 0) {
            return StandardCharsets.UTF_16LE;
        }
        return bytes[0] == (byte) 0xFE || bytes[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_8;
    }

    private void apply(String line) throws BadLine {
        if (line.isEmpty() || line.startsWith("#")) {
            return;
        }
        Matcher macro = MACRO.matcher(line);
        if (macro.matches()) {
            define(macro.group(1).strip(), macro.group(2).strip());
            return;
        }
        int equals = line.indexOf('=');
        if (equals < 0) {
            throw new BadLine("expected name = value, but found " + Clean.quoted(line));
        }
        String name = Ids.normalise(line.substring(0, equals)).replace("color", "colour");
        String value = line.substring(equals + 1).strip();
        if (name.startsWith("key.")) {
            bind(name.substring("key.".length()), value);
        } else if (name.startsWith("colour.")) {
            options.substitutes.put(colour(name.substring("colour.".length())), colour(value));
        } else {
            set(name, value);
        }
    }

    private void bind(String action, String value) throws BadLine {
        Optional<ScreenAction> elsewhere = Ids.find(ScreenAction.class, action);
        if (elsewhere.isEmpty()) {
            options.keys.bind(one(Action.class, "action", action), keys(value, false));
        } else {
            options.screenKeys.bind(elsewhere.get(), keys(value, elsewhere.get() == ScreenAction.MENU_CANCEL));
        }
    }

    private void define(String name, String value) throws BadLine {
        int key = key(name, false);
        List<Integer> keys = new ArrayList<>();
        for (String word : words(value)) {
            int pressed = named(word);
            if (isTerminalKey(pressed)) {
                throw new BadLine(Key.name(pressed) + " cannot be in a macro");
            }
            keys.add(pressed);
        }
        if (value.isEmpty() || keys.size() > LONGEST_MACRO) {
            throw new BadLine(
                    "a macro takes from 1 to " + LONGEST_MACRO + " keys, with spaces between, like z a Enter");
        }
        options.keys.define(key, keys);
    }

    private void set(String name, String value) throws BadLine {
        switch (name) {
            case "colours" -> options.depth = depth(value);
            case "glyphs" ->
                options.glyphs = Ids.find(GlyphSet.class, value)
                        .orElseThrow(() -> new BadLine("glyphs must be ascii or unicode, not " + Clean.quoted(value)));
            case "hints" -> options.hints = flag(name, value);
            case "hint-row" -> options.hintRow = flag(name, value);
            case "animation" -> options.animation = flag(name, value);
            case "mouse" -> options.mouse = flag(name, value);
            case "hp-warning" -> options.hpWarning = number(name, value, 100);
            case "fight-stop" -> options.fightStop = number(name, value, 99);
            case "travel-delay" -> options.travelDelay = number(name, value, 1000);
            case "pick-up" -> pickUp(value);
            default -> throw new BadLine("there is no option called " + Clean.quoted(name));
        }
    }

    private void pickUp(String value) throws BadLine {
        List<ItemCategory> categories = new ArrayList<>();
        for (String word : words(value.replace(',', ' '))) {
            String singular = word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
            categories.add(one(ItemCategory.class, "sort of item", singular));
        }
        options.pickUp.clear();
        options.pickUp.addAll(categories);
    }

    private static List<Integer> keys(String value, boolean mayBeEscape) throws BadLine {
        List<Integer> keys = new ArrayList<>();
        for (String word : words(value)) {
            keys.add(key(word, mayBeEscape));
        }
        return keys;
    }

    private static int key(String word, boolean mayBeEscape) throws BadLine {
        int key = named(word);
        if ((key == Key.ESCAPE && !mayBeEscape) || isTerminalKey(key)) {
            throw new BadLine(Key.name(key) + " cannot be rebound");
        }
        return key;
    }

    private static int named(String word) throws BadLine {
        return Key.named(word)
                .orElseThrow(() -> new BadLine(Clean.quoted(word) + " is not a key; write it like x, Tab or Ctrl-X"));
    }

    private static boolean isTerminalKey(int key) {
        return key == Key.INTERRUPT || key == Key.SUSPEND || key == Key.REDRAW;
    }

    private static List<String> words(String value) {
        return value.equalsIgnoreCase("none")
                ? List.of()
                : Arrays.stream(value.split(" ", -1))
                        .filter(word -> !word.isEmpty())
                        .toList();
    }

    private static @Nullable ColourDepth depth(String value) throws BadLine {
        return switch (Ids.normalise(value)) {
            case "auto" -> null;
            case "256" -> ColourDepth.FULL;
            case "16" -> ColourDepth.SIXTEEN;
            case "8" -> ColourDepth.EIGHT;
            case "none" -> ColourDepth.NONE;
            default -> throw new BadLine("colours must be auto, 256, 16, 8 or none, not " + Clean.quoted(value));
        };
    }

    private static boolean flag(String name, String value) throws BadLine {
        return switch (Ids.normalise(value)) {
            case "on", "yes", "true" -> true;
            case "off", "no", "false" -> false;
            default -> throw new BadLine(name + " must be on or off, not " + Clean.quoted(value));
        };
    }

    private static int number(String name, String value, int most) throws BadLine {
        int number = value.matches("[0-9]{1,9}%?") ? Integer.parseInt(value.replace("%", "")) : -1;
        if (number < 0 || number > most) {
            throw new BadLine(name + " must be a number from 0 to " + most + ", not " + Clean.quoted(value));
        }
        return number;
    }

    private static Colour colour(String spelling) throws BadLine {
        return one(Colour.class, "colour", spelling.replace("gray", "grey"));
    }

    private static <E extends Enum<E>> E one(Class<E> type, String sort, String spelling) throws BadLine {
        return Ids.find(type, spelling)
                .orElseThrow(() -> new BadLine("there is no " + sort + " called " + Clean.quoted(spelling)));
    }
}
