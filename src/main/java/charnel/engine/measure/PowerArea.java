package charnel.engine.measure;

import charnel.content.power.Power;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.engine.world.TerrainGrid;
import charnel.grid.FieldOfView;
import charnel.grid.Line;
import charnel.grid.Pos;
import charnel.grid.Size;
import java.util.List;
import java.util.function.Predicate;

/** The tiles that a power flies over, and those that it affects. Neither ever crosses a vault's seal. */
public record PowerArea(List<Pos> path, List<Pos> area) {
    /** Where a power would really go. */
    public static PowerArea of(GameState now, Power power, Pos origin, Pos target) {
        return new Tracer(now.level(), now.level().ground, tile -> now.actorAt(tile) != null, origin)
                .trace(power, target);
    }

    /** Where the hero would expect it to go, from the remembered map and the monsters in sight. */
    public static PowerArea expected(GameState now, Power power, Pos target) {
        Predicate<Pos> occupied = tile -> {
            Actor actor = now.actorAt(tile);
            return actor != null && Perception.heroSees(now, actor);
        };
        return new Tracer(now.level(), now.level().memory.ground, occupied, now.hero.body.pos).trace(power, target);
    }

    private record Tracer(Level level, TerrainGrid ground, Predicate<Pos> occupied, Pos origin) {
        PowerArea trace(Power power, Pos target) {
            int distance = origin.distanceTo(target);
            int flight = Math.min(distance, power.reach());
            return switch (power.shape()) {
                case SELF -> still(List.of(origin));
                case TOUCH -> still(distance <= 1 && isOpen(target) ? List.of(target) : List.of());
                case SMITE -> still(level.separates(origin, target) ? List.of() : around(target, power.radius()));
                case BURST ->
                    still(around(origin, power.radius()).stream()
                            .filter(tile -> !tile.equals(origin))
                            .toList());
                case CONE ->
                    still(around(origin, power.reach()).stream()
                            .filter(tile -> isInCone(tile, target))
                            .toList());
                case DART -> line(target, flight);
                case BOLT -> line(target, power.reach());
                case BALL -> ball(line(target, flight).path(), power.radius());
            };
        }

        private static PowerArea still(List<Pos> area) {
            return new PowerArea(List.of(), area);
        }

        private PowerArea line(Pos target, int length) {
            if (target.equals(origin)) {
                return still(List.of(origin));
            }
            List<Pos> line = Line.clear(origin, target, length, tile -> !isOpen(tile) || occupied.test(tile))
                    .orElseGet(() -> Line.through(origin, target, length, tile -> !isOpen(tile)));
            List<Pos> path = line.stream().takeWhile(this::isOpen).toList();
            boolean kindles = path.size() < line.size() && isTouchable(line.get(path.size()));
            return new PowerArea(path, kindles ? line.subList(0, path.size() + 1) : path);
        }

        private PowerArea ball(List<Pos> line, int radius) {
            int flown = 0;
            while (flown < line.size() && (flown == 0 || !occupied.test(line.get(flown - 1)))) {
                flown++;
            }
            return new PowerArea(line.subList(0, flown), around(flown == 0 ? origin : line.get(flown - 1), radius));
        }

        private List<Pos> around(Pos centre, int radius) {
            Size size = ground.size();
            if (!size.contains(centre)) {
                return List.of();
            }
            return FieldOfView.from(
                            centre, radius, size, index -> ground.at(index).blocksShots())
                    .stream()
                    .mapToObj(size::pos)
                    .filter(this::isTouchable)
                    .toList();
        }

        private boolean isInCone(Pos tile, Pos target) {
            long along = (long) (tile.x() - origin.x()) * (target.x() - origin.x())
                    + (long) (tile.y() - origin.y()) * (target.y() - origin.y());
            return along > 0
                    && 2 * along * along >= (long) origin.squaredDistanceTo(tile) * origin.squaredDistanceTo(target);
        }

        private boolean isOpen(Pos tile) {
            return !ground.at(tile).blocksShots() && !level.separates(origin, tile);
        }

        /** What stops a power is still touched by it if it can burn. */
        private boolean isTouchable(Pos tile) {
            return isOpen(tile) || (ground.at(tile).burns() && !level.separates(origin, tile));
        }
    }
}
