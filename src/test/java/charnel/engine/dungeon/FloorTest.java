package charnel.engine.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.creature.God;
import charnel.content.floor.Branch;
import charnel.content.floor.FloorDesign;
import charnel.engine.world.Level;
import charnel.engine.world.Vault;
import charnel.grid.DistanceMap;
import charnel.grid.Pos;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FloorTest {
    private static final Catalogue CATALOGUE = TestContent.CATALOGUE;
    /** For a long run: {@code mvn test -Dtest=FloorTest -Dgames=2000 -DargLine=-Xmx8g}. */
    private static final int GAMES = Integer.getInteger("games", 70);

    /** Every floor of many games, with a vault on every other one that can have one. */
    private static final List<Built> BUILT = LongStream.range(-2, GAMES - 2)
            .boxed()
            .flatMap(seed ->
                    CATALOGUE.places().stream().map(place -> build(Floors.commission(seed, place), seed % 2 == 0)))
            .toList();

    private record Built(FloorSpec floor, Level level) {
        Stream<ItemKind> items() {
            return level.items.positions().stream()
                    .flatMap(pos -> level.items.at(pos).stream())
                    .map(item -> CATALOGUE.items().get(item.kind()));
        }

        @Override
        public String toString() {
            return floor.place() + " of seed " + floor.seed();
        }
    }

    private static Built build(FloorSpec spec, boolean vault) {
        Floor floor = Floor.build(spec, vault && spec.branch().holdsBones() && spec.depth() >= 3);
        Optional.ofNullable(floor.vault()).ifPresent(site -> site.raise(spec, floor.level(), List.of(spec.danger())));
        return new Built(spec, floor.level());
    }

    private static Collection<List<Built>> games() {
        return BUILT.stream()
                .collect(Collectors.groupingBy(built -> built.floor.seed()))
                .values();
    }

    @Test
    void everyFloorIsJoinedUpAndNoVaultLeaks() {
        BUILT.forEach(built -> Floors.assertSound(built.floor, built.level));
    }

    @Test
    void everyItemAndMonsterOutsideAVaultCanBeWalkedTo() {
        for (Built built : BUILT) {
            DistanceMap walk = Floors.onFoot(built.level);
            assertThat(built.level.items.positions())
                    .as("%s", built)
                    .allMatch(pos -> walk.reaches(pos) || built.level.isSealedIn(pos));
            assertThat(built.level.monsters())
                    .as("%s", built)
                    .extracting(monster -> monster.pos)
                    .allMatch(pos -> built.level.isSealedIn(pos)
                            || pos.square(1).stream().anyMatch(walk::reaches));
        }
    }

    @Test
    void eachGameHasEveryKeyOnceAndEachUniqueThatItShould() {
        List<ItemKind> keys = CATALOGUE.items().all().stream()
                .filter(kind -> kind.category() == ItemCategory.KEY)
                .toList();
        for (List<Built> game : games()) {
            assertThat(game.stream().flatMap(Built::items).filter(keys::contains))
                    .containsExactlyInAnyOrderElementsOf(keys)
                    .hasSize(3);
            List<String> uniques = game.stream()
                    .flatMap(built -> built.level.monsters().stream())
                    .map(monster -> monster.kind)
                    .filter(kind -> CATALOGUE.monsters().get(kind).unique())
                    .toList();
            assertThat(uniques)
                    .doesNotHaveDuplicates()
                    .containsAll(game.get(0).floor.atlas().uniques().keySet())
                    .contains("gehenna-lord", "cocytus-lord", "mills-lord");
        }
    }

    @Test
    void everyStaircaseDownHasOneThatLeadsBack() {
        for (Built built : BUILT) {
            for (Place below : built.floor.below()) {
                assertThat(new FloorSpec(CATALOGUE, built.floor.atlas(), built.floor.seed(), below).above())
                        .contains(built.floor.place());
            }
        }
        games().forEach(game -> assertThat(game.stream().flatMap(built -> built.floor.below().stream()))
                .hasSize(CATALOGUE.places().size() - 1)
                .doesNotHaveDuplicates());
    }

    @Test
    void aVaultsGuardsAndLootAreInSightFromOutside() {
        for (Built built : BUILT) {
            Level level = built.level;
            Vault vault = level.vault;
            if (vault != null) {
                DistanceMap walk = Floors.onFoot(level);
                BitSet seen = new BitSet();
                vault.gate.square(16).stream()
                        .filter(pos -> walk.reaches(pos)
                                && pos.neighbours().stream().anyMatch(near -> level.ground.at(near) == Terrain.GLASS))
                        .forEach(pos -> seen.or(TerrainQueries.sight(level.ground, pos)));
                assertThat(Stream.concat(
                                        level.items.positions().stream(),
                                        level.monsters().stream().map(monster -> monster.pos))
                                .filter(vault::seals))
                        .as("%s", built)
                        .isNotEmpty()
                        .allMatch(pos -> seen.get(level.size().index(pos)));
            }
        }
    }

    @Test
    void everyBranchThatHoldsBonesGetsItsVaults() {
        assertThat(BUILT)
                .filteredOn(built ->
                        built.floor.seed() % 2 == 0 && built.floor.branch().holdsBones() && built.floor.depth() >= 3)
                .allMatch(built -> built.level.vault != null);
    }

    @Test
    void nothingIsInSightOfANewHero() {
        for (long seed = 0; seed < 300; seed++) {
            Level level = Floor.build(Floors.commission(seed, CATALOGUE.start()), false)
                    .level();
            Pos start = TerrainQueries.arrival(level);
            BitSet sight = TerrainQueries.sight(level.ground, start);
            assertThat(level.ground.at(start)).matches(TerrainQueries::isPlain);
            assertThat(level.monsters())
                    .as("seed %d", seed)
                    .isNotEmpty()
                    .noneMatch(monster -> sight.get(level.size().index(monster.pos)));
        }
    }

    @Test
    void theSanctuaryIsEmptyButForAnAltarToEachGod() {
        assertThat(BUILT)
                .filteredOn(built -> built.floor.branch().role() == Branch.Role.SANCTUARY)
                .hasSize(GAMES)
                .allSatisfy(built -> {
                    assertThat(built.level.monsters()).isEmpty();
                    assertThat(built.level.ground.find(terrain -> terrain == Terrain.ALTAR).stream()
                                    .map(built.level.subjects::get))
                            .containsExactlyInAnyOrderElementsOf(
                                    CATALOGUE.gods().all().stream().map(God::id).toList());
                });
    }

    @Test
    void floorsComeOutNearTheirDesign() {
        for (Place place : CATALOGUE.places()) {
            FloorDesign design = CATALOGUE.branch(place).design();
            List<Level> levels = BUILT.stream()
                    .filter(built -> built.floor.place().equals(place) && built.level.vault == null)
                    .map(Built::level)
                    .toList();
            if (!design.plans().isEmpty()) {
                double tiles = design.tiles() + design.tilesPerFloor() * (place.number() - 1);
                assertThat(levels.stream()
                                .mapToInt(level ->
                                        level.ground.find(Terrain::isWalkable).size())
                                .average()
                                .orElseThrow())
                        .as("tiles on %s", place)
                        .isBetween(tiles * 0.8, tiles * 1.2);
                assertThat(levels.stream()
                                .mapToInt(level -> level.monsters().size())
                                .average()
                                .orElseThrow())
                        .as("monsters on %s", place)
                        .isBetween(
                                design.monsters().mean() - 1, design.monsters().max() + design.moreMonsters() + 10.0);
            }
            assertThat(levels)
                    .allMatch(level -> level.size().width() <= FloorDesign.LARGEST.width()
                            && level.size().height() <= FloorDesign.LARGEST.height());
        }
    }

    @Test
    void aSeedAlwaysGivesTheSameFloor() {
        for (Built built : BUILT.subList(0, CATALOGUE.places().size())) {
            assertThat(Floors.contents(build(built.floor, true).level, pos -> false))
                    .isEqualTo(Floors.contents(built.level, pos -> false));
        }
    }

    @Test
    void aVaultIsRicherForMoreAndStrongerGhosts() {
        assertThat(vaultWorth(List.of(12, 12, 12))).isGreaterThan(vaultWorth(List.of(3)) * 3 / 2);
    }

    private static int vaultWorth(List<Integer> ghostLevels) {
        int worth = 0;
        for (long seed = 0; seed < 40; seed++) {
            FloorSpec spec = Floors.commission(seed, Place.parse("D:4"));
            Floor floor = Floor.build(spec, true);
            Level level = floor.level();
            Objects.requireNonNull(floor.vault()).raise(spec, level, ghostLevels);
            worth += level.items.positions().stream()
                    .filter(level::isSealedIn)
                    .flatMap(pos -> level.items.at(pos).stream())
                    .mapToInt(item -> CATALOGUE.items().get(item.kind()).price() * item.count())
                    .sum();
        }
        return worth;
    }
}
