package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.content.dead.HauntKind;
import charnel.engine.world.Item;
import charnel.ghost.Corpse;
import charnel.protocol.Command;
import charnel.text.Noun;
import charnel.text.Sentence;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The bounds that keep haunts fair, where the ground, an ally or another haunt might stretch them. */
class HauntLimitsTest {
    private static Scene haunted(String map, String... moods) {
        Scene scene = Scene.of(map).wizard("xl 27");
        for (int i = 0; i < moods.length; i++) {
            scene.slay(scene.ghost(Corpse.named("Edda" + i).mood(moods[i]).bones()));
        }
        return scene;
    }

    @Test
    void aHauntThatMayNotKillShovesNobodyIntoATrapAndClaimsNoDamageThatItDidNotDo() {
        Scene scene = haunted("######\n#W<@t#\n######", "berserk");
        scene.play().level().ground.set(scene.at('t'), Terrain.TRAP);
        scene.play()
                .level()
                .subjects
                .put(scene.at('t'), TestContent.CATALOGUE.traps().all().get(0).id());
        for (int turn = 0; turn < 1000; turn++) {
            scene.hero().hp = 1;
            scene.hero().pos = scene.at('@');
            scene.waitTurns(1);
        }
        assertThat(scene.log())
                .contains("You are driven back.")
                .noneMatch(line -> line.contains("set off") || line.startsWith("You take"));
    }

    @Test
    void hauntsTogetherNeverDisableTwiceRunning() {
        Scene scene = haunted("#####\n#<@W#\n#####", "possessed", "possessed", "possessed");
        scene.endure(400, new Command.Wait());
        List<HauntKind.Act> acts = TestContent.CATALOGUE.haunts().get("angry").acts();
        List<Boolean> disabled = scene.log().stream()
                .flatMap(line -> acts.stream()
                        .filter(act -> Sentence.of(act.message(), Noun.of("Edda's haunt"), Noun.YOU)
                                .equals(line.replaceAll("Edda\\d", "Edda"))))
                .map(HauntKind.Act::disabling)
                .toList();
        assertThat(disabled).contains(true).doesNotContainSequence(true, true);
    }

    @Test
    void aHauntDoesNotRummageThroughAnAllyThatCarriesNothing() {
        Scene scene = haunted("######\n#<@aW#\n######", "secretive");
        scene.monster('a', "rat").ally = true;
        scene.endure(200, new Command.Wait());
        assertThat(scene.log())
                .anyMatch(line -> line.contains("Edda0's haunt"))
                .noneMatch(line -> line.contains("your rat"));
    }

    @Test
    void theNameOfAThrownArtefactStaysText() {
        Scene scene = haunted("######\n#<@.W#\n######", "fey");
        scene.play()
                .level()
                .items
                .add(
                        scene.at('W'),
                        Item.of(TestContent.CATALOGUE.items().get("dagger"), 1)
                                .asArtefact("{subject} <x>", Stats.NONE)
                                .identified());
        scene.endure(200, new Command.Wait());
        assertThat(scene.log()).anyMatch(line -> line.startsWith("You are hit by the +0 dagger {subject} <x>"));
    }

    @Test
    void aTantrumNeverCarriesTheHeroOntoATrap() {
        Scene scene = haunted("######\n#W#@t#\n######", "possessed");
        scene.play().level().ground.set(scene.at('t'), Terrain.TRAP);
        scene.play()
                .level()
                .subjects
                .put(scene.at('t'), TestContent.CATALOGUE.traps().all().get(0).id());
        scene.endure(600, new Command.Wait());
        assertThat(scene.log()).contains("You stagger about.").noneMatch(line -> line.contains("set off"));
        assertThat(scene.hero().pos).isEqualTo(scene.at('@'));
    }
}
