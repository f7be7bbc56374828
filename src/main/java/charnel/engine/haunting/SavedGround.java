package charnel.engine.haunting;

import charnel.bones.Deathplace;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.floor.FloorDesign;
import charnel.content.floor.Layout;
import charnel.engine.world.Level;
import charnel.engine.world.TerrainGrid;
import charnel.engine.world.Vault;
import charnel.grid.Pos;
import charnel.grid.Size;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the terrain, traps and vault of a saved level, and trusts none of it. */
final class SavedGround {
    private static final int SMALLEST_SIDE = 3;

    private SavedGround() {}

    /** Nothing if the map is not one that a floor could have, or if its vault leaks. */
    static Optional<Level> read(Catalogue catalogue, Place place, Deathplace saved) {
        if (!isMap(saved.rows())) {
            return Optional.empty();
        }
        Level level = Level.unexplored(place, TerrainGrid.of(saved.rows()));
        Deathplace.Enclosure enclosure = saved.vault();
        level.vault = enclosure == null ? null : vault(catalogue, enclosure);
        Map<Pos, String> subjects = subjects(saved);
        for (Pos pos : level.size().positions()) {
            level.ground.set(pos, level.size().isEdge(pos) ? Terrain.WALL : mended(level, pos));
            if (level.ground.at(pos) == Terrain.TRAP) {
                catalogue
                        .traps()
                        .find(subjects.get(pos))
                        .ifPresentOrElse(
                                trap -> level.subjects.put(pos, trap.id()), () -> level.ground.set(pos, Terrain.FLOOR));
            }
        }
        Vault vault = level.vault;
        return vault == null || (catalogue.ghostVaults().has(vault.layout) && isSound(vault, level.ground))
                ? Optional.of(level)
                : Optional.empty();
    }

    /** The first subject given for each tile. */
    static Map<Pos, String> subjects(Deathplace saved) {
        Map<Pos, String> subjects = new HashMap<>();
        saved.features().forEach(fixture -> subjects.putIfAbsent(new Pos(fixture.x(), fixture.y()), fixture.subject()));
        return subjects;
    }

    static Pos pos(Deathplace.Spot spot) {
        return new Pos(spot.x(), spot.y());
    }

    private static boolean isMap(List<String> rows) {
        int width = rows.isEmpty() ? 0 : rows.get(0).length();
        return rows.size() >= SMALLEST_SIDE
                && rows.size() <= FloorDesign.LARGEST.height()
                && width >= SMALLEST_SIDE
                && width <= FloorDesign.LARGEST.width()
                && rows.stream().allMatch(row -> row.length() == width);
    }

    /** An unknown layout is replaced by the first known one. A transporter vault always comes back unopened. */
    private static Vault vault(Catalogue catalogue, Deathplace.Enclosure saved) {
        Deathplace.Spot landing = saved.landing();
        String layout = catalogue
                .ghostVaults()
                .find(saved.layout())
                .or(() -> catalogue.ghostVaults().all().stream().findFirst())
                .map(Layout::id)
                .orElse("");
        Vault vault = new Vault(
                layout,
                saved.inside().stream().map(SavedGround::pos).distinct().toList(),
                pos(saved.gate()),
                landing == null ? null : pos(landing));
        vault.opened = saved.opened() && landing == null;
        return vault;
    }

    /** Does away with runed doors and transporters that lead to no vault. */
    private static Terrain mended(Level level, Pos pos) {
        Vault vault = level.vault;
        boolean inUse = vault != null && !vault.opened && (pos.equals(vault.gate) || pos.equals(vault.landing));
        Terrain terrain = level.ground.at(pos);
        return switch (terrain) {
            case UNSEEN -> Terrain.WALL;
            case RUNED_DOOR, TRANSPORTER -> inUse ? terrain : Terrain.FLOOR;
            default -> terrain;
        };
    }

    private static boolean isSound(Vault vault, TerrainGrid ground) {
        Size size = ground.size();
        if (vault.inside.isEmpty()
                || !size.contains(vault.gate)
                || vault.inside.stream().anyMatch(pos -> !size.contains(pos) || size.isEdge(pos))) {
            return false;
        }
        return vault.opened
                || (hasWayIn(vault, ground)
                        && vault.inside.stream()
                                .flatMap(pos -> pos.neighbours().stream())
                                .allMatch(pos ->
                                        vault.seals(pos) || ground.at(pos).seals()));
    }

    private static boolean hasWayIn(Vault vault, TerrainGrid ground) {
        Pos landing = vault.landing;
        boolean approachable = !vault.seals(vault.gate)
                && vault.gate.neighbours().stream()
                        .anyMatch(pos -> !vault.seals(pos) && ground.at(pos).isPath());
        return approachable
                && (landing == null
                        ? ground.at(vault.gate) == Terrain.RUNED_DOOR && vault.touches(vault.gate)
                        : ground.at(vault.gate) == Terrain.TRANSPORTER
                                && ground.at(landing) == Terrain.TRANSPORTER
                                && vault.seals(landing));
    }
}
