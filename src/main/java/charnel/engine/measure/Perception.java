package charnel.engine.measure;

import charnel.content.basic.Stat;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.grid.FieldOfView;
import charnel.grid.Line;
import charnel.grid.Pos;

/** Who can see whom. Sight lines are symmetric, so the hero's one field of view serves the monsters too. */
public final class Perception {
    private Perception() {}

    public static boolean heroSees(GameState now, Actor actor) {
        return actor.isHero()
                || (now.level().memory.sees(actor.pos) && (actor.ally || !isHiddenFrom(now, now.hero.body, actor)));
    }

    public static boolean sees(GameState now, Actor watcher, Actor other) {
        return inLine(now, watcher.pos, other.pos) && canMakeOut(now, watcher, other);
    }

    /** Whether a watcher could see another, were nothing in the way. */
    public static boolean canMakeOut(GameState now, Actor watcher, Actor other) {
        return !now.has(watcher, Stat.BLIND) && !isHiddenFrom(now, watcher, other);
    }

    /** Whether two tiles are in sight of each other. */
    public static boolean inLine(GameState now, Pos one, Pos other) {
        if (one.distanceTo(other) > FieldOfView.RADIUS) {
            return false;
        }
        Level level = now.level();
        Pos hero = now.hero.body.pos;
        if (one.equals(hero) || other.equals(hero)) {
            return level.memory.exposed.get(level.size().index(one.equals(hero) ? other : one));
        }
        return Line.clear(one, other, 0, tile -> level.ground.at(tile).blocksSight() || isFogged(now, tile))
                .isPresent();
    }

    public static boolean isFogged(GameState now, Pos pos) {
        Level.Puff puff = now.level().clouds.get(pos);
        return puff != null && now.catalogue.clouds().get(puff.cloud()).opaque();
    }

    private static boolean isHiddenFrom(GameState now, Actor watcher, Actor other) {
        return now.has(other, Stat.INVISIBLE) && !now.has(watcher, Stat.SEES_INVISIBLE);
    }
}
