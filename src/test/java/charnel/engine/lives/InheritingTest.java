package charnel.engine.lives;

import static charnel.engine.lives.Visit.ID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import charnel.bones.Bones;
import charnel.bones.HistoryEntry;
import charnel.bones.Inherited;
import charnel.content.dead.WishKind.Task;
import charnel.engine.Scene;
import charnel.engine.lives.Visit.Site;
import charnel.engine.measure.GhostLookup;
import charnel.engine.rules.Burials;
import charnel.engine.rules.Experience;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.ghost.GhostFactory;
import charnel.grid.Direction;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Command;
import charnel.protocol.ItemView;
import charnel.protocol.Prompt;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Being offered bequests, and choosing among them. */
class InheritingTest {
    private static final int EDDAS_LEVEL = 8;

    private static Visit granted(Visit visit) {
        visit.takeUp().scene().submit(new Command.Choose(Prompt.Topic.BLOOD));
        return visit;
    }

    private static Visit granted() {
        return granted(Visit.to(Site.RESTING_PLACE, Task.OFFERING));
    }

    private static Visit buried(Scene scene) {
        scene.slay(scene.ghost(Visit.wishing(Task.OFFERING).bones()));
        scene.hero().pos = scene.at('W');
        Encounter encounter = scene.play().world.encounter(ID);
        encounter.countdown = 100;
        scene.endure(GhostLookup.DIGGING_TURNS, new Command.Dig());
        return new Visit(scene, encounter);
    }

    private static List<Inherited> offered(Visit visit) {
        return visit.choices().stream()
                .map(Prompt.Choice::bequest)
                .filter(Objects::nonNull)
                .toList();
    }

    private static List<Inherited> held(Visit visit) {
        return visit.scene().view().hero().bequests();
    }

    private static Inherited from(String giver, int bequest) {
        return new Inherited(
                Fight.ALL.bequests().all().get(bequest).id(), "forlorn", "elder", List.of(giver), null, null, null);
    }

    @Test
    void aWishEarnsAChoiceOfThreeAndABurialOfTwo() {
        List<Inherited> three = offered(granted());
        assertThat(three).hasSize(3);
        assertThat(offered(buried(Scene.of(Visit.HALL)))).isEqualTo(three.subList(0, 2));
    }

    @Test
    void aCompanionWhoWasLetFallLeavesNothing() {
        Visit visit = Visit.to(Site.RESTING_PLACE, Task.COMPANY).takeUp();
        visit.scene().slay(visit.ghost());
        Burials.bury(visit.scene().play(), visit.encounter());
        assertThat(visit.encounter().standing).isEqualTo(Standing.AT_REST);
        assertThat(visit.encounter().offers).isZero();
    }

    @Test
    void onlyOneCanBeTakenAndOnlyFromThoseOffered() {
        Visit visit = buried(Scene.of(Visit.HALL));
        Inherited second = offered(visit).get(1);
        visit.scene().submit(new Command.Inherit(ID, 2));
        assertThat(held(visit)).isEmpty();

        visit.say('b').scene().submit(new Command.Inherit(ID, 0));

        assertThat(held(visit)).containsExactly(second);
        assertThat(visit.lastLine()).isEqualTo("No such bequest is offered.");
        assertThat(visit.encounter().history)
                .extracting(HistoryEntry::kind, HistoryEntry::hero, HistoryEntry::thing)
                .containsOnlyOnce(tuple(HistoryEntry.Kind.BEQUEATHED, "Ash", second.bequest()));
    }

    @Test
    void cancellingKeepsTheOfferAndTakingNoneEndsIt() {
        Visit visit = granted();
        visit.scene().submit(new Command.Cancel());
        visit.scene().wizard("goto D:1");
        assertThat(visit.scene().view().prompt()).isEmpty();
        visit.say(Prompt.Topic.NONE).scene().submit(new Command.Speak(ID));
        assertThat(held(visit)).isEmpty();
        assertThat(visit.lastLine()).isEqualTo("Edda has nothing more to say.");
    }

    @Test
    void theOfferWaitsUntilNoFoeIsInView() {
        Visit visit = Visit.to(Site.RESTING_PLACE, Task.OFFERING);
        Actor rat = visit.scene().monster('k', "rat");
        assertThat(granted(visit).scene().view().prompt()).isEmpty();
        visit.scene().slay(rat);
        assertThat(offered(visit)).hasSize(3);
    }

    @Test
    void aFourthReplacesTheOneThatTheHeroLetsGo() {
        Visit visit = granted();
        List<Inherited> three = List.of(from("Ann", 0), from("Bea", 1), from("Cy", 2));
        visit.scene().play().hero.bequests.addAll(three);
        Inherited fourth = offered(visit).get(0);
        assertThat(offered(visit.say('a'))).isEqualTo(three);
        visit.scene().submit(new Command.Cancel());
        assertThat(held(visit)).isEqualTo(three);

        visit.say('a').scene().submit(new Command.Choose('b'));

        assertThat(held(visit)).containsExactly(three.get(0), three.get(2), fourth);
    }

    @ParameterizedTest
    @CsvSource({"3,3,", "4,3,Be quick", "5,0,grown past me"})
    void aGhostHasNothingForAHeroFiveLevelsAboveItAndSaysSo(int above, int offers, String warning) {
        Scene scene = Scene.of(Visit.HALL).wizard("xl " + (EDDAS_LEVEL + above));
        scene.waiting('W', Visit.wishing(Task.OFFERING).dead());
        Visit visit = Visit.in(scene);
        assertThat(visit.lastLine())
                .contains(warning == null ? visit.wish().wish().asks() : warning);
        assertThat(granted(visit).encounter().offers).isEqualTo(offers);
    }

    @Test
    void theLevelBeforeItIsOutgrownBringsAWarningOnAnyFloor() {
        Scene scene = Visit.to(Site.RESTING_PLACE, Task.OFFERING).scene().wizard("goto D:1");
        String warning = "One more level, and Edda will have nothing to leave you.";
        for (int xl = scene.play().hero.xl + 1; xl <= EDDAS_LEVEL + 4; xl++) {
            assertThat(scene.log()).doesNotContain(warning);
            Experience.gainLevel(scene.play());
            scene.submit(new Command.Cancel());
        }
        assertThat(scene.log()).containsOnlyOnce(warning);
    }

    @Test
    void levelsGainedWithItsKeepsakeDoNotCountButThoseGainedAwayFromAnyOtherWishDo() {
        Visit carried = Visit.to(Site.RESTING_PLACE, Task.FINISH).takeUp();
        carried.scene().wizard("xl 20").waitTurns(1);
        carried.scene().wizard("goto " + carried.wish().floor());
        carried.assertGranted();

        Visit delayed = Visit.to(Site.RESTING_PLACE, Task.AVENGE).takeUp();
        Actor killer = delayed.living().get(0);
        killer.pos = delayed.scene().hero().pos.plus(Direction.NORTH);
        delayed.scene().wizard("goto D:1", "xl 20").waitTurns(1);
        delayed.scene().slay(killer);
        assertThat(delayed.scene().log()).contains("You have outgrown all that Edda had to leave.");
    }

    @Test
    void anHeirloomIsHandedOverByNameAndGoesIntoTheHeirsBonesToBeHandedOn() {
        String bequest = Fight.ALL.bequests().all().stream()
                .filter(kind -> kind.of().contains("axes"))
                .findFirst()
                .orElseThrow()
                .id();
        Inherited axe = new Inherited(bequest, "violent", "ann", List.of("Ann"), null, "war-axe", "flaming");
        Visit visit = granted(Visit.to(
                        Site.RESTING_PLACE,
                        Visit.wishing(Task.OFFERING).heirTo(axe).dead()))
                .say('a');
        assertThat(visit.scene().view().inventory())
                .extracting(ItemView::name)
                .anyMatch(name -> name.contains("war axe of Ann"));

        Bones heir = visit.scene().wizard("die").view().ending().orElseThrow().bones();

        GhostFactory factory = new GhostFactory(Fight.ALL);
        assertThat(factory.bequests(heir, factory.build(heir, false)).get(0))
                .extracting(Inherited::bequest, Inherited::line, Inherited::item)
                .containsExactly(bequest, List.of("Ann", "Edda", "Ash"), "war-axe");
    }
}
