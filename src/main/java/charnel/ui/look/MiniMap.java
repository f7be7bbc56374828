package charnel.ui.look;

import charnel.grid.Pos;
import charnel.grid.Size;
import charnel.protocol.FloorView;
import charnel.ui.cell.Canvas;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.MapPainter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** A small picture of the map around a monster, or around the whole vault that holds it. */
final class MiniMap {
    static final int WIDTH = 25;

    private static final int HEIGHT = 11;
    private static final int SEARCH = 16;

    private MiniMap() {}

    static Page of(Playthrough play, Pos subject, boolean vault) {
        Canvas canvas = new Canvas(WIDTH, HEIGHT);
        paint(play, canvas, subject, vault).highlight(subject, Ink.GHOSTLY);
        return canvas.page();
    }

    /** The vault at whose seal the hero stands. */
    static Page ofVault(Playthrough play) {
        Canvas canvas = new Canvas(WIDTH, HEIGHT);
        paint(play, canvas, play.view().hero().pos(), true);
        return canvas.page();
    }

    private static MapPainter paint(Playthrough play, Canvas canvas, Pos subject, boolean vault) {
        FloorView floor = play.view().floor();
        List<Pos> shown = new ArrayList<>(List.of(play.view().hero().pos(), subject));
        if (vault) {
            subject.square(SEARCH).stream()
                    .filter(pos -> floor.size().contains(pos) && floor.isSealedOff(pos))
                    .forEach(shown::add);
        }
        Pos origin = new Pos(start(shown, Pos::x, subject.x(), WIDTH), start(shown, Pos::y, subject.y(), HEIGHT));
        MapPainter painter = new MapPainter(play, floor, canvas.pane(), origin);
        painter.paint();
        if (vault) {
            trim(painter, origin, shown);
        }
        return painter;
    }

    /** Blanks everything but the vault, its walls and the hero. */
    private static void trim(MapPainter painter, Pos origin, List<Pos> shown) {
        for (Pos cell : new Size(WIDTH, HEIGHT).positions()) {
            Pos pos = origin.plus(cell.x(), cell.y());
            if (shown.stream().allMatch(kept -> kept.distanceTo(pos) > 1)) {
                painter.put(pos, ' ', Ink.TEXT);
            }
        }
    }

    /** Centres on all the tiles, but keeps the subject in the picture. */
    private static int start(List<Pos> tiles, ToIntFunction<Pos> axis, int subject, int extent) {
        var range = tiles.stream().mapToInt(axis).summaryStatistics();
        int start = (range.getMin() + range.getMax()) / 2 - extent / 2;
        return Math.max(subject - extent + 1, Math.min(start, subject));
    }
}
