package charnel.grid;

import java.util.Collection;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** The fewest steps from each tile to the nearest of some sources, diagonals included. */
public final class DistanceMap {
    public static final int UNREACHABLE = Integer.MAX_VALUE;

    private static final short BLOCKED = -1;
    private static final int[] ACROSS = {-1, 0, 1, -1, 1, -1, 0, 1};
    private static final int[] DOWN = {-1, -1, -1, 0, 0, 1, 1, 1};

    private final Size size;

    /** One more than the distance, so that a new array means "not reached". */
    private final short[] marks;

    private DistanceMap(Size size) {
        this.size = size;
        this.marks = new short[size.area()];
    }

    public static DistanceMap from(Collection<Pos> sources, Size size, Predicate<Pos> passable) {
        return within(Short.MAX_VALUE - 1, sources, size, index -> passable.test(size.pos(index)));
    }

    /** Floods no farther than the limit, given a test of which tile indices can be entered. */
    public static DistanceMap within(int limit, Collection<Pos> sources, Size size, IntPredicate passable) {
        DistanceMap map = new DistanceMap(size);
        short[] marks = map.marks;
        int width = size.width();
        int[] queue = new int[size.area()];
        int tail = 0;
        for (Pos source : sources) {
            if (marks[size.index(source)] == 0) {
                marks[size.index(source)] = 1;
                queue[tail++] = size.index(source);
            }
        }
        for (int head = 0; head < tail && marks[queue[head]] <= limit; head++) {
            int x = queue[head] % width;
            int y = queue[head] / width;
            short mark = (short) (marks[queue[head]] + 1);
            // Short loops with varying bounds cost more than the flood itself, so the eight steps are a table.
            for (int way = 0; way < ACROSS.length; way++) {
                int next = queue[head] + DOWN[way] * width + ACROSS[way];
                if (size.contains(x + ACROSS[way], y + DOWN[way]) && marks[next] == 0) {
                    if (passable.test(next)) {
                        marks[next] = mark;
                        queue[tail++] = next;
                    } else {
                        marks[next] = BLOCKED;
                    }
                }
            }
        }
        return map;
    }

    public int at(Pos pos) {
        int mark = size.contains(pos) ? marks[size.index(pos)] : 0;
        return mark > 0 ? mark - 1 : UNREACHABLE;
    }

    public boolean reaches(Pos pos) {
        return at(pos) != UNREACHABLE;
    }
}
