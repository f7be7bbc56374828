package charnel.engine.lives;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Departed;
import charnel.content.dead.WishKind.Task;
import charnel.engine.Scene;
import charnel.engine.lives.Visit.Site;
import charnel.engine.rules.Burials;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.protocol.Chronicle;
import charnel.protocol.Command;
import charnel.protocol.WishView;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The wish to be avenged, on a monster, a unique or another ghost. */
class VengeanceTest {
    private static final String NOTICED = "That was for Edda, who feels it, wherever they lie.";
    private static final Departed OSK = Corpse.named("Osk").dead();

    private static Departed killedBy(String monster, String bones) {
        return Corpse.named("Edda")
                .slayer(monster, bones, 100)
                .wishing(Task.AVENGE)
                .dead();
    }

    /** A hall in a game in which Big Dilys has a floor of her own. */
    private static Scene withDilys() {
        return LongStream.range(0, 50)
                .mapToObj(seed -> Scene.of(Visit.HALL, Scene.setup("human", "fighter", "all", seed), Scene.PLACE))
                .filter(scene -> scene.play().world.atlas.uniques().containsKey("dilys"))
                .findFirst()
                .orElseThrow()
                .wizard("xl 10");
    }

    private static List<Actor> goToDilys(Scene scene) {
        scene.wizard("goto " + scene.play().world.atlas.uniques().get("dilys"));
        return scene.play().level().monsters().stream()
                .filter(monster -> monster.kind.equals("dilys"))
                .toList();
    }

    private static Visit huntingOsk() {
        Scene scene = Scene.of(Visit.HALL).wizard("xl 10");
        scene.waiting('W', killedBy(null, "osk"), OSK);
        return Visit.in(scene).takeUp();
    }

    @ParameterizedTest
    @EnumSource(Site.class)
    void theKillerComesWhenAskedNamedForTheDeedAndStronger(Site site) {
        Visit visit = Visit.to(site, Task.AVENGE);
        PlayContext play = visit.scene().play();
        assertThat(visit.living()).isEmpty();
        Actor killer = visit.takeUp().living().get(0);
        assertThat(play.kind(killer).name()).contains("Edda");
        assertThat(killer.hp).isGreaterThan(Fight.ALL.monsters().get("ogre").hp());
        assertThat(play.level().isSealedIn(killer.pos)).isFalse();

        visit.scene().slay(visit.scene().monster('k', "ogre"));
        assertThat(visit.wish().state()).isEqualTo(WishView.State.TAKEN_UP);
        visit.scene().slay(killer);

        visit.assertGranted();
        assertThat(play.level().items.positions().stream().flatMap(pos -> play.level().items.at(pos).stream()))
                .filteredOn(item -> item.kind().equals("helmet"))
                .as("its trophy, or the hoard's")
                .singleElement()
                .matches(item -> !item.cursed());
    }

    @Test
    void aReturnedFloorsOwnKillerIsTheQuarry() {
        Visit visit = Visit.to(Site.RETURNED_FLOOR, Task.AVENGE);
        Actor killer = visit.scene().monster('g', "ogre");
        killer.killer = true;
        assertThat(visit.takeUp().living()).containsExactly(killer);
        visit.scene().slay(killer);
        visit.assertGranted();
    }

    @Test
    void aReturnedFloorsKillerIsKnownOnTheFloorToWhichItFollowed() {
        Visit visit = Visit.to(Site.RETURNED_FLOOR, Task.AVENGE);
        Actor killer = visit.scene().monster('k', "ogre");
        killer.killer = true;
        killer.pos = visit.scene().hero().pos.plus(Direction.NORTH);
        visit.scene().wizard("goto D:1");
        assertThat(visit.living()).contains(killer);
        visit.scene().slay(killer);
        assertThat(visit.scene().log()).containsOnlyOnce(NOTICED);
        visit.assertGranted();
    }

    @Test
    void aUniqueKilledBeforeTheMeetingIsNoticedAndGrantsTheWishAtSight() {
        Scene scene = withDilys();
        scene.waiting('g', killedBy("dilys", null));
        scene.slay(goToDilys(scene).get(0));
        assertThat(scene.log()).containsOnlyOnce(NOTICED);
        scene.wizard("goto D:5").hero().pos = scene.at('g');
        Visit.in(scene).assertGranted();
    }

    @Test
    void aUniqueCalledUpForAWishIsNotOnItsOwnFloorToo() {
        Scene scene = withDilys();
        scene.waiting('W', killedBy("dilys", null));
        assertThat(Visit.in(scene).takeUp().living())
                .extracting(killer -> scene.play().kind(killer).name())
                .containsExactly("Big Dilys");
        assertThat(goToDilys(scene)).isEmpty();
    }

    @Test
    void aUniqueAlreadyMetIsNotCalledUp() {
        Scene scene = withDilys();
        assertThat(goToDilys(scene)).hasSize(1);
        scene.wizard("goto D:5").waiting('W', killedBy("dilys", null));
        assertThat(Visit.in(scene).wish().wish().kind().task()).isNotEqualTo(Task.AVENGE);
    }

    @Test
    void aGhostThatKilledItIsRaisedToAnswerForIt() {
        Visit visit = huntingOsk();
        Encounter osk = visit.scene().play().world.encounter("osk");
        visit.scene().slay(visit.scene().play().dead.walking(osk).orElseThrow());
        visit.assertGranted();
        assertThat(osk.standing).isEqualTo(Chronicle.Standing.BEATEN);
    }

    @Test
    void theWishFailsIfThatGhostIsLaidToRestUnbeaten() {
        Visit visit = huntingOsk();
        Burials.engrave(visit.scene().play(), visit.scene().play().world.encounter("osk"));
        visit.scene().submit(new Command.Cancel());
        visit.assertFailed("The killer is at rest, and past your reach.");
    }

    @Test
    void withItsKillersGhostGoneItTellsAnotherWish() {
        assertThat(Visit.to(Site.RESTING_PLACE, killedBy(null, "osk"))
                        .wish()
                        .wish()
                        .kind()
                        .task())
                .isNotEqualTo(Task.AVENGE);
    }
}
