package charnel.engine.repertoire;

import static charnel.engine.repertoire.Stage.ALL;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Departed;
import charnel.content.dead.HauntKind;
import charnel.engine.Scene;
import charnel.engine.world.Encounter;
import charnel.ghost.Temperament;
import charnel.protocol.Chronicle;
import charnel.text.Noun;
import charnel.text.Sentence;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each temperament's haunt does each of its acts, in its own words and to real effect. */
class HauntActsTest {
    private static final Noun HAUNT = Noun.of("Mira's haunt");
    private static final int LONG_ENOUGH = 600;

    static Stream<Arguments> acts() {
        return ALL.haunts().all().stream()
                .flatMap(haunt -> haunt.acts().stream().map(act -> Arguments.of(haunt.id(), act.id())));
    }

    @ParameterizedTest
    @MethodSource("acts")
    void anActIsToldAndFelt(String temperament, String id) {
        HauntKind.Act act = ALL.haunts().get(temperament).acts().stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow();
        String words = Sentence.of(act.message(), HAUNT, Noun.YOU);
        if (act.effects().isEmpty()) {
            Scene scene = haunted(0, temperament);
            scene.endure(LONG_ENOUGH, Stage.WAIT);
            assertThat(scene.log()).contains(words);
            return;
        }
        Change.assertEachHappens(act.effects(), attempt -> {
            Scene scene = haunted(attempt, temperament);
            Encounter encounter = scene.play().world.encounter("mira");
            encounter.standing = Chronicle.Standing.HAUNTING;
            encounter.haunt = scene.at('a');
            encounter.countdown = 0;
            return Optional.of(Change.by(scene, scene.hero(), scene.hero(), () -> scene.submit(Stage.WAIT)))
                    .filter(change -> change.told(words));
        });
    }

    @Test
    void noTwoActsShareTheirWords() {
        assertThat(ALL.haunts().all().stream()
                        .flatMap(haunt -> Stream.concat(
                                Stream.of(haunt.rises()), haunt.acts().stream().map(HauntKind.Act::message))))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource(Temperament.class)
    void aHeroAtDeathsDoorIsKilledOnlyByTheMurderousAndTheSadistic(Temperament temperament) {
        Scene scene = haunted(0, temperament.id());

        for (int turn = 0; turn < LONG_ENOUGH && scene.hero().isAlive(); turn++) {
            scene.hero().hp = 1;
            scene.submit(Stage.WAIT);
        }

        assertThat(scene.log())
                .contains(Sentence.of(ALL.haunts().get(temperament.id()).rises(), HAUNT, Noun.YOU));
        assertThat(scene.hero().isAlive())
                .isEqualTo(temperament != Temperament.MURDEROUS && temperament != Temperament.SADISTIC);
    }

    private static Scene haunted(int attempt, String temperament) {
        Scene scene = Stage.set(attempt, "human");
        scene.slay(
                scene.ghost('a', Departed.fresh(Stage.ofTemperament(temperament).bones())));
        return scene;
    }
}
