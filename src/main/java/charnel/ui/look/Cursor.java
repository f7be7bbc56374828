package charnel.ui.look;

import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.grid.Size;
import charnel.ui.display.Click;
import charnel.ui.game.Camera;
import charnel.ui.options.Action;
import charnel.ui.screen.FooterKeys;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** A tile that the movement keys steer about a floor. */
final class Cursor {
    private static final int STRIDE = 7;

    private Pos pos;

    Cursor(Pos start) {
        pos = start;
    }

    Pos pos() {
        return pos;
    }

    /** Moves one tile for a step, or further for a run, staying on the floor. */
    void steer(Action step, Size size) {
        Direction direction = Objects.requireNonNull(step.direction());
        int stride = step.runs() ? STRIDE : 1;
        moveTo(pos.plus(direction.dx() * stride, direction.dy() * stride), size);
    }

    /** Moves to a clicked tile. The right button also describes it, and the left confirms a tile that the cursor was already on. */
    void click(Click click, Camera camera, Runnable confirm, Runnable describe) {
        camera.tileAt(click.x(), click.y()).ifPresent(tile -> {
            boolean again = tile.equals(pos);
            pos = tile;
            if (!click.left()) {
                describe.run();
            } else if (again) {
                confirm.run();
            }
        });
    }

    void moveTo(Pos tile, Size size) {
        pos = new Pos(
                Math.max(0, Math.min(tile.x(), size.width() - 1)), Math.max(0, Math.min(tile.y(), size.height() - 1)));
    }

    /** Moves to the next of some tiles, or with a step of -1 to the one before. */
    void cycle(List<Pos> tiles, int step) {
        if (!tiles.isEmpty()) {
            pos = tiles.get(
                    Math.floorMod((tiles.contains(pos) ? tiles.indexOf(pos) : step > 0 ? -1 : 0) + step, tiles.size()));
        }
    }

    /** Adds the keys that cycle through some tiles. */
    FooterKeys cycling(FooterKeys footer, Supplier<List<Pos>> tiles) {
        return footer.add('+', "next", () -> cycle(tiles.get(), 1)).add('-', "", () -> cycle(tiles.get(), -1));
    }
}
