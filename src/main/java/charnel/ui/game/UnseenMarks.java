package charnel.ui.game;

import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.grid.Pos;
import charnel.protocol.Report;
import charnel.protocol.View;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The tiles on which the hero was lately told that something unseen stood. */
public final class UnseenMarks {
    /** Tenths of a turn for which a mark is worth trusting. */
    private static final int LIFETIME = 50;

    /** @param inSight the tile could be seen, so that seeing it again proves nothing unless the hero sees the invisible */
    private record Mark(Place place, long time, boolean inSight) {}

    private final View view;
    private final Map<Pos, Mark> marks = new LinkedHashMap<>();

    UnseenMarks(View view) {
        this.view = view;
    }

    public Set<Pos> tiles() {
        return marks.keySet();
    }

    /** Takes in one command's reports. Fresh marks replace older ones, which were most likely the same creature. */
    void update(List<Report> reports) {
        boolean replaced = false;
        for (Report report : reports) {
            if (report instanceof Report.Unseen unseen && unseen.slain()) {
                marks.remove(unseen.pos());
            } else if (report instanceof Report.Unseen unseen) {
                if (!replaced) {
                    marks.clear();
                    replaced = true;
                }
                marks.put(
                        unseen.pos(),
                        new Mark(unseen.place(), view.time(), view.floor().isVisible(unseen.pos())));
            }
        }
        marks.entrySet().removeIf(mark -> isStale(mark.getKey(), mark.getValue()));
    }

    private boolean isStale(Pos pos, Mark mark) {
        boolean seenThrough = view.floor().isVisible(pos)
                && (!mark.inSight() || view.hero().stats().has(Stat.SEES_INVISIBLE));
        return seenThrough
                || !mark.place().equals(view.floor().place())
                || view.time() - mark.time() >= LIFETIME
                || pos.equals(view.hero().pos())
                || view.monsters().stream().anyMatch(monster -> monster.pos().equals(pos));
    }
}
