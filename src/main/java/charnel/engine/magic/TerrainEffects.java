package charnel.engine.magic;

import charnel.content.basic.Terrain;
import charnel.content.power.Cloud;
import charnel.content.power.Effect;
import charnel.engine.rules.Alerts;
import charnel.engine.rules.Clouds;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Level;
import charnel.grid.Line;
import charnel.grid.Pos;
import charnel.protocol.Report.Tone;
import java.util.List;

/** The effects on the floor itself. */
public final class TerrainEffects {
    private TerrainEffects() {}

    /** Puts the whole floor's terrain on the hero's map, as far as anything could ever see it. */
    public static void reveal(PlayContext play) {
        Level level = play.level();
        for (Pos pos : level.size().positions()) {
            if (pos.square(1).stream().anyMatch(tile -> level.ground.at(tile) != Terrain.WALL)) {
                level.memory.ground.set(pos, level.ground.at(pos));
            }
        }
        play.log.say(Tone.GOOD, "The shape of this floor settles into your mind.");
    }

    static void makeCloud(EffectContext context, Effect.MakeCloud effect) {
        PlayContext play = context.play();
        Cloud cloud = play.catalogue.clouds().get(effect.cloud());
        context.area()
                .forEach(tile -> Clouds.put(
                        play,
                        tile,
                        cloud,
                        effect.turns().roll(play.rng),
                        context.use().potency(),
                        context.source()));
    }

    static void reshape(EffectContext context, Effect.Reshape effect) {
        PlayContext play = context.play();
        for (Pos tile : context.area()) {
            if (play.terrain(tile) == Terrain.FLOOR && effect.terrain().isGround()) {
                play.level().ground.set(tile, effect.terrain());
            }
        }
    }

    static void dig(EffectContext context) {
        PlayContext play = context.play();
        Pos origin = context.source().origin();
        List<Pos> rock = Line.through(
                        origin, context.target(), context.use().power().reach(), tile -> false)
                .stream()
                .takeWhile(tile -> Clouds.mayAlter(play, tile)
                        && !play.level().separates(origin, tile)
                        && play.terrain(tile) != Terrain.GLASS)
                .filter(tile -> play.terrain(tile) == Terrain.WALL || play.terrain(tile) == Terrain.STATUE)
                .toList();
        rock.forEach(tile -> play.level().ground.set(tile, Terrain.FLOOR));
        if (context.source().isHero() || rock.stream().anyMatch(play.level().memory::sees)) {
            play.log.say(Tone.PLAIN, rock.isEmpty() ? "Nothing gives way." : "The rock crumbles to dust.");
        }
    }

    static void noise(EffectContext context, Effect.Noise effect) {
        Alerts.noise(context.play(), context.target(), effect.radius());
    }
}
