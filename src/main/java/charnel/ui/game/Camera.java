package charnel.ui.game;

import charnel.content.basic.Place;
import charnel.grid.Pos;
import charnel.grid.Size;
import charnel.protocol.FloorView;
import charnel.ui.cell.Pane;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which part of a floor is shown. It holds still until its focus nears an edge, since scrolling resends the map. */
public final class Camera {
    private @Nullable Place place;
    private int left;
    private int top;
    private Size shown = new Size(1, 1);
    private Size extent = shown;

    /** The tile at the top left of a pane that keeps the focus at least a margin from its edges. */
    public Pos follow(FloorView floor, Pos focus, int margin, Pane pane) {
        boolean arrived = !floor.place().equals(place);
        place = floor.place();
        shown = new Size(pane.width(), pane.height());
        extent = floor.size();
        left = slide(
                arrived ? focus.x() - pane.width() / 2 : left,
                focus.x(),
                margin,
                pane.width(),
                floor.size().width());
        top = slide(
                arrived ? focus.y() - pane.height() / 2 : top,
                focus.y(),
                margin,
                pane.height(),
                floor.size().height());
        return new Pos(left, top);
    }

    /** Notes that the map was drawn over from this row down. */
    public void coverFrom(int row) {
        shown = new Size(shown.width(), Math.min(row, shown.height()));
    }

    /** The tile that the last frame showed in a cell of the screen, at whose top left every map is drawn. */
    public Optional<Pos> tileAt(int x, int y) {
        return Optional.of(new Pos(left + x, top + y))
                .filter(tile -> shown.contains(new Pos(x, y)) && extent.contains(tile));
    }

    private static int slide(int start, int focus, int margin, int shown, int extent) {
        if (extent <= shown) {
            return (extent - shown) / 2;
        }
        boolean clear = Math.max(0, focus - margin) >= start && Math.min(extent - 1, focus + margin) < start + shown;
        return clear ? start : Math.max(0, Math.min(focus - shown / 2, extent - shown));
    }
}
