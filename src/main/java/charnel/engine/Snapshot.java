package charnel.engine;

import charnel.content.Cloud;
import charnel.content.Terrain;
import charnel.engine.measure.Perception;
import charnel.engine.measure.Situation;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Ground;
import charnel.engine.world.Level;
import charnel.engine.world.Memory;
import charnel.ghost.Ghost;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.grid.Size;
import charnel.protocol.HeroView;
import java.util.Arrays;
import java.util.List;

/** The map around the hero as they see it, in plain glyphs: one frame of a ghost's last moments. */
final class Snapshot {
    private static final int ACROSS = 15;
    private static final int DOWN = FieldOfView.RADIUS;

    private final Pos centre;
    private final char[][] cells = new char[2 * DOWN + 1][2 * ACROSS + 1];

    private Snapshot(Pos centre) {
        this.centre = centre;
    }

    static List<String> rows(Situation now) {
        Level level = now.level();
        Memory memory = level.memory;
        Snapshot snapshot = new Snapshot(now.hero.body.pos);
        snapshot.drawGround(memory.ground);
        memory.items
                .positions()
                .forEach(pos -> snapshot.put(
                        pos, now.kind(memory.items.at(pos).get(0)).category().glyph()));
        level.clouds.keySet().stream().filter(memory::sees).forEach(pos -> snapshot.put(pos, Cloud.GLYPH));
        for (Encounter encounter : now.dead.on(level.place)) {
            if (encounter.haunt != null && memory.sees(encounter.haunt)) {
                snapshot.put(encounter.haunt, Ghost.GLYPH);
            }
        }
        for (Actor monster : level.monsters()) {
            if (Perception.heroSees(now, monster)) {
                snapshot.put(monster.pos, now.kind(monster).glyph());
            }
        }
        snapshot.put(snapshot.centre, HeroView.GLYPH);
        return Arrays.stream(snapshot.cells).map(String::new).toList();
    }

    private void drawGround(Ground ground) {
        Size size = ground.size();
        for (int row = 0; row < cells.length; row++) {
            for (int column = 0; column < cells[row].length; column++) {
                int x = centre.x() - ACROSS + column;
                int y = centre.y() - DOWN + row;
                cells[row][column] = (size.contains(x, y) ? ground.at(y * size.width() + x) : Terrain.UNSEEN).glyph();
            }
        }
    }

    private void put(Pos pos, char glyph) {
        int dx = pos.x() - centre.x();
        int dy = pos.y() - centre.y();
        if (Math.abs(dx) <= ACROSS && Math.abs(dy) <= DOWN) {
            cells[dy + DOWN][dx + ACROSS] = glyph;
        }
    }
}
