package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Departed;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.ghost.Corpse;
import charnel.protocol.Command;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PanelGroupsTest {
    private static final String ROOM = """
            ##########
            #..abcdef#
            #@.ghijkl#
            ##########""";

    @TempDir
    Path home;

    private Scene scene = Scene.of(ROOM).wizard("xl 4");

    private String panel() {
        scene.submit(new Command.Cancel());
        return Player.in(home, scene)
                .screen()
                .lines()
                .limit(18)
                .map(row -> row.replaceFirst(".*\\| ?", ""))
                .collect(Collectors.joining("\n"))
                .replaceAll(" +", " ");
    }

    @Test
    void likeMonstersShareALineAndAreWorseTogether() {
        scene.monster('a', "goblin");
        assertThat(panel()).containsPattern("g goblin (trivial|low)").doesNotContain("together");
        "bcdef".chars().forEach(mark -> scene.monster((char) mark, "goblin"));
        assertThat(panel())
                .containsPattern("g 6 goblins (HIGH|DEADLY)\n ##### hunting")
                .containsOnlyOnce("goblin");
    }

    @Test
    void unlikeFoesAreJudgedTogetherInTheHeading() {
        scene.monster('a', "goblin");
        scene.monster('b', "ogre");
        assertThat(panel()).containsPattern("In view -+ together (HIGH|DEADLY)\ng goblin (trivial|low)");
    }

    @Test
    void aCoupleOfWeaklingsAreNoAlarm() {
        scene.monster('a', "terrier");
        scene.monster('b', "crypt-bat");
        assertThat(panel()).containsPattern("together (low|moderate)");
    }

    @Test
    void theHurtAndThoseWindingUpStayVisibleEvenInACrowd() {
        Actor swinging = scene.monster('a', "ogre");
        swinging.windUp = new Actor.WindUp("smash", scene.hero().pos, swinging.pos, 0, swinging.hp);
        scene.monster('b', "ogre").hp = 1;
        scene.monster('c', "ogre");
        scene.monster('d', "ogre");
        assertThat(panel()).contains("O 4 ogres DEADLY\n ##### winding up; hunting\n #.... hunting\n ##### 2 hunting");
        scene.monster('i', "rat");
        scene.monster('j', "adder");
        scene.monster('k', "orc");
        scene.monster('l', "wolf");
        assertThat(panel()).contains("O 4 ogres #.... DEADLY\n ##### winding up", "wolf");
    }

    @Test
    void aCrowdedPanelStillSaysWhoIsSealedIn() {
        scene = Scene.of("""
                ###########
                #..:Wabcde#
                #@.=.fghij#
                ###########""");
        scene.ghost(Corpse.named("Mira").bones());
        List<String> kinds = List.of("rat", "adder", "orc", "wolf", "ogre", "goblin");
        for (int index = 0; index < kinds.size(); index++) {
            scene.monster((char) ('a' + index), kinds.get(index));
        }
        assertThat(panel()).contains("ghost sealed", "wolf sealed").doesNotContain("sealed in");
    }

    @Test
    void ghostsAndUniquesAreNeverFolded() {
        scene.ghost('a', Departed.fresh(Corpse.named("Mira").bones()));
        scene.ghost('b', Departed.fresh(Corpse.named("Mira").seed(2).bones()));
        scene.monster('c', "morwen");
        scene.monster('d', "morwen");
        scene.wizard("xl 27");
        assertThat(panel().lines().filter(row -> row.matches("W Mira.*|L Abbess.*")))
                .hasSize(4);
    }
}
