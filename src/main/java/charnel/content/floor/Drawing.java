package charnel.content.floor;

import charnel.grid.Pos;
import charnel.grid.Size;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** A layout's marks at their positions, in reading order of the original. Blanks have no entry. */
public record Drawing(Layout layout, Map<Pos, Mark> marks) {
    public static Drawing of(Layout layout) {
        Map<Pos, Mark> marks = new LinkedHashMap<>();
        for (int y = 0; y < layout.rows().size(); y++) {
            String row = layout.rows().get(y);
            for (int x = 0; x < row.length(); x++) {
                Optional<Mark> mark = layout.mark(row.charAt(x));
                if (mark.isPresent()) {
                    marks.put(new Pos(x, y), mark.get());
                }
            }
        }
        return new Drawing(layout, marks);
    }

    /** This drawing, perhaps mirrored, with the corner of its rows at a position. */
    public Drawing placed(Pos corner, boolean mirrored, boolean upended) {
        Size size = layout.size();
        Map<Pos, Mark> moved = new LinkedHashMap<>();
        for (Map.Entry<Pos, Mark> entry : marks.entrySet()) {
            Pos pos = entry.getKey();
            int x = mirrored ? size.width() - 1 - pos.x() : pos.x();
            int y = upended ? size.height() - 1 - pos.y() : pos.y();
            moved.put(corner.plus(x, y), entry.getValue());
        }
        return new Drawing(layout, moved);
    }

    public List<Pos> find(Predicate<Mark> wanted) {
        List<Pos> found = new ArrayList<>();
        for (Map.Entry<Pos, Mark> entry : marks.entrySet()) {
            if (wanted.test(entry.getValue())) {
                found.add(entry.getKey());
            }
        }
        return found;
    }

    /** The places for ghosts: first those that are drawn from the pool, then those for companions. */
    public List<Pos> ghostPlaces() {
        List<Pos> places = find(mark -> mark.occupant() == Mark.Occupant.GHOST);
        places.addAll(find(mark -> mark.occupant() == Mark.Occupant.COMPANION));
        return places;
    }

    /** The drawn tiles that a flying ghost could get to, if all but walls, glass and runed doors gave way. */
    public Set<Pos> inside() {
        Set<Pos> inside = new LinkedHashSet<>(ghostPlaces());
        Deque<Pos> frontier = new ArrayDeque<>(inside);
        while (!frontier.isEmpty()) {
            for (Pos next : frontier.remove().neighbours()) {
                Mark mark = marks.get(next);
                if (mark != null && !mark.ground().seals() && inside.add(next)) {
                    frontier.add(next);
                }
            }
        }
        return inside;
    }
}
