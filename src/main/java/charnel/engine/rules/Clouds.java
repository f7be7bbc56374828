package charnel.engine.rules;

import charnel.content.basic.Element;
import charnel.content.basic.Terrain;
import charnel.content.power.Cloud;
import charnel.engine.measure.GameState;
import charnel.engine.world.Level;
import charnel.engine.world.Vault;
import charnel.grid.Pos;
import java.util.LinkedHashMap;

/** Clouds, and what fire and cold do to the ground. */
public final class Clouds {
    private static final int SPREAD_PERCENT = 45;

    private Clouds() {}

    public static void put(PlayContext play, Pos pos, Cloud cloud, int turns, int potency, Source maker) {
        Terrain terrain = play.terrain(pos);
        if (cloud.fire() && terrain.burns() && mayAlter(play, pos)) {
            play.level().ground.set(pos, Terrain.FLOOR);
        }
        if (!play.terrain(pos).blocksShots() && !(cloud.fire() && terrain.isWater())) {
            play.level()
                    .clouds
                    .put(
                            pos,
                            new Level.Puff(
                                    cloud.id(), turns, potency, maker.actorId(), maker.bonesId(), maker.author()));
        }
    }

    /** What an element does to a tile. None of it ever closes a way, so no floor can be made unwinnable. */
    public static void touch(PlayContext play, Pos pos, Element element, int potency, Source maker) {
        Terrain terrain = play.terrain(pos);
        if (element == Element.FIRE && terrain.burns()) {
            play.catalogue.clouds().all().stream()
                    .filter(Cloud::fire)
                    .findFirst()
                    .ifPresent(fire ->
                            put(play, pos, fire, play.rng.between(3, 6), Math.min(potency, play.danger()), maker));
        } else if (element == Element.FIRE && terrain == Terrain.ICE) {
            play.level().ground.set(pos, Terrain.SHALLOW_WATER);
        } else if (element == Element.COLD && terrain.isWater() && play.actorAt(pos) == null && mayAlter(play, pos)) {
            play.level().ground.set(pos, Terrain.ICE);
        }
    }

    /** Whether a tile may be dug, burnt or toppled: not the floor's rim, nor a vault's shell. */
    public static boolean mayAlter(GameState now, Pos pos) {
        Level level = now.level();
        Vault vault = level.vault;
        return level.size().contains(pos) && !level.size().isEdge(pos) && (vault == null || !vault.isShell(pos));
    }

    /** One turn of every cloud on the floor. */
    public static void tick(PlayContext play) {
        Level level = play.level();
        if (!level.clouds.isEmpty()) {
            new LinkedHashMap<>(level.clouds).forEach((pos, puff) -> tick(play, pos, puff));
        }
    }

    private static void tick(PlayContext play, Pos pos, Level.Puff puff) {
        Level level = play.level();
        Cloud cloud = play.catalogue.clouds().get(puff.cloud());
        if (play.actorAt(pos) != null) {
            play.follow(Source.lingering(play, pos, puff), cloud.effects(), cloud.name(), puff.potency(), pos);
        }
        if (puff.turns() <= 1) {
            level.clouds.remove(pos);
        } else {
            level.clouds.put(pos, puff.after(1));
        }
        if (cloud.fire()) {
            for (Pos next : pos.neighbours()) {
                if (play.terrain(next).burns() && !level.separates(pos, next) && play.rng.percent(SPREAD_PERCENT)) {
                    touch(play, next, Element.FIRE, puff.potency(), Source.lingering(play, pos, puff));
                }
            }
        }
    }
}
