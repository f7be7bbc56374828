package charnel.grid;

import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * Symmetric shadowcasting: one open tile sees another exactly when the other sees it. Each quarter of the view is
 * scanned row by row, narrowing a wedge whose edges are kept as exact fractions.
 */
public final class FieldOfView {
    /** How far anything sees. */
    public static final int RADIUS = 7;

    private final Size size;
    private final Pos origin;
    private final IntPredicate opaque;
    private final BitSet seen;

    private FieldOfView(Size size, Pos origin, IntPredicate opaque) {
        this.size = size;
        this.origin = origin;
        this.opaque = opaque;
        this.seen = new BitSet(size.area());
    }

    /** The indices of the tiles seen from the origin, given a test of which indices block sight. */
    public static BitSet from(Pos origin, int radius, Size size, IntPredicate opaque) {
        FieldOfView view = new FieldOfView(size, origin, opaque);
        view.seen.set(size.index(origin));
        for (Direction facing : Direction.STRAIGHT) {
            view.scan(facing, 1, radius, new Slope(-1, 1), new Slope(1, 1));
        }
        return view.seen;
    }

    private void scan(Direction facing, int row, int radius, Slope left, Slope right) {
        if (row > radius) {
            return;
        }
        Slope start = left;
        boolean inOpenRun = false;
        int first = left.firstColumn(row);
        int last = right.lastColumn(row);
        for (int column = first; column <= last; column++) {
            int x = origin.x() + facing.dx() * row + facing.dy() * column;
            int y = origin.y() + facing.dy() * row + facing.dx() * column;
            boolean onMap = size.contains(x, y);
            int index = y * size.width() + x;
            boolean blocks = !onMap || opaque.test(index);
            if (onMap && (blocks || (start.isAtOrBefore(row, column) && right.isAtOrAfter(row, column)))) {
                seen.set(index);
            }
            if (blocks && inOpenRun) {
                scan(facing, row + 1, radius, start, Slope.edgeOf(row, column));
            } else if (!blocks && !inOpenRun && column > first) {
                start = Slope.edgeOf(row, column);
            }
            inOpenRun = !blocks;
        }
        if (inOpenRun) {
            scan(facing, row + 1, radius, start, right);
        }
    }

    private record Slope(int across, int along) {
        static Slope edgeOf(int row, int column) {
            return new Slope(2 * column - 1, 2 * row);
        }

        int firstColumn(int row) {
            return Math.floorDiv(2 * row * across + along, 2 * along);
        }

        int lastColumn(int row) {
            return -Math.floorDiv(along - 2 * row * across, 2 * along);
        }

        boolean isAtOrBefore(int row, int column) {
            return column * along >= row * across;
        }

        boolean isAtOrAfter(int row, int column) {
            return column * along <= row * across;
        }
    }
}
