package charnel.ui.display;

import charnel.grid.Pos;
import charnel.text.Wrap;
import charnel.ui.cell.Canvas;
import charnel.ui.cell.Ink;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** As much of a terminal as the encoder relies on. Each cell is its attributes, then its character. Like GNU screen, it erases to the theme's ground whatever ground is selected. */
final class Emulator {
    static final Pattern PIECE = Pattern.compile("\033\\[([0-9;]*)([A-Za-z])|(\033[DM]|.)");

    private static final String BLANK = " ";
    private static final String COVERED = "";
    private static final String OUR_GROUND = "on our ground ";

    private final int width;
    private final List<List<String>> rows = new ArrayList<>();
    private String colour = "";
    private String ground = "";
    private boolean reversed;
    private int x;
    private int y;
    private int top;
    private int bottom;

    Emulator(int width, int height) {
        this.width = width;
        bottom = height - 1;
        for (int i = 0; i < height; i++) {
            rows.add(blankRow());
        }
    }

    /** What a terminal should hold to show a frame. */
    static List<List<String>> cellsOf(Canvas frame, Palette palette) {
        return IntStream.range(0, frame.height())
                .mapToObj(y -> IntStream.range(0, frame.width())
                        .mapToObj(x -> frame.glyph(x, y) == Canvas.COVERED
                                ? COVERED
                                : cell(
                                        palette.hasOwnGround() ? OUR_GROUND : "",
                                        palette.select(frame.ink(x, y)),
                                        frame.ink(x, y).mode() == Ink.Mode.REVERSED,
                                        Character.toString(frame.glyph(x, y))))
                        .toList())
                .toList();
    }

    List<List<String>> cells() {
        return rows;
    }

    Pos cursor() {
        return new Pos(x, y);
    }

    void obey(String output) {
        for (Matcher piece = PIECE.matcher(output); piece.find(); ) {
            if (piece.group(3) == null) {
                control(piece.group(2).charAt(0), piece.group(1));
            } else {
                plain(piece.group(3));
            }
        }
    }

    private void control(char command, String parameters) {
        int[] numbers = Stream.of(parameters.split(";", -1))
                .mapToInt(number -> number.isEmpty() ? 0 : Integer.parseInt(number))
                .toArray();
        switch (command) {
            case 'A' -> y -= numbers[0];
            case 'B' -> y += numbers[0];
            case 'C' -> x += Math.max(1, numbers[0]);
            case 'D' -> x -= numbers[0];
            case 'H' -> {
                y = numbers[0] - 1;
                x = numbers.length > 1 ? numbers[1] - 1 : 0;
            }
            case 'J' -> rows.replaceAll(row -> blankRow());
            case 'K' -> IntStream.range(x, width).forEach(column -> put(column, BLANK));
            case 'r' -> {
                top = Math.max(0, numbers[0] - 1);
                bottom = numbers.length > 1 ? numbers[1] - 1 : rows.size() - 1;
                x = 0;
                y = 0;
            }
            case 'm' -> select(parameters, numbers[0] == 0);
            default -> throw new AssertionError("unexpected control " + command);
        }
    }

    private void select(String parameters, boolean reset) {
        String rest = reset ? parameters.replaceFirst("^0?;?", "") : parameters;
        if (reset) {
            ground = rest.startsWith("48;") ? OUR_GROUND : "";
        }
        reversed = rest.matches("7(;.*)?") || (reversed && !reset && !rest.startsWith("27;"));
        colour = rest.replaceFirst("^2?7(;|$)", "");
    }

    private void plain(String piece) {
        if (piece.equals("\b")) {
            x--;
        } else if (piece.equals("\033M")) {
            y--;
        } else if (!piece.equals("\033D")) {
            put(x++, cell(ground, colour, reversed, piece));
            if (Wrap.columns(piece) == 2) {
                put(x, BLANK);
                rows.get(y).set(x++, COVERED);
            }
            x = Math.min(x, width - 1);
        } else if (y == bottom) {
            rows.remove(top);
            rows.add(bottom, blankRow());
        } else {
            y++;
        }
    }

    /** Writing over half of a wide character blanks the other half. */
    private void put(int column, String cell) {
        List<String> row = rows.get(y);
        if (row.get(column).equals(COVERED)) {
            row.set(column - 1, ground + BLANK);
        }
        if (column + 1 < width && row.get(column + 1).equals(COVERED)) {
            row.set(column + 1, ground + BLANK);
        }
        row.set(column, cell);
    }

    private static String cell(String ground, String colour, boolean reversed, String glyph) {
        return ground + (glyph.equals(BLANK) && !reversed ? BLANK : colour + (reversed ? " reversed " : " ") + glyph);
    }

    private List<String> blankRow() {
        return new ArrayList<>(Collections.nCopies(width, BLANK));
    }
}
