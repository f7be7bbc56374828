package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.floor.Drawing;
import charnel.content.floor.Layout;
import charnel.content.floor.Mark;
import charnel.grid.Pos;
import charnel.grid.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sets drawn pieces into a draft, each with a walkway around it so that every door and window can be reached. */
final class SetPiecePlacer {
    private static final int TRIES = 25;
    private final TerrainDraft draft;
    private final Rng rng;
    private final List<Rect> taken = new ArrayList<>();

    SetPiecePlacer(TerrainDraft draft, Rng rng) {
        this.draft = draft;
        this.rng = rng;
    }

    /** Where the layout now stands, perhaps mirrored; nothing if no room was found for it. */
    Optional<Drawing> set(Layout layout) {
        Rect room = draft.bounds.grown(-1);
        Size size = layout.size();
        if (size.width() > room.width() || size.height() > room.height()) {
            return Optional.empty();
        }
        for (int tries = 0; tries < TRIES; tries++) {
            Rect spot = room.somewhere(size.width(), size.height(), rng).grown(1);
            if (!spot.overlapsAny(taken)) {
                taken.add(spot);
                Drawing drawing = Drawing.of(layout).placed(spot.corner().plus(1, 1), rng.oneIn(2), rng.oneIn(2));
                draw(drawing);
                return Optional.of(drawing);
            }
        }
        return Optional.empty();
    }

    private void draw(Drawing drawing) {
        for (Map.Entry<Pos, Mark> entry : drawing.marks().entrySet()) {
            draft.paint(entry.getKey(), entry.getValue().ground());
            draft.fix(entry.getKey());
        }
        for (Pos pos : drawing.marks().keySet()) {
            for (Pos near : pos.neighbours()) {
                draft.dig(draft.size.index(near));
                draft.fix(near);
            }
        }
    }
}
