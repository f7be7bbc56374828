package charnel.engine;

import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.floor.Branch;
import charnel.engine.dungeon.TerrainQueries;
import charnel.engine.measure.Gates;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Level;
import charnel.grid.Direction;
import charnel.grid.DistanceMap;
import charnel.grid.Pos;
import charnel.protocol.Report.Tone;
import charnel.text.Ids;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Closes the ways that do not stay open: a branch whose rival was entered, and a portal whose time is up. */
final class Closures {
    private static final int LAST_WARNING = 20;

    private final PlayContext play;

    Closures(PlayContext play) {
        this.play = play;
    }

    /** Call once the hero has come to a floor, and before they look about. */
    void arrive(boolean firstVisit) {
        Level level = play.level();
        play.world
                .levels
                .values()
                .forEach(each -> entrances(each).forEach((pos, branch) -> {
                    boolean spent = branch.role() == Branch.Role.PORTAL
                            && Gates.hasEntered(play, branch)
                            && !play.world.place.branch().equals(branch.id());
                    if (spent || Gates.isLost(play, branch)) {
                        close(each, pos, "The way to " + branch.definite() + " is closed to you now.");
                    }
                }));
        entrances(level).forEach((pos, branch) -> {
            if (firstVisit && branch.role() == Branch.Role.PORTAL) {
                open(pos, branch);
            }
        });
        tick();
    }

    /** One turn on the hero's floor. A portal's time runs on while the hero is away. */
    void tick() {
        Level level = play.level();
        for (Pos pos : level.portals.isEmpty() ? List.<Pos>of() : List.copyOf(level.portals.keySet())) {
            int left = level.portals.getOrDefault(pos, 0) - play.world.turn();
            String way = "The way to "
                    + play.catalogue
                            .branch(Place.parse(level.subjects.getOrDefault(pos, "")))
                            .definite();
            if (left <= 0) {
                close(level, pos, way + " has closed.");
            } else if (left == LAST_WARNING) {
                play.log.say(Tone.NEWS, way + " is about to close.");
            }
        }
    }

    /** The portal is put on the map with the way to it unknown, so running for it means running past what sleeps there. */
    private void open(Pos pos, Branch branch) {
        Level level = play.level();
        Pos hero = play.hero.body.pos;
        int walk = TerrainQueries.walk(level.ground, hero).at(pos);
        int turns = branch.timer() + (walk == DistanceMap.UNREACHABLE ? 0 : walk);
        level.portals.put(pos, play.world.turn() + turns);
        level.memory.ground.set(pos, Terrain.STAIRS_DOWN);
        String side = pos.equals(hero) ? "" : " to the " + Ids.of(Direction.bearing(hero, pos));
        play.log.say(
                Tone.NEWS,
                "A way to " + branch.definite() + " stands open" + side + ", for " + turns + " turns more."
                        + Gates.waiting(play, branch));
    }

    private void close(Level level, Pos pos, String news) {
        level.ground.set(pos, Terrain.RUBBLE);
        if (level.memory.knows(pos)) {
            level.memory.ground.set(pos, Terrain.RUBBLE);
        }
        level.subjects.remove(pos);
        level.portals.remove(pos);
        play.log.say(Tone.NEWS, news);
    }

    /** The stairs on a floor that lead down into another branch. */
    private Map<Pos, Branch> entrances(Level level) {
        Map<Pos, Branch> found = new LinkedHashMap<>();
        level.subjects.forEach((pos, subject) -> {
            if (level.ground.at(pos) == Terrain.STAIRS_DOWN
                    && !Place.parse(subject).branch().equals(level.place.branch())) {
                found.put(pos, play.catalogue.branch(Place.parse(subject)));
            }
        });
        return found;
    }
}
