package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.chance.Dice;
import charnel.content.basic.Element;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Effect;
import charnel.engine.magic.Powers;
import charnel.engine.measure.ActorNames;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.protocol.Command;
import charnel.protocol.MonsterView;
import charnel.text.Sentence;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the log says in the corners of a fight. */
class WordingTest {
    private static final String CELL = "#####\n#<@a#\n#####";

    @ParameterizedTest
    @CsvSource({
        "NEGATIVE,'',You take 4 damage (negative energy).",
        "ELECTRICITY,'',You take 4 damage (electricity).",
        "PHYSICAL,'',You take 4 damage.",
        "NEGATIVE,draining,You take 4 damage (draining)."
    })
    void damageThatRidesOnABlowNamesItsCause(Element element, String noun, String line) {
        Scene scene = Scene.of(CELL);
        scene.play()
                .follow(
                        Source.impersonal(scene.at('a'), "a test"),
                        List.of(new Effect.Damage(element, Dice.parse("4"), 0, true, false)),
                        noun,
                        1,
                        scene.at('@'));
        scene.waitTurns(1);
        assertThat(scene.log()).contains(line);
    }

    @Test
    void whatANamedPersonHasIsTheirs() {
        Scene scene = Scene.of("######\n#<@ab#\n######");
        MonsterKind named = TestContent.CATALOGUE.monsters().all().stream()
                .filter(MonsterKind::unique)
                .findFirst()
                .orElseThrow();
        List<Actor> actors = List.of(scene.hero(), scene.monster('a', named.id()), scene.monster('b', "rat"));
        assertThat(actors)
                .map(actor -> Sentence.of("{its}", ActorNames.noun(scene.play(), actor)))
                .containsExactly("Your", "Their", "Its");
    }

    @Test
    void aPushThatMovesNobodySaysSo() {
        Scene scene = Scene.of(CELL);
        PlayContext play = scene.play();
        scene.monster('a', "rat");
        Powers.invoke(play, scene.hero(), play.catalogue.talent("beckon"), scene.at('a'), null);
        scene.submit(new Command.Cancel());
        assertThat(scene.log()).contains("The rat does not budge.");
    }

    @Test
    void aMonsterThatSpeaksIsNotAlsoSaidToShout() {
        MonsterKind talker = TestContent.CATALOGUE.monsters().all().stream()
                .filter(kind -> !kind.says().isEmpty() && kind.tactics() == MonsterKind.Tactics.CHARGE)
                .findFirst()
                .orElseThrow();
        for (int seed = 0; seed < 12; seed++) {
            Scene scene = Scene.of(CELL, Scene.setup("human", "fighter", "all", seed), Scene.PLACE)
                    .wizard("xl 27");
            Actor monster = scene.monster('a', talker.id());
            monster.activity = MonsterView.Activity.ASLEEP;
            while (monster.activity == MonsterView.Activity.ASLEEP) {
                scene.waitTurns(1);
            }
            assertThat(scene.log()).noneMatch(line -> line.endsWith("shouts!") || line.endsWith("cries out!"));
        }
    }

    @Test
    void theLastPangOfPoisonComesBeforeTheRelief() {
        Scene scene = Scene.of("####\n#<@#\n####").wizard("xl 20");
        scene.afflict(scene.hero(), "poisoned", 3);
        scene.waitTurns(5);
        assertThat(scene.log())
                .anyMatch(line -> line.startsWith("You take"))
                .last()
                .isEqualTo("The poison leaves your blood.");
    }

    @Test
    void aTormentorsOwnFriendsAreNotReportedUnaffected() {
        Scene scene = Scene.of("#######\n#<@.ab#\n#######");
        PlayContext play = scene.play();
        Actor tormentor = scene.monster('a', "tormentor");
        scene.monster('b', "zombie");
        Powers.invoke(play, tormentor, play.catalogue.talent("torment"), scene.at('@'), null);
        scene.submit(new Command.Cancel());
        assertThat(scene.log())
                .anyMatch(line -> line.contains("racked"))
                .noneMatch(line -> line.contains("unaffected"));
    }
}
