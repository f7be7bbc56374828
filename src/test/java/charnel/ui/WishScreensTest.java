package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.Inherited;
import charnel.content.Catalogue;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Place;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.content.creature.Species;
import charnel.content.dead.Bequest;
import charnel.content.dead.HauntKind;
import charnel.content.dead.Voice;
import charnel.content.power.Spell;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Item;
import charnel.engine.world.WishProgress;
import charnel.ghost.Corpse;
import charnel.ghost.GhostFactory;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Command;
import charnel.protocol.ItemView;
import charnel.protocol.WishView;
import charnel.sheet.BequestNames;
import charnel.ui.display.Key;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WishScreensTest {
    private static final String ROOM = """
            ##########################
            #<.......................#
            #..@..W..................#
            #......V.................#
            #.......................>#
            ##########################""";
    private static final Catalogue CATALOGUE = TestContent.CATALOGUE;
    private static final Bones EDDA = Corpse.named("Edda").xl(4).bones();

    @TempDir
    Path home;

    private final Scene scene = Scene.of(ROOM);

    /** Has a ghost wait on a mark, be seen, and tell this wish. */
    private Encounter waiting(char mark, Bones bones, String wish) {
        Encounter encounter = scene.grave(mark, Departed.fresh(bones));
        scene.play().level().ground.set(scene.at(mark), Terrain.FLOOR);
        encounter.standing = Standing.WAITING;
        scene.submit(new Command.Wait());
        encounter.wish = new WishProgress(wish);
        return encounter;
    }

    private Player player() {
        return Player.in(home, scene).press(Key.ESCAPE);
    }

    /** Gives blood, which leaves the offer waiting over the map. */
    private Player granted(Bones bones) {
        waiting('W', bones, "offering");
        return player().type("Da!Y");
    }

    private static List<Inherited> offers(Bones bones) {
        GhostFactory factory = new GhostFactory(CATALOGUE);
        return factory.bequests(bones, factory.build(bones, false));
    }

    private static String name(Inherited bequest) {
        return BequestNames.of(CATALOGUE, bequest);
    }

    @Test
    void aMeetingTeachesTheKeyWhichShowsAllBeforeTheChoice() {
        waiting('W', EDDA, "vigil");
        Player player = Player.in(home, scene);
        assertThat(player.words()).contains("Hint: D speaks with a ghost");
        assertThat(player.press(Key.ESCAPE).screen()).contains("D speak");

        String words = player.type("D").words();
        assertThat(words)
                .contains(
                        "I have not shut my eyes",
                        "Keep watch for 24 turns",
                        "earns only the first two",
                        "Burden",
                        "at level 9")
                .contains(offers(EDDA).stream().map(WishScreensTest::name).toList())
                .contains("a take up the wish", "f fight it")
                .doesNotContain("Space more");
        assertThat(player.press(Key.ESCAPE).words()).contains("D speaks with Edda again.");
        assertThat(scene.view().prompt()).isEmpty();
    }

    @Test
    void everyWishAndEveryOfferFitsOneScreen() {
        List<Species> species = CATALOGUE.species().all();
        List<Spell> spells = CATALOGUE.spells().all();
        for (int seed = 0; seed < 30; seed++) {
            Scene each = Scene.of(ROOM);
            Bones bones = Corpse.named(seed % 2 == 0 ? "Edda" : Player.WIDE_NAME)
                    .seed(seed)
                    .species(species.get(seed % species.size()).id())
                    .spell(spells.get(seed % spells.size()).id(), 0, 9)
                    .mood(HauntKind.TEMPERAMENTS.get(seed % HauntKind.TEMPERAMENTS.size()))
                    .bones();
            each.ghost(bones).readyAt = Long.MAX_VALUE / 2;
            each.submit(new Command.Wait());
            Player player = Player.in(home, each).press(Key.ESCAPE).type("D");
            assertThat(player.screen()).contains("Burden").doesNotContain("Space more");

            each.submit(new Command.Cancel());
            each.encounter(bones).offers = 3;
            each.encounter(bones).offered = true;
            assertThat(player.press(Key.ESCAPE).type("D").screen())
                    .contains("Take nothing", "You hold")
                    .doesNotContain("Space more");
        }
    }

    @Test
    void walkingOntoARestingPlaceSpeaksAndAHeldKeyAnswersNothing() {
        Encounter edda = waiting('W', EDDA, "vigil");
        assertThat(player().type("lllllyybbnn\n").screen()).contains("take up the wish");
        assertThat(scene.hero().pos).isEqualTo(scene.at('W'));
        assertThat(edda.wish.state).isEqualTo(WishView.State.TOLD);
    }

    @Test
    void severalGhostsGiveAMenu() {
        waiting('W', EDDA, "vigil");
        waiting('V', Corpse.named("Osk").bones(), "rematch");
        Player player = player().type("D");
        assertThat(player.screen()).contains("Speak with Edda", "Speak with Osk");
        assertThat(player.type("b").words()).contains("Beat me fairly");
    }

    @Test
    void callingOutShowsTheForecastAndStillWorksAfterTheMorgue() {
        Encounter edda = waiting('W', EDDA, "vigil");
        Player player = player().type("Df");
        assertThat(player.awaitForecast().words()).contains("Call Edda out?", "Forecast", "m its morgue");
        assertThat(player.type("n").screen()).contains("take up the wish");

        player.type("fm").press(Key.ESCAPE, 'y');
        assertThat(edda.studied).isTrue();
        assertThat(edda.standing).isEqualTo(Standing.WALKING);
        assertThat(player.press(Key.ESCAPE).type("D").words()).contains("Edda's ghost is past talking.");
    }

    @Test
    void aRematchAsksWithTheForecastToo() {
        Encounter edda = waiting('W', EDDA, "rematch");
        Player player = player().type("Da").awaitForecast();
        assertThat(player.words()).contains("unaided?", "Forecast");
        assertThat(edda.wish.state).isEqualTo(WishView.State.TOLD);
        player.type("y");
        assertThat(edda.wish.state).isEqualTo(WishView.State.TAKEN_UP);
    }

    @Test
    void aPotionAsksBeforeItBreaksTheOathOfARematch() {
        Encounter edda = waiting('W', EDDA, "rematch");
        char potion = scene.give("potion-of-curing");
        Player player = player().type("Day").press(Key.ESCAPE).type("q" + potion);
        assertThat(player.words()).contains("Break your oath to Edda?");
        player.type("n").press(Key.ESCAPE);
        assertThat(edda.wish.state).isEqualTo(WishView.State.TAKEN_UP);

        player.type("q" + potion + "Y");
        assertThat(edda.wish.state).isEqualTo(WishView.State.FAILED);
    }

    @Test
    void aKeepsakeWarnsThatAnEscapeWouldBeWasted() {
        waiting('W', EDDA, "finish").wish.floor = new Place("D", 9);
        scene.wizard("give scroll-of-blinking", "give scroll-of-teleportation");
        Player player = player().type("Da").press(Key.ESCAPE);
        List<ItemView> scrolls = scene.view().inventory().stream()
                .filter(item -> item.category() == ItemCategory.SCROLL)
                .toList();
        assertThat(scrolls).hasSize(2).allSatisfy(scroll -> {
            assertThat(player.type("r" + scroll.letter()).words()).contains("You cannot blink or teleport");
            player.type("n").press(Key.ESCAPE);
        });
        assertThat(scene.view().inventory()).containsAll(scrolls);
    }

    @Test
    void aCarriedKeepsakesBequestsAreNotSaidToBeOutgrown() {
        waiting('W', EDDA, "finish").wish.floor = new Place("D", 9);
        Player player = player();
        assertThat(player.type("xv").words()).contains("You outgrow it");
        player.press(Key.ESCAPE, Key.ESCAPE).type("Da").press(Key.ESCAPE);
        assertThat(player.type("xv").words()).contains("Leaves One of").doesNotContain("outgrow");
    }

    @Test
    void aCompanionWhoFallsPromisesNothingAndThanksNobody() {
        Encounter edda = waiting('W', EDDA, "company");
        Player player = player().type("D");
        assertThat(player.words()).contains("if it falls it leaves you nothing");
        player.type("a").press(Key.ESCAPE);
        List.copyOf(scene.play().level().monsters()).forEach(scene::slay);

        assertThat(player.type(".").press(Key.ESCAPE).words()).contains("buries it.");
        assertThat(edda.spoke).contains(Voice.Occasion.BETRAYED).doesNotContain(Voice.Occasion.DEFEAT);
        assertThat(scene.view().ghost(edda.bonesId).orElseThrow().leavesSomething())
                .isFalse();
    }

    @Test
    void aVigilTakenUpFromAfarWalksThereAndIsKeptByResting() {
        Encounter edda = waiting('W', EDDA, "vigil");
        Player player = player().type("Da");
        assertThat(scene.hero().pos).isEqualTo(scene.at('W'));
        assertThat(player.press(Key.ESCAPE).screen()).contains("5 keep watch").doesNotContain("has not begun");
        for (int visitors = 0; visitors < 10 && edda.wish.isOpen(); visitors++) {
            List.copyOf(scene.play().level().monsters()).forEach(scene.play().level()::remove);
            scene.view();
            player.press(Key.ESCAPE, '5');
        }
        assertThat(edda.wish.state).isEqualTo(WishView.State.GRANTED);
    }

    @Test
    void noKeyLeavesAVigilWithoutAsking() {
        Encounter edda = waiting('W', EDDA, "vigil");
        Player player = player().type("Da").press(Key.ESCAPE).type("ll");
        Pos edge = scene.hero().pos;
        List.copyOf(scene.play().level().monsters()).forEach(scene.play().level()::remove);
        scene.view();
        assertThat(player.press(Key.ESCAPE).type("L").words()).contains("That step would leave your watch.");

        scene.monster('V', "rat").pos =
                edge.plus(Direction.EAST).plus(Direction.EAST).plus(Direction.EAST);
        scene.view();
        assertThat(player.press(Key.TAB).words()).contains("leave your watch. Press . to wait.");
        assertThat(player.type("l").words()).contains("Leave your watch?");
        player.type("lln");
        assertThat(scene.hero().pos).isEqualTo(edge);
        assertThat(edda.wish.state).isEqualTo(WishView.State.TAKEN_UP);

        player.type("lY");
        assertThat(scene.hero().pos).isEqualTo(edge.plus(Direction.EAST));
    }

    @Test
    void aWalkToAVigilThatIsCutShortSaysSo() {
        Encounter edda = waiting('W', EDDA, "vigil");
        Pos justOutOfSight = new Pos(scene.hero().pos.x() + 1, 2);
        while (scene.view().floor().isVisible(justOutOfSight)) {
            justOutOfSight = justOutOfSight.plus(Direction.EAST);
        }
        Actor rat = scene.monster('V', "rat");
        rat.pos = justOutOfSight;
        rat.readyAt = Long.MAX_VALUE / 2;
        assertThat(player().type("Da").words()).contains("The watch has not begun. D speaks with Edda again.");
        assertThat(edda.wish.state).isEqualTo(WishView.State.TOLD);
    }

    @Test
    void exploringLeadsAnEscortedGhostToItsGoal() {
        Encounter edda = waiting('W', EDDA, "company");
        Player player = player().type("Da");
        List.copyOf(scene.play().level().monsters()).stream()
                .filter(monster -> !monster.ally)
                .forEach(scene.play().level()::remove);
        scene.view();
        assertThat(player.press(Key.ESCAPE).screen()).contains("o lead on");
        player.type("o").press(Key.ESCAPE, 'o');
        assertThat(edda.wish.state).isEqualTo(WishView.State.GRANTED);
    }

    @Test
    void anOfferingSaysWhatItTakesAndWhere() {
        waiting('W', EDDA, "offering");
        assertThat(player().type("D").words())
                .contains("Give up something that you would miss. It takes gear in use", "at its god's altar");
    }

    @Test
    void anOfferingCanBeBackedOutOf() {
        Encounter edda = waiting('W', EDDA, "offering");
        Player player = player().type("Da");
        assertThat(player.words()).contains("Give up what, for Edda?", "your own blood");
        player.type("!\nyn").press(Key.ESCAPE);
        assertThat(player.screen()).contains("take up the wish");
        assertThat(edda.wish.state).isEqualTo(WishView.State.TOLD);
    }

    @Test
    void aRestingPlaceOutOfSightIsWalkedTo() {
        waiting('W', EDDA, "vigil");
        for (int step = 0; step < 18; step++) {
            scene.move(Direction.EAST);
        }
        Player player = player();
        assertThat(player.screen()).contains("D visit");
        assertThat(player.type("D").screen()).contains("take up the wish");
        assertThat(scene.hero().pos).isEqualTo(scene.at('W'));
    }

    @Test
    void aKeepsakesGiverListensOnAnotherFloor() {
        waiting('W', EDDA, "finish").wish.floor = new Place("D", 9);
        Player player = player().type("Da");
        scene.wizard("goto D:6").view();
        assertThat(player.press(Key.ESCAPE).type("D").words())
                .contains("Carry the keepsake to D:9", "g give up the wish");
    }

    @Test
    void aPromiseIsBrokenOnlyByACapital() {
        Encounter edda = waiting('W', EDDA, "vigil");
        Player player = player().type("Da").press(Key.ESCAPE).type("Dgy");
        assertThat(edda.wish.state).isEqualTo(WishView.State.TAKEN_UP);
        player.type("Y");
        assertThat(edda.wish.state).isEqualTo(WishView.State.FAILED);
    }

    @Test
    void mashedKeysChooseNoBequestAndEscapeKeepsTheOffer() {
        Player player = granted(EDDA);
        assertThat(player.words()).contains("Edda has something to leave you.", "Turn");
        player.type("\t\tT\n\nTaaa\nbbb\n nnyYzaf.5DDD\n");
        assertThat(scene.view().hero().bequests()).isEmpty();

        assertThat(player.press(Key.ESCAPE).words()).contains("offer stays open. D brings it back", "D inherit");
        player.type("DbT");
        assertThat(scene.view().hero().bequests()).containsExactly(offers(EDDA).get(1));
        assertThat(player.press(Key.ESCAPE).type("%").words())
                .contains("Bequests: 1 of 3", name(offers(EDDA).get(1)), "burden");
    }

    @Test
    void aFourthBequestAsksWhichToLetGo() {
        List<Inherited> held = offers(Corpse.named("Osk").seed(7).bones());
        scene.play().hero.bequests.addAll(held);
        scene.play().hero.changed();
        Player player = granted(EDDA).type("\n");
        assertThat(player.words()).contains("One of these would have to go");
        assertThat(player.type("aT").words())
                .contains("Let which one go?", "To take " + name(offers(EDDA).get(0)))
                .contains(held.stream().map(WishScreensTest::name).toList())
                .doesNotContain("Space more");
        assertThat(player.type("TT").press(Key.ESCAPE).words()).contains("Take nothing");

        player.type("aTcT");
        assertThat(scene.view().hero().bequests())
                .containsExactly(held.get(0), held.get(1), offers(EDDA).get(0));
    }

    @Test
    void anOfferSaysWhichOfItIsHeldAlready() {
        scene.play().hero.bequests.add(offers(EDDA).get(2));
        scene.play().hero.changed();
        waiting('W', EDDA, "offering");
        Player player = player();
        assertThat(player.type("D").words()).contains("Its wish").containsOnlyOnce("You hold this already.");
        assertThat(player.type("a!Y\n").words())
                .containsOnlyOnce("You hold this already.")
                .contains("You hold this already. n Take nothing");
    }

    @Test
    void anInheritedSpellIsCastFromTheAbilities() {
        Bequest gift = ofKind(Bequest.Kind.SPELL);
        scene.play()
                .hero
                .bequests
                .add(new Inherited(gift.id(), "forlorn", "x", List.of("Osk"), "magic-dart", null, null));
        scene.play().hero.changed();
        Actor ogre = scene.monster('W', "ogre");
        Player player = player();
        assertThat(player.screen()).contains("a abilities");
        assertThat(player.type("aj").words()).contains("Magic Dart", "Osk's bequest");
        player.type("b\n");
        assertThat(ogre.hp).isLessThan(scene.play().maxHp(ogre));
        assertThat(player.press(Key.ESCAPE).type("a").words()).contains("(not now)");
    }

    @Test
    void anHeirloomsPageSaysWhatItIs() {
        Bequest gift = ofKind(Bequest.Kind.HEIRLOOM);
        Inherited heirloom = new Inherited(gift.id(), "forlorn", "x", List.of("Osk", "Edda"), null, "dagger", null);
        scene.play().hero.bequests.add(heirloom);
        scene.play()
                .hero
                .pack
                .add(
                        'z',
                        Item.of(CATALOGUE.items().get("dagger"), 1)
                                .asArtefact(heirloom.artefactName(), Stats.NONE)
                                .identified());
        assertThat(player().type("iz").words())
                .contains(
                        "An heirloom. It comes from Osk, by way of Edda.",
                        gift.description(),
                        "+2 in your hands",
                        "the +2 dagger");
    }

    @Test
    void anAnnouncedMoveIsExplainedAtOnce() {
        Actor ghost = scene.ghost(EDDA);
        ghost.windUp = new Actor.WindUp("magic-dart", scene.hero().pos, ghost.pos, 0, ghost.hp);
        assertThat(Player.in(home, scene).words()).contains("Hint: that move lands next turn");
    }

    private static Bequest ofKind(Bequest.Kind kind) {
        return CATALOGUE.bequests().all().stream()
                .filter(bequest -> bequest.kind() == kind)
                .findFirst()
                .orElseThrow();
    }
}
