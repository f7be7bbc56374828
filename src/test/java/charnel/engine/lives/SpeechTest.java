package charnel.engine.lives;

import static charnel.engine.lives.Fight.CLOSE;
import static charnel.engine.lives.Fight.edda;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.content.dead.Voice;
import charnel.content.dead.WishKind;
import charnel.engine.Scene;
import charnel.engine.rules.HitPoints;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.ghost.Corpse;
import charnel.ghost.Temperament;
import charnel.protocol.Command;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** When a ghost speaks, and to whom. */
class SpeechTest {
    private static List<String> quotes(Scene scene) {
        return scene.log().stream()
                .filter(line -> line.matches("\\w+: \".*"))
                .map(line -> line.substring(line.indexOf('"')))
                .toList();
    }

    private static void wound(Fight fight, int damage) {
        PlayContext play = fight.scene().play();
        HitPoints.hurt(play, fight.ghost(), damage, Source.of(play, play.hero.body, Source.Means.BLOW));
        fight.scene().submit(new Command.Cancel());
    }

    @Test
    void itSpeaksOnceWhenHurtAndOnceInDefeat() {
        Fight fight = Fight.of(CLOSE, edda());
        int atSight = quotes(fight.scene()).size();
        wound(fight, 10);
        assertThat(quotes(fight.scene())).hasSize(atSight);
        wound(fight, 400);
        wound(fight, 10);
        assertThat(quotes(fight.scene())).hasSize(atSight + 1);
        fight.scene().slay(fight.ghost());
        assertThat(quotes(fight.scene())).hasSize(atSight + 2);
    }

    @Test
    void itHasTheLastWordInVictory() {
        Scene scene = Fight.of(CLOSE, edda().weapon(40, null)).withoutMoves().scene();
        scene.hero().hp = 1;
        scene.waitTurns(20);
        assertThat(scene.log().get(scene.log().indexOf("You die.") + 1)).startsWith("Edda: ");
    }

    @Test
    void noLineIsSaidTwiceInAGameEvenByGhostsWhoAreAlike() {
        Scene scene = Scene.of(CLOSE).wizard("xl 27");
        for (int i = 0; i < 12; i++) {
            Actor ghost = scene.ghost(
                    Corpse.named("Edda" + i).wishing(WishKind.Task.FINISH).bones());
            scene.submit(new Command.Cancel());
            scene.slay(ghost);
        }
        assertThat(quotes(scene)).hasSizeGreaterThan(12).doesNotHaveDuplicates();
        assertThat(scene.log()).contains("Edda11 wishes to have a keepsake carried further than D:5.");
    }

    @ParameterizedTest
    @EnumSource(Temperament.class)
    void anotherPlayersGhostSaysWhoseItWas(Temperament temperament) {
        assertThat(quotes(Fight.of(CLOSE, edda().temperament(temperament).player("sam"))
                                .scene())
                        .get(0))
                .contains("sam");
    }

    @Test
    void theHerosOwnGhostKnowsThemAndAStrangerNamesNoPlayer() {
        List<String> toSelf = Fight.ALL.voices().all().stream()
                .flatMap(voice -> voice.lines().stream())
                .filter(line -> line.to() == Voice.Listener.SELF)
                .map(line -> '"' + line.text() + '"')
                .toList();
        assertThat(quotes(Fight.of(CLOSE, edda().player("LOCAL")).scene()).get(0))
                .isIn(toSelf);
        Departed stranger = new Departed(edda().player("sam").bones(), List.of(), true);
        assertThat(quotes(Fight.in(Scene.of(CLOSE), stranger).scene()).get(0))
                .isNotIn(toSelf)
                .doesNotContain("sam");
    }

    @Test
    void aGhostOfRenownHasATitleAndNamesItsVictim() {
        Departed dead =
                edda().dead(HistoryEntry.of(HistoryEntry.Kind.KILLED, "The ghostly Edda killed Osk the Bold on D:5."));
        Fight fight = Fight.in(Scene.of(CLOSE), dead);
        assertThat(fight.times("It is Edda " + Fight.ALL.lexicon().renown().get(0) + ","))
                .isOne();
        assertThat(quotes(fight.scene()).get(0)).contains("Osk");
    }
}
