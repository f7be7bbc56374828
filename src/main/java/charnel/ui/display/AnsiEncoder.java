package charnel.ui.display;

import charnel.ui.cell.Canvas;
import charnel.ui.cell.Ink;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out the few bytes that turn the frame on a terminal into the next one. */
final class AnsiEncoder {
    /** Up to this many unchanged cells are cheaper to write again than to skip. */
    private static final int SHORT_GAP = 4;

    /** The cells that scrolling must save to pay for itself. */
    private static final int WORTH_SCROLLING = 30;

    /** The rows at the foot of the screen in which messages move up. */
    private static final int SCROLLING_ROWS = 8;

    /** Cells of one row that can be written in one ink, from {@code start} up to {@code end}. */
    private record Run(int y, int start, int end, Ink ink) {}

    private final AnsiWriter pen;

    /** GNU screen, among others, erases to the theme's ground. So where we have our own, blanks are written out. */
    private final boolean erases;

    private final List<Run> runs = new ArrayList<>();
    private @Nullable Canvas shown;

    AnsiEncoder(Palette palette) {
        pen = new AnsiWriter(palette);
        erases = !palette.hasOwnGround();
    }

    void forget() {
        shown = null;
    }

    byte[] encode(Canvas frame) {
        Canvas before = shown;
        if (before == null || before.width() != frame.width() || before.height() != frame.height()) {
            before = new Canvas(frame.width(), frame.height());
            paintWhole(frame);
        } else {
            scroll(before, frame);
            paintChanges(before, frame);
        }
        before.copyFrom(frame);
        shown = before;
        pen.moveTo(frame.cursorX(), frame.cursorY());
        return pen.take();
    }

    private void paintWhole(Canvas frame) {
        pen.clearScreen(frame.width());
        for (int y = 0; y < frame.height(); y++) {
            paintRow(frame, y);
        }
    }

    private void paintRow(Canvas frame, int y) {
        paint(frame, new Run(y, 0, erases ? frame.rowEnd(y) : frame.width(), Ink.TEXT));
    }

    /** One ink at a time, since a step lights and dims tiles on many rows, and changing ink costs more than moving. */
    private void paintChanges(Canvas before, Canvas frame) {
        runs.clear();
        for (int y = 0; y < frame.height(); y++) {
            if (!frame.sameRow(y, before, y)) {
                findRuns(before, frame, y);
            }
        }
        int first = pen.held().index();
        runs.sort(Comparator.comparingInt(run -> Math.floorMod(run.ink().index() - first, Ink.ALL.size())));
        for (Run run : runs) {
            paint(frame, run);
        }
    }

    private void findRuns(Canvas before, Canvas frame, int y) {
        int limit = frame.width();
        if (erases && before.rowEnd(y) > frame.rowEnd(y) + SHORT_GAP) {
            limit = frame.rowEnd(y);
            pen.moveTo(limit, y);
            pen.clearToEnd();
        }
        int x = 0;
        while (x < limit) {
            if (frame.sameCell(before, x, y)) {
                x++;
            } else {
                runs.add(runFrom(before, frame, x, y, limit));
                x = runs.get(runs.size() - 1).end();
            }
        }
    }

    private static Run runFrom(Canvas before, Canvas frame, int start, int y, int limit) {
        Ink ink = frame.isBlank(start, y) ? null : frame.ink(start, y);
        int end = start + 1;
        for (int x = end; x < limit && x - end <= SHORT_GAP; x++) {
            if (!frame.isBlank(x, y)) {
                if (ink != null && !ink.equals(frame.ink(x, y))) {
                    break;
                }
                ink = frame.ink(x, y);
            }
            if (!frame.sameCell(before, x, y)) {
                end = x + 1;
            }
        }
        return new Run(y, start, end, ink == null ? Ink.TEXT : ink);
    }

    private void paint(Canvas frame, Run run) {
        // A run may begin under the right half of a wide character.
        int start = frame.glyph(run.start(), run.y()) == Canvas.COVERED ? run.start() - 1 : run.start();
        pen.moveTo(start, run.y());
        for (int x = start; x < run.end(); x++) {
            if (frame.glyph(x, run.y()) != Canvas.COVERED) {
                pen.write(frame.glyph(x, run.y()), frame.ink(x, run.y()));
            }
        }
    }

    /** Has the terminal move up the rows that a new message has pushed up, in place of sending them again. */
    private void scroll(Canvas before, Canvas frame) {
        int bottom = frame.height() - 2;
        for (int top = Math.max(0, frame.height() - SCROLLING_ROWS); top < bottom; top++) {
            for (int rows = 1;
                    top + rows <= bottom && frame.rowEnd(top) > 0 && !frame.sameRow(top, before, top);
                    rows++) {
                if (frame.sameRow(top, before, top + rows)
                        && saving(before, frame, top, bottom, rows) > WORTH_SCROLLING) {
                    moveUp(before, frame, top, bottom, rows);
                    return;
                }
            }
        }
    }

    private void moveUp(Canvas before, Canvas frame, int top, int bottom, int rows) {
        before.scroll(top, bottom, rows);
        pen.scroll(top, bottom, rows, () -> {
            for (int y = bottom + 1 - rows; y <= bottom; y++) {
                paintRow(frame, y);
                before.copyRow(y, frame);
            }
        });
    }

    private int saving(Canvas before, Canvas frame, int top, int bottom, int rows) {
        int saved = 0;
        for (int y = top; y <= bottom; y++) {
            int inPlace = frame.sameRow(y, before, y) ? 0 : repainting(frame, y, before, y);
            int fresh = erases ? frame.rowEnd(y) : frame.width();
            saved += inPlace
                    - (y + rows > bottom
                            ? fresh
                            : frame.sameRow(y, before, y + rows) ? 0 : repainting(frame, y, before, y + rows));
        }
        return saved;
    }

    /** About how many cells it takes to draw one row over another. */
    private int repainting(Canvas frame, int y, Canvas before, int oldY) {
        return Math.max(frame.rowEnd(y), erases ? 0 : before.rowEnd(oldY));
    }
}
