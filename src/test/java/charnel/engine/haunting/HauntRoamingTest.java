package charnel.engine.haunting;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.bones.Deathplace;
import charnel.content.basic.Terrain;
import charnel.engine.Scene;
import charnel.ghost.Corpse;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.HauntView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Where a haunt goes. */
class HauntRoamingTest {
    private static final String CELLS = """
        ##############################
        #<@.#.................#......#
        #...#.................#...W..#
        #...#......p..........#......#
        ##############################""";
    private static final int NEAR = 5;

    private static Corpse restless() {
        return Corpse.named("Edda").trait("gregariousness", 70);
    }

    private static Corpse forlorn() {
        return Corpse.named("Edda").trait("dutifulness", 70);
    }

    private static Scene haunted(Corpse corpse) {
        Scene scene = Scene.of(CELLS).wizard("xl 27");
        scene.slay(scene.ghost(corpse.bones()));
        return scene;
    }

    /** The floor is the one on which it died, and in life it spent its time at {@code p}. */
    private static Scene hauntedAtHome(Corpse corpse) {
        Scene scene = Scene.of(CELLS).wizard("xl 27");
        Bones plain = corpse.bones();
        Deathplace home = new Deathplace(
                List.of(), spot(scene.at('W')), List.of(spot(scene.at('p'))), List.of(), List.of(), List.of(), null);
        scene.play().level().returned = plain.id();
        scene.slay(scene.ghost(new Bones(
                plain.format(),
                plain.id(),
                plain.seed(),
                plain.diedAt(),
                plain.place(),
                plain.player(),
                plain.killer(),
                plain.hero(),
                plain.nature(),
                plain.turns(),
                false,
                false,
                false,
                true,
                List.of(),
                List.of(),
                null,
                List.of(),
                home)));
        return scene;
    }

    private static Deathplace.Spot spot(Pos pos) {
        return new Deathplace.Spot(pos.x(), pos.y());
    }

    private static List<Pos> trail(Scene scene, int turns) {
        List<Pos> trail = new ArrayList<>();
        for (int turn = 0; turn < turns; turn++) {
            scene.endure(1, new Command.Wait());
            Optional.ofNullable(scene.play().world.encounter("edda").haunt).ifPresent(trail::add);
        }
        return trail;
    }

    @Test
    void aHauntComesThroughWallsAndSharesTheHerosTile() {
        Scene scene = haunted(Corpse.named("Edda").mood("fell"));
        assertThat(trail(scene, 90))
                .anyMatch(pos -> scene.play().terrain(pos) == Terrain.WALL)
                .endsWith(scene.hero().pos);
        assertThat(scene.view().haunts()).extracting(HauntView::pos).containsExactly(scene.hero().pos);
    }

    @Test
    void aRestlessHauntFollowsTheHeroAndNowAndThenGoesBackToItsRemains() {
        Scene scene = haunted(restless());
        assertThat(trail(scene, 600)).containsSubsequence(scene.at('@'), scene.at('W'), scene.at('@'));
    }

    @Test
    void onItsOwnFloorARestlessHauntRevisitsWhereItLingered() {
        Scene scene = hauntedAtHome(restless());
        assertThat(trail(scene, 600)).containsSubsequence(scene.at('@'), scene.at('p'), scene.at('@'));
    }

    @Test
    void aForlornHauntDriftsNearItsRemainsAndLeavesTheHeroAlone() {
        Scene scene = haunted(forlorn());
        assertThat(Set.copyOf(trail(scene, 200)))
                .hasSizeGreaterThan(NEAR)
                .allMatch(pos -> pos.distanceTo(scene.at('W')) <= NEAR);
    }

    @Test
    void onItsOwnFloorAForlornHauntGoesBetweenItsRemainsAndWhereItLingered() {
        Scene scene = hauntedAtHome(forlorn());
        assertThat(trail(scene, 200))
                .containsSubsequence(scene.at('p'), scene.at('W'), scene.at('p'))
                .doesNotContain(scene.at('@'));
    }
}
