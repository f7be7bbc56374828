package charnel.engine.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.basic.Index;
import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.floor.Branch;
import charnel.content.floor.FloorDesign;
import charnel.engine.world.TerrainGrid;
import charnel.grid.Pos;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TerrainBuilderTest {
    private static final Catalogue CATALOGUE = TestContent.CATALOGUE;

    /** The bundled content, with the first branch built by one generator alone. */
    private static Catalogue builtBy(FloorDesign.Generator generator, int tiles) {
        Branch first = CATALOGUE.branches().all().get(0);
        FloorDesign usual = first.design();
        FloorDesign design = new FloorDesign(
                List.of(new FloorDesign.Plan(generator, 0, 1, Terrain.DEEP_WATER)),
                tiles,
                0,
                usual.doorPercent(),
                usual.patches(),
                usual.monsters(),
                0,
                0,
                usual.items(),
                usual.gold(),
                usual.traps(),
                usual.setPieces(),
                0,
                List.of(),
                List.of());
        List<Branch> branches = new ArrayList<>(CATALOGUE.branches().all());
        branches.set(
                0,
                new Branch(
                        first.id(),
                        first.name(),
                        first.description(),
                        first.role(),
                        first.danger(),
                        null,
                        0,
                        false,
                        first.wallColour(),
                        first.floorColour(),
                        first.arrival(),
                        design,
                        List.of(),
                        null,
                        0));
        Catalogue c = CATALOGUE;
        return new Catalogue(
                c.species(),
                c.backgrounds(),
                c.gods(),
                c.spells(),
                c.abilities(),
                c.statuses(),
                c.brands(),
                c.clouds(),
                c.traps(),
                c.monsters(),
                c.items(),
                c.haunts(),
                new Index<>(branches),
                c.ghostVaults(),
                c.setPieces(),
                c.ruleSets(),
                c.lexicon(),
                c.progression());
    }

    @ParameterizedTest
    @EnumSource(FloorDesign.Generator.class)
    void everyGeneratorCopesWithTheSmallestAndLargestDesigns(FloorDesign.Generator generator) {
        for (int tiles : new int[] {100, 2000}) {
            Catalogue catalogue = builtBy(generator, tiles);
            FloorSpec floor = new FloorSpec(catalogue, AtlasMaker.of(catalogue, tiles), tiles, Place.parse("D:6"));
            Floors.assertSound(floor, Floor.build(floor, true).level());
        }
    }

    @Test
    void theLongWayRoundGetsAShortcutAndAStubIsWalledUp() {
        TerrainDraft draft = new TerrainDraft(TerrainGrid.of(List.of(
                "####################",
                "#..................#",
                "#..###############.#",
                "##################.#",
                "#..###############.#",
                "#..................#",
                "##########.#########",
                "##########.#########",
                "####################")));
        TerrainFinisher.cutShortcuts(draft, new Rng(1));
        TerrainFinisher.closeDeadEnds(draft);
        assertThat(TerrainQueries.walk(draft.ground, new Pos(1, 1)).at(new Pos(1, 5)))
                .isEqualTo(4);
        assertThat(draft.at(new Pos(10, 7))).isEqualTo(Terrain.WALL);
    }
}
