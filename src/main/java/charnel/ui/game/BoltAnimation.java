package charnel.ui.game;

import charnel.grid.Pos;
import charnel.protocol.Report;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Pane;
import java.util.ArrayList;
import java.util.List;

/** The bolts and blasts of the last action, drawn over a map that already shows what they did. */
public final class BoltAnimation {
    public static final int FRAME_MILLIS = 35;

    private static final int FLYING_FRAMES = 3;
    private static final int FRAMES = 6;

    private final List<Report.Flight> flights = new ArrayList<>();
    private int frame;

    void add(Report.Flight flight) {
        flights.add(flight);
        frame = 0;
    }

    public boolean isPlaying() {
        return !flights.isEmpty();
    }

    public void advance() {
        if (++frame >= FRAMES) {
            stop();
        }
    }

    /** Shows each whole path at once, for replays, which draw one frame a turn. */
    public void hold() {
        frame = FLYING_FRAMES - 1;
    }

    public void stop() {
        flights.clear();
    }

    public void draw(Pane map, Pos origin) {
        for (Report.Flight flight : flights) {
            Ink ink = Ink.of(flight.colour());
            List<Pos> path = flight.path();
            if (frame < FLYING_FRAMES && !path.isEmpty()) {
                char stroke = stroke(path.get(0), path.get(path.size() - 1));
                int flown = Math.max(1, path.size() * (frame + 1) / FLYING_FRAMES);
                path.subList(0, flown).forEach(pos -> map.put(pos.x() - origin.x(), pos.y() - origin.y(), stroke, ink));
            } else {
                Ink burst = frame == FRAMES - 1 ? ink : ink.reversed();
                flight.area().forEach(pos -> map.put(pos.x() - origin.x(), pos.y() - origin.y(), '*', burst));
            }
        }
    }

    private static char stroke(Pos from, Pos to) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        if (dx == 0 && dy == 0) {
            return '*';
        }
        if (Math.abs(dx) > 2 * Math.abs(dy)) {
            return '-';
        }
        if (Math.abs(dy) > 2 * Math.abs(dx)) {
            return '|';
        }
        return dx * dy > 0 ? '\\' : '/';
    }
}
