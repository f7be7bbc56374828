package charnel.travel;

import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.grid.Size;
import charnel.protocol.Command;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** The tiles of a shortest walk, not counting the one that it starts from. */
public record Route(List<Pos> tiles) {
    private static final byte SEEN = -1;

    /** Searches outward and ends at the first goal met, so a near goal costs little however large the floor. */
    public static Optional<Route> find(Size size, Pos start, IntPredicate passable, Goal goal) {
        byte[] cameBy = new byte[size.area()];
        int[] queue = new int[64];
        int tail = 0;
        queue[tail++] = size.index(start);
        cameBy[size.index(start)] = SEEN;
        for (int head = 0; head < tail; head++) {
            int tile = queue[head];
            if (goal.isMetAt(tile)) {
                return Optional.of(traceBack(size, start, size.pos(tile), cameBy));
            }
            if (tail + Direction.ALL.size() > queue.length) {
                queue = Arrays.copyOf(queue, queue.length * 2);
            }
            int column = tile % size.width();
            int row = tile / size.width();
            for (int way = 0; way < Direction.ALL.size(); way++) {
                int x = column + Direction.ALL.get(way).dx();
                int y = row + Direction.ALL.get(way).dy();
                int next = y * size.width() + x;
                if (size.contains(x, y) && cameBy[next] == 0) {
                    cameBy[next] = (byte) (way + 1);
                    if (passable.test(next)) {
                        queue[tail++] = next;
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static Route traceBack(Size size, Pos start, Pos end, byte[] cameBy) {
        List<Pos> tiles = new ArrayList<>();
        Pos pos = end;
        while (!pos.equals(start)) {
            tiles.add(pos);
            Direction way = Direction.ALL.get(cameBy[size.index(pos)] - 1);
            pos = pos.plus(-way.dx(), -way.dy());
        }
        Collections.reverse(tiles);
        return new Route(tiles);
    }

    public int length() {
        return tiles.size();
    }

    /** Nothing when the walk has no steps. */
    public Optional<Command> firstMove(Pos start) {
        return tiles.stream().findFirst().map(tile -> new Command.Move(Direction.toward(start, tile)));
    }
}
