package charnel.engine.lives;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.content.dead.WishKind.Task;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.ghost.Corpse;
import charnel.protocol.Chronicle;
import charnel.protocol.Command;
import charnel.protocol.MonsterView;
import charnel.protocol.Prompt;
import charnel.protocol.Report;
import charnel.protocol.WishView;
import java.util.List;

/** A hero who has just met Edda, and heard her wish. */
record Visit(Scene scene, Encounter encounter) {
    static final String ID = "edda";
    static final String HALL = """
        ##############################
        #............................#
        #<.@.W..k...................>#
        #..........................g.#
        ##############################""";
    static final String VAULT = """
        ##############################
        #..:.W.:.....................#
        #<@=...:.k..................>#
        #..:::::...................g.#
        #............................#
        ##############################""";

    /** Where the dead are met. */
    enum Site {
        RESTING_PLACE,
        VAULT,
        RETURNED_FLOOR
    }

    /** A life that could give rise to any wish, with a seed that gives this one. */
    static Corpse wishing(Task task) {
        return Corpse.named("Edda")
                .god("gorm")
                .beside("osk")
                .slayer("ogre", null, 10)
                .carrying("helmet")
                .wishing(task);
    }

    static Visit to(Site site, Task task) {
        return to(site, wishing(task).dead());
    }

    static Visit to(Site site, Departed dead) {
        Scene scene = Scene.of(site == Site.VAULT ? VAULT : HALL).wizard("xl 10");
        if (site == Site.RESTING_PLACE) {
            scene.waiting('W', dead);
        } else {
            scene.ghost('W', dead).activity = MonsterView.Activity.ASLEEP;
            scene.play().level().returned = site == Site.RETURNED_FLOOR ? dead.id() : null;
        }
        return in(scene);
    }

    static Visit in(Scene scene) {
        scene.submit(new Command.Cancel());
        return new Visit(scene, scene.play().world.encounter(ID));
    }

    WishView wish() {
        return scene.view().ghost(ID).orElseThrow().wish();
    }

    Visit takeUp() {
        return say(Prompt.Topic.TAKE_UP);
    }

    Visit say(char choice) {
        scene.submit(new Command.Speak(ID));
        assertThat(scene.submit(new Command.Choose(choice))).noneMatch(Report.Refusal.class::isInstance);
        return this;
    }

    Actor ghost() {
        return scene.play().dead.walking(encounter).orElseThrow();
    }

    List<Actor> living() {
        return scene.play().level().monsters().stream()
                .filter(monster -> monster.bonesId == null)
                .toList();
    }

    /** The choices of the open prompt. */
    List<Prompt.Choice> choices() {
        return scene.view().prompt().orElseThrow().choices();
    }

    String lastLine() {
        return scene.log().get(scene.log().size() - 1);
    }

    void assertGranted() {
        assertThat(wish().state()).isEqualTo(WishView.State.GRANTED);
        assertThat(encounter.standing).isEqualTo(Chronicle.Standing.AT_REST);
        assertThat(encounter.history)
                .extracting(HistoryEntry::kind)
                .contains(HistoryEntry.Kind.GRANTED)
                .doesNotContain(HistoryEntry.Kind.BEATEN);
        assertThat(scene.play().world.levels.get(encounter.place).monsters())
                .noneMatch(monster -> ID.equals(monster.bonesId));
        assertThat(scene.play().dead.offers(encounter)).hasSize(3);
    }

    void assertFailed(String how) {
        assertThat(wish().state()).isEqualTo(WishView.State.FAILED);
        assertThat(scene.log()).containsOnlyOnce(how + " Edda's wish will not be granted.");
        assertThat(encounter.offers).isZero();
        scene.submit(new Command.TakeUpWish(ID));
        assertThat(lastLine()).isEqualTo("There is no such wish to take up here.");
    }
}
