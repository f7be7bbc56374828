package charnel.engine.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.content.basic.Place;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.content.creature.MonsterKind;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.engine.world.Vault;
import charnel.grid.DistanceMap;
import charnel.grid.Pos;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Builds floors for tests, and says what must hold of any of them. */
public final class Floors {
    private Floors() {}

    public static FloorSpec commission(long seed, Place place) {
        return new FloorSpec(TestContent.CATALOGUE, AtlasMaker.of(TestContent.CATALOGUE, seed), seed, place);
    }

    /** Where a hero gets on foot, with no runed door, transporter or trap. */
    public static DistanceMap onFoot(Level level) {
        return DistanceMap.from(List.of(TerrainQueries.arrival(level)), level.size(), pos -> {
            Terrain terrain = level.ground.at(pos);
            return terrain.isWalkable() && terrain != Terrain.TRAP && terrain != Terrain.TRANSPORTER;
        });
    }

    /** The floor is walled, joined up and sealed, and has just the stairs that its game needs. */
    public static void assertSound(FloorSpec floor, Level level) {
        DistanceMap walk = onFoot(level);
        List<String> faults = new ArrayList<>();
        for (Pos pos : level.size().positions()) {
            Terrain terrain = level.ground.at(pos);
            boolean named = terrain.isStairs() || terrain == Terrain.ALTAR || terrain == Terrain.TRAP;
            note(faults, level.size().isEdge(pos) && terrain != Terrain.WALL, "a gap in the edge", pos);
            note(faults, terrain.isPath() && !walk.reaches(pos) && !level.isSealedIn(pos), "ground out of reach", pos);
            note(
                    faults,
                    named && (!level.subjects.containsKey(pos) || (terrain != Terrain.TRAP && level.isSealedIn(pos))),
                    "a fixture of no use",
                    pos);
            note(faults, (terrain == Terrain.SHOP) != level.shops.containsKey(pos), "half a shop", pos);
        }
        for (Actor monster : level.monsters()) {
            Stats body = floor.catalogue()
                    .monsters()
                    .find(monster.kind)
                    .map(MonsterKind::stats)
                    .orElse(Stats.NONE);
            note(
                    faults,
                    !level.ground.at(monster.pos).holds(body) || monster.hp < 1,
                    "a misplaced " + monster.kind,
                    monster.pos);
        }
        noteLeaks(faults, level, walk);
        note(
                faults,
                !sorted(stairs(level, Terrain.STAIRS_UP))
                        .equals(sorted(floor.above().stream().map(Place::toString))),
                "the wrong stairs up",
                floor.place());
        note(
                faults,
                !sorted(stairs(level, Terrain.STAIRS_DOWN))
                        .equals(sorted(floor.below().stream().map(Place::toString))),
                "the wrong stairs down",
                floor.place());
        assertThat(faults)
                .as(() -> floor.place() + " of seed " + floor.seed() + "\n" + String.join("\n", level.ground.rows()))
                .isEmpty();
    }

    /** Floods from inside the vault as something that flies, burns trees and topples furniture would. */
    private static void noteLeaks(List<String> faults, Level level, DistanceMap walk) {
        Vault vault = level.vault;
        if (vault != null && !vault.opened) {
            Set<Terrain> shell = EnumSet.of(Terrain.WALL, Terrain.GLASS, Terrain.RUNED_DOOR);
            DistanceMap flood =
                    DistanceMap.from(vault.inside, level.size(), pos -> !shell.contains(level.ground.at(pos)));
            level.size()
                    .positions()
                    .forEach(pos -> note(faults, flood.reaches(pos) && !vault.seals(pos), "a leak", pos));
            note(faults, vault.gate.neighbours().stream().noneMatch(walk::reaches), "a gate out of reach", vault.gate);
        }
    }

    private static Stream<String> stairs(Level level, Terrain kind) {
        return level.ground.find(terrain -> terrain == kind).stream()
                .map(pos -> level.subjects.getOrDefault(pos, "nowhere"));
    }

    private static List<String> sorted(Stream<String> places) {
        return places.sorted().toList();
    }

    private static void note(List<String> faults, boolean wrong, String fault, Object where) {
        if (wrong) {
            faults.add(fault + " at " + where);
        }
    }

    /** Everything on a level outside some tiles, as text that can be compared. */
    public static List<String> contents(Level level, Predicate<Pos> ignored) {
        List<String> contents = new ArrayList<>();
        for (Pos pos : level.size().positions()) {
            Actor monster = level.monsterAt(pos);
            if (!ignored.test(pos)) {
                contents.add(level.ground.at(pos).label()
                        + level.subjects.get(pos)
                        + level.shops.get(pos)
                        + level.items.at(pos)
                        + (monster == null ? "" : monster.kind + monster.activity));
            }
        }
        return contents;
    }
}
