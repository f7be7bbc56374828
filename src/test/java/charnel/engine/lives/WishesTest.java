package charnel.engine.lives;

import static charnel.engine.lives.Fight.WAIT;
import static charnel.engine.lives.Visit.ID;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.content.dead.WishKind.Task;
import charnel.engine.Scene;
import charnel.engine.lives.Visit.Site;
import charnel.engine.world.Actor;
import charnel.engine.world.Pack;
import charnel.grid.Direction;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Command;
import charnel.protocol.MonsterView;
import charnel.protocol.Prompt;
import charnel.protocol.WishView;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for every wish, and the course of each but vengeance. */
class WishesTest {
    private static final Command EAST = new Command.Move(Direction.EAST);
    private static final String GIVEN_UP = "You give it up.";

    /** Clears away whatever a wish has brought down on the hero. */
    private static void clear(Visit visit) {
        visit.living().forEach(visit.scene().play().level()::remove);
    }

    private static void standOnItsBelongings(Visit visit) {
        visit.scene()
                .play()
                .dead
                .walking(visit.encounter())
                .ifPresent(ghost -> Fight.freeze(ghost).pos = visit.scene().at('k'));
        visit.scene().hero().pos = visit.scene().at('W');
    }

    @ParameterizedTest
    @EnumSource(Task.class)
    void aWaitingGhostTellsItsWishAndFightsOnlyIfCalledOutAfterAsking(Task task) {
        Visit visit = Visit.to(Site.RESTING_PLACE, task);
        assertThat(visit.scene().log())
                .contains("Edda: \"" + visit.wish().wish().asks() + "\"");
        assertThat(visit.wish().wish().kind().task()).isEqualTo(task);
        visit.scene().endure(2, EAST);
        visit.scene().waitTurns(10);
        visit.say(Prompt.Topic.FIGHT).scene().submit(new Command.Cancel());
        assertThat(visit.scene().play().level().monsters()).isEmpty();
        assertThat(visit.wish().state()).isEqualTo(WishView.State.TOLD);

        visit.say(Prompt.Topic.FIGHT).scene().submit(new Command.Confirm());

        assertThat(visit.ghost().ally).isFalse();
        assertThat(visit.wish().state()).isEqualTo(WishView.State.FAILED);
        assertThat(visit.scene().play().level().items.at(visit.scene().at('W'))).hasSize(1);
    }

    @Test
    void vengeanceTellsTheKillersStrengthBeforeItIsPromised() {
        Visit visit = Visit.to(Site.RESTING_PLACE, Task.AVENGE);
        String terms = visit.wish().terms();
        Scene scene = visit.takeUp().scene();
        Actor killer = scene.play().level().monsters().get(0);
        killer.pos = scene.hero().pos.plus(Direction.NORTH);

        assertThat(terms)
                .endsWith("who has " + killer.hp + " HP and strikes for up to "
                        + scene.view().forecast(killer.id).its().maxDamage() + ".");
        assertThat(visit.wish().terms()).doesNotContain("HP");
    }

    @ParameterizedTest
    @EnumSource(value = Task.class, names = "OFFERING", mode = EnumSource.Mode.EXCLUDE)
    void aWishCanBeGivenUp(Task task) {
        Visit visit = Visit.to(Site.RESTING_PLACE, task).takeUp().say(Prompt.Topic.GIVE_UP);
        visit.assertFailed(GIVEN_UP);
        assertThat(visit.encounter().standing).isEqualTo(task == Task.REMATCH ? Standing.WALKING : Standing.WAITING);
        assertThat(visit.scene().hero().statuses()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"AVENGE", "FINISH", "REMATCH"})
    void aSlabEndsAWishAndEarnsNothing(Task task) {
        Visit visit = Visit.to(Site.VAULT, task).takeUp();
        visit.scene().submit(new Command.Use(visit.scene().give("blank-slab"), null));
        visit.scene().submit(new Command.Choose(visit.choices().get(0).key()));
        visit.assertFailed("It has ended another way.");
        assertThat(visit.scene().hero().statuses()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"COMPANY", "VIGIL"})
    void aGhostBehindGlassTellsAnotherWishThanOneThatCannotBeMetThere(Task task) {
        Visit visit = Visit.to(Site.VAULT, task);
        assertThat(visit.wish().wish().kind().task()).isNotIn(Task.COMPANY, Task.VIGIL);
    }

    @Test
    void aWishThatCanNoLongerBeMetIsToldAfreshAndNotTakenUpUnheard() {
        Visit visit = Visit.to(Site.RESTING_PLACE, Task.FINISH);
        Place stale = visit.wish().floor();
        visit.scene().wizard("goto " + stale, "goto D:5").submit(new Command.TakeUpWish(ID));
        assertThat(visit.wish().state()).isEqualTo(WishView.State.TOLD);
        assertThat(visit.wish().floor()).isNotNull().isNotEqualTo(stale);
    }

    @Test
    void aGhostThatHasBeenStruckOrRobbedWillNotBargain() {
        Visit struck = Visit.to(Site.RETURNED_FLOOR, Task.FINISH);
        struck.ghost().hp--;
        struck.scene().submit(new Command.TakeUpWish(ID));
        assertThat(struck.lastLine()).isEqualTo("You have come to blows already.");

        Visit robbed = Visit.to(Site.RETURNED_FLOOR, Task.OFFERING);
        standOnItsBelongings(robbed);
        robbed.scene().submit(new Command.PickUp(0));
        robbed.scene().submit(new Command.TakeUpWish(ID));
        assertThat(robbed.lastLine()).isEqualTo("You have helped yourself to what is not yours.");
    }

    @Test
    void robbingAGhostThatHasStoodDownBringsItOutButSteppingOnItsGoldDoesNot() {
        Visit visit = Visit.to(
                        Site.RETURNED_FLOOR,
                        Visit.wishing(Task.FINISH)
                                .carrying(Fight.ALL.gold().id(), 40)
                                .dead())
                .takeUp();
        visit.scene().endure(2, EAST);
        assertThat(visit.scene().log()).contains("You pick up 40 gold.");
        assertThat(visit.encounter().standing).isEqualTo(Standing.WAITING);

        visit.scene().submit(new Command.PickUp(0));

        visit.assertFailed("You have helped yourself to what is not yours.");
        assertThat(visit.encounter().standing).isEqualTo(Standing.WALKING);
    }

    @Test
    void openingTheVaultBreaksAWishThatWasTakenUpThroughTheGlass() {
        Visit visit = Visit.to(Site.VAULT, Task.FINISH).takeUp();
        visit.scene().insist(EAST);
        visit.assertFailed("You have broken in.");
    }

    @Test
    void aVaultThatWasEnteredBeforeTheWishIsNoBreach() {
        Scene scene = Scene.of("""
            #########
            #@0:0.W.#
            #########""");
        scene.ghost(Visit.wishing(Task.FINISH).bones());
        scene.play().level().vault.opened = true;
        assertThat(Visit.in(scene).takeUp().wish().state()).isEqualTo(WishView.State.TAKEN_UP);
    }

    @ParameterizedTest
    @EnumSource(Site.class)
    void aKeepsakeWeighsOnTheHeroUntilItReachesItsFloor(Site site) {
        Visit visit = Visit.to(site, Task.FINISH).takeUp();
        Scene scene = visit.scene();
        scene.insist(new Command.Use(scene.give("potion-of-curing"), null));
        scene.wizard("goto D:6");
        assertThat(scene.play().has(scene.hero(), Stat.ANCHORED)).isTrue();

        scene.wizard("goto " + visit.wish().floor());

        visit.assertGranted();
        assertThat(scene.play().has(scene.hero(), Stat.ANCHORED)).isFalse();
    }

    @ParameterizedTest
    @EnumSource(Site.class)
    void anOfferingTakesSomethingThatWouldBeMissed(Site site) {
        Visit visit = Visit.to(site, Task.OFFERING);
        Scene scene = visit.scene();
        char cheap = scene.give("potion-of-oak");
        char spare = scene.give("wand-of-mending");
        char dear = scene.give("potion-of-experience");
        assertThat(visit.takeUp().choices())
                .extracting(Prompt.Choice::key)
                .contains(dear, Prompt.Topic.BLOOD)
                .doesNotContain(cheap, spare);
        scene.submit(new Command.Choose(cheap));
        assertThat(visit.wish().state()).isEqualTo(WishView.State.TOLD);

        scene.submit(new Command.Choose(dear));

        visit.assertGranted();
        assertThat(scene.play().hero.pack.find(dear)).isEmpty();
    }

    @Test
    void spoiltGearIsNoOffering() {
        for (int plus : List.of(0, -2)) {
            Visit visit = Visit.to(Site.RESTING_PLACE, Task.OFFERING);
            Scene scene = visit.scene();
            char plate = scene.give("plate-armour");
            scene.insist(new Command.Equip(plate));
            Pack pack = scene.play().hero.pack;
            pack.replace(plate, pack.get(plate).withPlus(plus));
            assertThat(visit.takeUp().choices().stream().anyMatch(choice -> choice.key() == plate))
                    .isEqualTo(plus == 0);
        }
    }

    @Test
    void bloodCanBeOfferedOnceAndAtItsGodsAltarOnAnyFloor() {
        Visit visit = Visit.to(Site.RESTING_PLACE, Task.OFFERING);
        Scene scene = visit.scene().wizard("goto D:1");
        int whole = scene.play().maxHp(scene.hero());
        scene.play().level().ground.set(scene.hero().pos, Terrain.ALTAR);
        scene.play().level().subjects.put(scene.hero().pos, "ansa");
        scene.submit(new Command.Speak(ID));
        assertThat(visit.lastLine()).isEqualTo("Edda is not near enough to hear.");

        scene.play().level().subjects.put(scene.hero().pos, "gorm");
        visit.takeUp().scene().submit(new Command.Choose(Prompt.Topic.BLOOD));

        visit.assertGranted();
        assertThat(scene.play().maxHp(scene.hero())).isLessThan(whole);
    }

    @Test
    void aHeroWithNothingToOfferIsToldAnotherWish() {
        Scene scene = Scene.of(Visit.HALL, "human", "monk");
        scene.afflict(scene.hero(), "bled", 1000);
        scene.waiting('W', Visit.wishing(Task.OFFERING).dead());
        assertThat(Visit.in(scene).wish().wish().kind().task()).isNotEqualTo(Task.OFFERING);
    }

    @ParameterizedTest
    @EnumSource(Site.class)
    void aRematchFairlyWonLeavesNoHauntAndTheGhostFightsFairToo(Site site) {
        Visit visit = Visit.to(
                        site,
                        Visit.wishing(Task.REMATCH)
                                .carrying("potion-of-healing")
                                .dead())
                .takeUp();
        visit.scene().insist(EAST);
        visit.ghost().hp = 5;
        visit.ghost().activity = MonsterView.Activity.HUNTING;
        visit.scene().endure(5, WAIT);
        visit.scene().slay(visit.ghost());
        visit.scene().waitTurns(35);
        visit.assertGranted();
        assertThat(visit.scene().log()).noneMatch(line -> line.contains("drinks"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"potion-of-might", "scroll-of-mapping"})
    void aPotionOrAScrollSpoilsARematch(String item) {
        Visit visit = Visit.to(Site.RESTING_PLACE, Task.REMATCH).takeUp();
        visit.scene().insist(new Command.Use(visit.scene().give(item), null));
        visit.scene().slay(visit.ghost());
        visit.assertFailed("That was no fair fight.");
        assertThat(visit.encounter().standing).isEqualTo(Standing.BEATEN);
    }

    @Test
    void soDoesAnAllyOrLeavingTheFloor() {
        Visit helped = Visit.to(Site.RESTING_PLACE, Task.REMATCH).takeUp();
        helped.scene().monster('k', "ogre").ally = true;
        helped.scene().endure(10, WAIT);
        helped.assertFailed("You had help.");

        Visit left = Visit.to(Site.VAULT, Task.REMATCH).takeUp();
        left.scene().wizard("goto D:1");
        left.assertFailed("You have left the fight.");
    }

    @ParameterizedTest
    @EnumSource(names = {"RESTING_PLACE", "RETURNED_FLOOR"})
    void aCompanionIsFrailIsWaylaidAndMustArriveWithTheHero(Site site) {
        Visit visit = Visit.to(site, Task.COMPANY).takeUp();
        Scene scene = visit.scene();
        assertThat(visit.ghost().ally).isTrue();
        assertThat(visit.ghost().hp)
                .isLessThan(scene.play().dead.ghost(visit.encounter()).maxHp());
        assertThat(visit.living()).isNotEmpty();
        assertThat(visit.wish().goal().distanceTo(scene.at('g'))).isOne();
        clear(visit);
        scene.hero().pos = scene.at('g');
        scene.waitTurns(1);
        assertThat(visit.wish().state()).isEqualTo(WishView.State.TAKEN_UP);

        scene.waitTurns(30);

        visit.assertGranted();
    }

    @Test
    void aCompanionWhoFallsMustBeBuried() {
        Visit visit = Visit.to(Site.RESTING_PLACE, Task.COMPANY).takeUp();
        visit.scene().slay(visit.ghost());
        visit.assertFailed("Your companion has fallen.");
        assertThat(visit.encounter().standing).isEqualTo(Standing.BEATEN);
    }

    @Test
    void aCompanionWhoIsGivenUpFromAnotherFloorGoesBackToWait() {
        Visit visit = Visit.to(Site.RESTING_PLACE, Task.COMPANY).takeUp();
        clear(visit);
        visit.scene().wizard("goto D:1");
        visit.say(Prompt.Topic.GIVE_UP).scene().wizard("goto D:5");
        assertThat(visit.encounter().standing).isEqualTo(Standing.WAITING);
        assertThat(visit.scene().play().level().monsters()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"RESTING_PLACE", "RETURNED_FLOOR"})
    void aVigilIsKeptForItsTurnsWhileTheFloorsMonstersCome(Site site) {
        Visit visit = Visit.to(site, Task.VIGIL).takeUp();
        int visitors = 0;
        for (int turn = 0; turn < visit.wish().wish().kind().amount(); turn++) {
            assertThat(visit.wish().state()).isEqualTo(WishView.State.TAKEN_UP);
            visit.scene().waitTurns(1);
            visitors += visit.living().size();
            clear(visit);
        }
        visit.assertGranted();
        assertThat(visitors).isGreaterThan(1);
    }

    @Test
    void aVigilBeginsAndLastsOnlyWithinTwoSteps() {
        Visit visit = Visit.to(Site.RESTING_PLACE, Task.VIGIL);
        visit.scene().move(Direction.WEST);
        visit.scene().submit(new Command.TakeUpWish(ID));
        assertThat(visit.lastLine()).isEqualTo("Come within two steps of the place first.");
        visit.scene().move(Direction.EAST);
        visit.takeUp().scene().move(Direction.WEST);
        visit.scene().move(Direction.EAST);
        visit.scene().move(Direction.WEST);
        visit.scene().waitTurns(2);
        assertThat(visit.wish().state()).isEqualTo(WishView.State.TAKEN_UP);
        visit.scene().waitTurns(1);
        visit.assertFailed("You have left your watch.");
    }
}
