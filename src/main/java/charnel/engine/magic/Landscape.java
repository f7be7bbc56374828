package charnel.engine.magic;

import charnel.content.Cloud;
import charnel.content.Effect;
import charnel.content.Terrain;
import charnel.engine.rules.Alarm;
import charnel.engine.rules.Clouds;
import charnel.engine.rules.Play;
import charnel.engine.world.Level;
import charnel.grid.Line;
import charnel.grid.Pos;
import charnel.protocol.Report.Tone;
import java.util.List;

/** The effects on the floor itself. */
public final class Landscape {
    private Landscape() {}

    /** Puts the whole floor's terrain on the hero's map, as far as anything could ever see it. */
    public static void reveal(Play play) {
        Level level = play.level();
        for (Pos pos : level.size().positions()) {
            if (pos.square(1).stream().anyMatch(tile -> level.ground.at(tile) != Terrain.WALL)) {
                level.memory.ground.set(pos, level.ground.at(pos));
            }
        }
        play.log.say(Tone.GOOD, "The shape of this floor settles into your mind.");
    }

    static void makeCloud(Working working, Effect.MakeCloud effect) {
        Play play = working.play();
        Cloud cloud = play.catalogue.clouds().get(effect.cloud());
        working.area()
                .forEach(tile -> Clouds.put(
                        play,
                        tile,
                        cloud,
                        effect.turns().roll(play.rng),
                        working.use().potency(),
                        working.source().actorId()));
    }

    static void reshape(Working working, Effect.Reshape effect) {
        Play play = working.play();
        for (Pos tile : working.area()) {
            if (play.terrain(tile) == Terrain.FLOOR && effect.terrain().isGround()) {
                play.level().ground.set(tile, effect.terrain());
            }
        }
    }

    static void dig(Working working) {
        Play play = working.play();
        Pos origin = working.source().origin();
        List<Pos> rock = Line.through(
                        origin, working.target(), working.use().power().reach(), tile -> false)
                .stream()
                .takeWhile(tile -> Clouds.mayAlter(play, tile)
                        && !play.level().separates(origin, tile)
                        && play.terrain(tile) != Terrain.GLASS)
                .filter(tile -> play.terrain(tile) == Terrain.WALL || play.terrain(tile) == Terrain.STATUE)
                .toList();
        rock.forEach(tile -> play.level().ground.set(tile, Terrain.FLOOR));
        if (working.source().isHero() || rock.stream().anyMatch(play.level().memory::sees)) {
            play.log.say(Tone.PLAIN, rock.isEmpty() ? "Nothing gives way." : "The rock crumbles to dust.");
        }
    }

    static void noise(Working working, Effect.Noise effect) {
        Alarm.noise(working.play(), working.target(), effect.radius());
    }
}
