package charnel.ui.look;

import charnel.grid.Pos;
import charnel.protocol.FloorView;
import charnel.ui.cell.Canvas;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.game.Play;
import charnel.ui.hud.MapPainter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** A small picture of the map around a monster, or around the whole vault that holds it. */
final class Glimpse {
    static final int WIDTH = 25;

    private static final int HEIGHT = 11;
    private static final int SEARCH = 12;

    private Glimpse() {}

    static Page of(Play play, Pos subject, boolean marked) {
        FloorView floor = play.view().floor();
        Pos hero = play.view().hero().pos();
        List<Pos> shown = new ArrayList<>(List.of(hero, subject));
        subject.square(SEARCH).stream()
                .filter(pos -> floor.size().contains(pos) && floor.isSealedOff(pos) && floor.isSealedOff(subject))
                .forEach(shown::add);
        Pos origin = new Pos(start(shown, Pos::x, subject.x(), WIDTH), start(shown, Pos::y, subject.y(), HEIGHT));
        Canvas canvas = new Canvas(WIDTH, HEIGHT);
        MapPainter painter = new MapPainter(play, floor, canvas.pane(), origin);
        painter.paint();
        if (marked) {
            painter.highlight(subject, Ink.GHOSTLY);
        }
        return canvas.page();
    }

    /** Centres on all the tiles, but never loses the subject. */
    private static int start(List<Pos> tiles, ToIntFunction<Pos> axis, int subject, int extent) {
        var range = tiles.stream().mapToInt(axis).summaryStatistics();
        int start = (range.getMin() + range.getMax()) / 2 - extent / 2;
        return Math.max(subject - extent + 1, Math.min(start, subject));
    }
}
