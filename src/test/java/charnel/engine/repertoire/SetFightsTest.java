package charnel.engine.repertoire;

import static charnel.engine.repertoire.Stage.ALL;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.creature.MonsterKind;
import charnel.content.dead.RuleSet;
import charnel.content.floor.Branch;
import charnel.engine.Scene;
import charnel.engine.measure.Delays;
import charnel.engine.measure.WindUps;
import charnel.engine.world.Actor;
import charnel.grid.Direction;
import charnel.grid.Pos;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The stages and announced moves of the bundled monsters. */
class SetFightsTest {
    private static final String HALL = """
            #############
            #...........#
            #...........#
            #...........#
            #....@abc...#
            #...........#
            #...........#
            #...........#
            #############""";

    static Stream<Arguments> stages() {
        return ALL.monsters().all().stream()
                .flatMap(kind -> IntStream.range(0, kind.stages().size()).mapToObj(i -> Arguments.of(kind.id(), i)));
    }

    static Stream<Arguments> announcedMoves() {
        return ALL.monsters().all().stream().flatMap(kind -> announced(kind).map(id -> Arguments.of(kind.id(), id)));
    }

    @ParameterizedTest
    @MethodSource("stages")
    void aStageBeginsAtItsWoundAndDoesAllThatItSays(String id, int index) {
        var stage = ALL.monsters().get(id).stages().get(index);
        Change.assertEachHappens(Change.all(stage.power()), attempt -> {
            Scene scene = Stage.set(attempt, "human");
            Actor monster = scene.monster(Stage.mark(attempt), id);
            scene.play()
                    .level()
                    .add(Stage.freeze(Actor.of(
                            ALL.monsters().get("zombie"), scene.hero().pos.plus(3, -3))));
            Stage.prepare(scene, stage.power());
            monster.stage = index;
            monster.hp = scene.play().maxHp(monster) * stage.belowPercent() / 100 - 1;

            Change change = Change.by(scene, monster, scene.hero(), () -> scene.submit(Stage.WAIT));

            assertThat(monster.stage).isEqualTo(index + 1);
            assertThat(scene.play().kind(monster).talents()).containsAll(stage.talents());
            return Optional.of(change);
        });
    }

    @ParameterizedTest
    @MethodSource("announcedMoves")
    void anAnnouncedMoveHurtsWhoeverStaysAndMissesWhoeverStepsAside(String kind, String move) {
        Warned stays = warned(kind, move);
        assertThat(stays.lossFrom(() -> stays.scene.submit(Stage.WAIT))).isPositive();

        Warned steps = warned(kind, move);
        List<Pos> area = WindUps.area(steps.scene.play(), Objects.requireNonNull(steps.monster.windUp));
        Pos hero = steps.scene.hero().pos;
        Direction aside = Arrays.stream(Direction.values())
                .filter(way ->
                        !area.contains(hero.plus(way)) && steps.scene.play().actorAt(hero.plus(way)) == null)
                .findFirst()
                .orElseThrow();
        assertThat(steps.lossFrom(() -> steps.scene.move(aside))).isZero();
        assertThat(steps.scene.log()).contains("It finds nothing but air.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gehenna-lord", "cocytus-lord", "mills-lord"})
    void aLordCutsAnEarlyRageShortAndLeavesTheHeroSpent(String id) {
        Scene scene = Scene.of(HALL).wizard("xl 27");
        Actor lord = scene.monster('a', id);
        scene.afflict(scene.hero(), "berserk", 30);
        lord.stage = 1;
        lord.hp = scene.play().maxHp(lord) * 2 / 5;

        scene.submit(Stage.WAIT);
        scene.submit(Stage.WAIT);

        assertThat(scene.hero().statuses()).containsKey("exhausted").doesNotContainKey("berserk");
    }

    @Test
    void everyUniqueIsForetoldAndHasAStage() {
        assertThat(ALL.monsters().all()).filteredOn(MonsterKind::unique).allSatisfy(kind -> {
            assertThat(kind.omen()).as(kind.id()).isNotBlank();
            assertThat(kind.stages()).as(kind.id()).isNotEmpty();
        });
    }

    @Test
    void everyFloorFromTheThirdHasAMoveToAnswer() {
        assertThat(ALL.places())
                .filteredOn(place -> ALL.danger(place) >= 4 && ALL.branch(place).role() == Branch.Role.ORDINARY)
                .allMatch(place -> ALL.monsters().all().stream()
                        .anyMatch(kind -> !kind.unique()
                                && kind.frequencyAt(place) > 0
                                && announced(kind).findAny().isPresent()));
    }

    /** A scene just after a monster has announced its move. */
    private record Warned(Scene scene, Actor monster) {
        /** What the move costs the hero, who acts once and then lets it land. The monster does nothing else. */
        int lossFrom(Runnable action) {
            int before = scene.hero().hp;
            monster.readyAt = scene.play().world.time + Delays.TURN - 1;
            action.run();
            assertThat(monster.windUp == null || !monster.isAlive()).isTrue();
            return Math.max(0, before - scene.hero().hp);
        }
    }

    private static Warned warned(String kind, String move) {
        for (int seed = 0; seed < 1000; seed++) {
            Scene scene = Scene.of(HALL, Scene.setup("human", "monk", RuleSet.DEFAULT, seed), Scene.PLACE)
                    .wizard("xl 26");
            Actor monster = scene.monster(Stage.mark(seed), kind);
            monster.stage = ALL.monsters().get(kind).stages().size();
            monster.profile = null;
            scene.submit(Stage.WAIT);
            boolean alone = scene.hero().statuses().isEmpty()
                    && scene.play().level().clouds.isEmpty()
                    && scene.play().level().monsters().size() == 1;
            if (alone && monster.windUp != null && monster.windUp.talent().equals(move)) {
                return new Warned(scene, monster);
            }
        }
        throw new AssertionError(kind + " never announced " + move);
    }

    private static Stream<String> announced(MonsterKind kind) {
        return Stream.concat(kind.talents().stream(), kind.stages().stream().flatMap(stage -> stage.talents().stream()))
                .distinct()
                .filter(id -> kind.isAnnounced(ALL.talent(id)));
    }
}
