package charnel.engine.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.chance.Rng;
import charnel.content.Branch;
import charnel.content.Catalogue;
import charnel.content.Design;
import charnel.content.Index;
import charnel.content.Place;
import charnel.content.Terrain;
import charnel.engine.world.Ground;
import charnel.grid.Pos;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArchitectTest {
    private static final Catalogue CATALOGUE = TestContent.CATALOGUE;

    /** The bundled content, with the first branch built by one generator alone. */
    private static Catalogue builtBy(Design.Generator generator, int tiles) {
        Branch first = CATALOGUE.branches().all().get(0);
        Design usual = first.design();
        Design design = new Design(
                List.of(new Design.Plan(generator, 0, 1, Terrain.DEEP_WATER)),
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
                        design));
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
    @EnumSource(Design.Generator.class)
    void everyGeneratorCopesWithTheSmallestAndLargestDesigns(Design.Generator generator) {
        for (int tiles : new int[] {100, 2000}) {
            Catalogue catalogue = builtBy(generator, tiles);
            Commission floor = new Commission(catalogue, AtlasMaker.of(catalogue, tiles), tiles, Place.parse("D:6"));
            Floors.assertSound(floor, Floor.build(floor, true).level());
        }
    }

    @Test
    void theLongWayRoundGetsAShortcutAndAStubIsWalledUp() {
        Draft draft = new Draft(Ground.of(List.of(
                "####################",
                "#..................#",
                "#..###############.#",
                "##################.#",
                "#..###############.#",
                "#..................#",
                "##########.#########",
                "##########.#########",
                "####################")));
        Finishing.cutShortcuts(draft, new Rng(1));
        Finishing.closeDeadEnds(draft);
        assertThat(Survey.walk(draft.ground, new Pos(1, 1)).at(new Pos(1, 5))).isEqualTo(4);
        assertThat(draft.at(new Pos(10, 7))).isEqualTo(Terrain.WALL);
    }
}
