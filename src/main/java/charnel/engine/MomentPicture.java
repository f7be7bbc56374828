package charnel.engine;

import charnel.content.basic.Terrain;
import charnel.content.power.Cloud;
import charnel.engine.measure.GameState;
import charnel.engine.measure.Perception;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.FloorMemory;
import charnel.engine.world.Level;
import charnel.engine.world.TerrainGrid;
import charnel.ghost.Ghost;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.grid.Size;
import charnel.protocol.HeroView;
import java.util.Arrays;
import java.util.List;

/** The map around the hero as they see it, in plain glyphs: one frame of a ghost's last moments. */
final class MomentPicture {
    private static final int ACROSS = 15;
    private static final int DOWN = FieldOfView.RADIUS;
    private static final int WIDTH = 2 * ACROSS + 1;
    private static final int HEIGHT = 2 * DOWN + 1;

    private final Pos centre;
    private final char[] cells = new char[HEIGHT * WIDTH];

    private MomentPicture(Pos centre) {
        this.centre = centre;
    }

    static List<String> rows(GameState now) {
        Level level = now.level();
        FloorMemory memory = level.memory;
        MomentPicture picture = new MomentPicture(now.hero.body.pos);
        picture.drawGround(memory.ground);
        for (Pos pos : memory.items.positions()) {
            if (pos.distanceTo(picture.centre) <= ACROSS) {
                picture.put(
                        pos, now.kind(memory.items.at(pos).get(0)).category().glyph());
            }
        }
        for (Pos pos : level.clouds.keySet()) {
            if (memory.sees(pos)) {
                picture.put(pos, Cloud.GLYPH);
            }
        }
        for (Encounter encounter : now.dead.on(level.place)) {
            if (encounter.haunt != null && memory.sees(encounter.haunt)) {
                picture.put(encounter.haunt, Ghost.GLYPH);
            }
        }
        for (Actor monster : level.monsters()) {
            if (Perception.heroSees(now, monster)) {
                picture.put(monster.pos, now.kind(monster).glyph());
            }
        }
        picture.put(picture.centre, HeroView.GLYPH);
        String[] rows = new String[HEIGHT];
        Arrays.setAll(rows, row -> new String(picture.cells, row * WIDTH, WIDTH));
        return List.of(rows);
    }

    private void drawGround(TerrainGrid ground) {
        Size size = ground.size();
        int left = centre.x() - ACROSS;
        int top = centre.y() - DOWN;
        int from = Math.max(0, left);
        int length = Math.min(size.width(), left + WIDTH) - from;
        Arrays.fill(cells, Terrain.UNSEEN.glyph());
        for (int y = Math.max(0, top); y < Math.min(size.height(), top + HEIGHT); y++) {
            ground.copyGlyphs(y * size.width() + from, length, cells, (y - top) * WIDTH + from - left);
        }
    }

    private void put(Pos pos, char glyph) {
        int dx = pos.x() - centre.x();
        int dy = pos.y() - centre.y();
        if (Math.abs(dx) <= ACROSS && Math.abs(dy) <= DOWN) {
            cells[(dy + DOWN) * WIDTH + dx + ACROSS] = glyph;
        }
    }
}
