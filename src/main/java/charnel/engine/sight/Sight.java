package charnel.engine.sight;

import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.engine.measure.GameState;
import charnel.engine.measure.Perception;
import charnel.engine.world.Actor;
import charnel.engine.world.FloorMemory;
import charnel.engine.world.Journal;
import charnel.engine.world.Level;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Works out what the hero sees, and commits it to memory. */
public final class Sight {
    private final GameState now;
    private @Nullable Vantage last;

    public Sight(GameState now) {
        this.now = now;
    }

    /** Call after anything that may have changed what is in sight. Calling twice changes nothing. */
    public void refresh() {
        Level level = now.level();
        Actor body = now.hero.body;
        Vantage vantage =
                new Vantage(level.place, body.pos, level.ground.revision(), now.has(body, Stat.BLIND), fog(level));
        if (last == null || !vantage.isSameAs(last)) {
            look(level, vantage);
            last = vantage;
        }
        rememberItems(level);
    }

    private BitSet fog(Level level) {
        BitSet fog = new BitSet();
        for (Pos pos : level.clouds.keySet()) {
            fog.set(level.size().index(pos), Perception.isFogged(now, pos));
        }
        return fog;
    }

    private void look(Level level, Vantage vantage) {
        FloorMemory memory = level.memory;
        IntPredicate opaque =
                index -> level.ground.at(index).blocksSight() || vantage.fog().get(index);
        memory.exposed = FieldOfView.from(vantage.from(), FieldOfView.RADIUS, level.size(), opaque);
        memory.visible = vantage.blind() ? FieldOfView.from(vantage.from(), 1, level.size(), opaque) : memory.exposed;
        int discovered = 0;
        for (int index = memory.visible.nextSetBit(0); index >= 0; index = memory.visible.nextSetBit(index + 1)) {
            Terrain terrain = level.ground.at(index);
            discovered += memory.ground.at(index) == Terrain.UNSEEN && terrain.isWalkable() ? 1 : 0;
            memory.ground.set(index, terrain);
        }
        now.world.journal.add(Journal.Habit.TILES_SEEN, discovered);
    }

    private static void rememberItems(Level level) {
        level.memory.items.copyFrom(level.items, level.memory::sees);
    }

    /** All that the field of view depends on. */
    private record Vantage(Place place, Pos from, int revision, boolean blind, BitSet fog) {
        /** A record's own equals is linked at its first use, which would hold up the first frame. */
        boolean isSameAs(Vantage other) {
            return place.equals(other.place)
                    && from.equals(other.from)
                    && revision == other.revision
                    && blind == other.blind
                    && fog.equals(other.fog);
        }
    }
}
