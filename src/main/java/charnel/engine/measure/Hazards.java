package charnel.engine.measure;

import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.content.floor.Trap;
import charnel.content.power.Cloud;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Trigger;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.grid.Pos;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** What on a tile would harm whoever came there, and where a power would put the hero. */
public final class Hazards {
    private Hazards() {}

    /** The cloud on a tile, if it would do an actor harm. */
    public static Optional<Cloud> cloud(GameState now, Pos pos, Actor actor) {
        Level.Puff puff = now.level().clouds.get(pos);
        return puff == null
                ? Optional.empty()
                : now.catalogue
                        .clouds()
                        .find(puff.cloud())
                        .filter(cloud -> now.judge(0, actor).harms(cloud));
    }

    /**
     * The name of the trap or cloud that the hero is asked about before going to a tile by any means. It must be in sight or
     * adjacent. One who is in a harmful cloud already is not asked about another.
     */
    public static Optional<String> toAskAbout(GameState now, Pos to) {
        Actor body = now.hero.body;
        if (!now.level().memory.sees(to) && !to.isAdjacentTo(body.pos)) {
            return Optional.empty();
        }
        if (now.terrain(to) == Terrain.TRAP && !now.has(body, Stat.FLYING)) {
            return now.catalogue.traps().find(now.level().subjects.get(to)).map(Trap::name);
        }
        return cloud(now, body.pos, body).isPresent()
                ? Optional.empty()
                : cloud(now, to, body).map(Cloud::name);
    }

    /** The same for a blow, when a hit would make the hero change places with its victim. */
    public static Optional<String> onHitting(GameState now, Actor victim) {
        boolean swaps = now.triggers(now.hero.body).stream()
                .anyMatch(trigger ->
                        trigger.on() == Trigger.Event.HIT && trigger.power().has(Effect.Swap.class));
        return swaps ? toAskAbout(now, victim.pos) : Optional.empty();
    }

    /** The same for where the hero would expect a power to leave them. */
    static Optional<String> onUsing(GameState now, PowerUse use, PowerArea footprint, Pos target) {
        Power power = use.power();
        Optional<Pos> met = Aiming.caught(now, use, footprint).stream()
                .filter(actor -> !actor.isHero())
                .map(actor -> actor.pos)
                .findFirst();
        if (power.has(Effect.Swap.class)) {
            // Something unseen may stand where it is aimed.
            return toAskAbout(now, met.orElse(target));
        }
        List<Pos> area = footprint.area();
        if (!power.has(Effect.Leap.class) || area.isEmpty() || now.has(now.hero.body, Stat.ANCHORED)) {
            return Optional.empty();
        }
        Pos aim = power.shape() == Power.Shape.SMITE ? target : met.orElse(area.get(area.size() - 1));
        // A charge at an empty tile is a charge at something unseen, which would stop it on the near side.
        boolean blind = met.isEmpty() && !power.isPlainLeap() && seemsFree(now, aim);
        return aim.square(1).stream()
                .filter(tile -> seemsFree(now, tile))
                .sorted(leapOrder(now.hero.body.pos, aim))
                .limit(blind ? 2 : 1)
                .flatMap(tile -> toAskAbout(now, tile).stream())
                .findFirst();
    }

    /**
     * Where the hero's leap may end. Something unseen can turn it aside, and a question about that would give the thing
     * away. So a leap that was not asked about shuns what a step would ask about.
     */
    public static Predicate<Pos> agreedLandings(GameState now, PowerUse use, Pos target) {
        boolean asked = onUsing(now, use, PowerArea.expected(now, use.power(), target), target)
                .isPresent();
        return tile -> asked || toAskAbout(now, tile).isEmpty();
    }

    /** A leap ends on its aim, or else on the near side of it. */
    public static Comparator<Pos> leapOrder(Pos from, Pos aim) {
        return Comparator.<Pos, Boolean>comparing(tile -> !tile.equals(aim)).thenComparingInt(from::squaredDistanceTo);
    }

    /** No leap ends on a trap. */
    private static boolean seemsFree(GameState now, Pos tile) {
        Terrain known = now.level().memory.ground.at(tile);
        Actor there = now.actorAt(tile);
        return known != Terrain.TRAP
                && known.holds(now.stats(now.hero.body))
                && (there == null || !Perception.heroSees(now, there));
    }
}
