package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Inherited;
import charnel.content.power.Spell;
import charnel.engine.Scene;
import charnel.engine.world.Encounter;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.engine.world.WishProgress;
import charnel.ghost.Corpse;
import charnel.protocol.Command;
import charnel.protocol.ItemView;
import charnel.protocol.Lettered;
import charnel.protocol.Report;
import charnel.protocol.WishView;
import charnel.sheet.MorgueDump;
import charnel.ui.display.Key;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Dropping, inscribing, relettering, swapping and picking up, by their keys. */
class PackKeysTest {
    private static final String ROOM = """
            ############
            #.@a......b#
            #<...W.....#
            ############""";
    private static final int CTRL_A = Key.control('A');

    @TempDir
    Path home;

    private final Scene scene = Scene.of(ROOM);

    private Player player() {
        return Player.in(home, scene).press(Key.ESCAPE);
    }

    @Test
    void anItemsPageSaysWhenTheSpeciesCannotUseIt() {
        for (String species : List.of("minotaur", "human")) {
            Scene fitting = Scene.of(ROOM, species, "fighter");
            char helmet = fitting.give("helmet");
            String page = Player.in(home, fitting)
                    .press(Key.ESCAPE)
                    .type("i" + helmet)
                    .words();
            assertThat(page.contains("A Minotaur cannot use this.")).isEqualTo(species.equals("minotaur"));
        }
    }

    private char give(String id, int count) {
        IntStream.range(1, count).forEach(unused -> scene.give(id));
        return scene.give(id);
    }

    private char inscribed(String id, String text) {
        char letter = scene.give(id);
        scene.submit(new Command.Inscribe(letter, text));
        return letter;
    }

    private List<String> lying(char mark) {
        return scene.view().floor().items(scene.at(mark)).stream()
                .map(ItemView::label)
                .toList();
    }

    private String wielded() {
        return scene.view().hero().offence().name();
    }

    private void lay(String id) {
        scene.play()
                .level()
                .items
                .add(scene.at('a'), Item.of(TestContent.CATALOGUE.items().get(id), 1));
    }

    @Test
    void lettersCountsAndGlyphsSelectWhatEnterDrops() {
        char haste = give("potion-of-haste", 12);
        char dagger = scene.give("dagger");
        scene.give("scroll-of-blinking");
        scene.give("scroll-of-teleportation");
        Player player = player().type("d10");
        assertThat(player.screen()).contains("10 of which?");
        assertThat(player.type("" + haste + dagger + dagger + "?").screen())
                .contains("# 10 of ! 12 potions of haste", "- ) a +0 dagger", "+ ? a scroll of blinking", "3 selected");
        assertThat(lying('@')).isEmpty();
        player.type("\n");
        assertThat(lying('@'))
                .containsExactly("a scroll of blinking", "a scroll of teleportation", "10 potions of haste");
        assertThat(scene.play().hero.pack.get(haste).count()).isEqualTo(2);
        player.type("lh");
        assertThat(lying('@')).hasSize(3);
    }

    @Test
    void aLoneEnterOrAnEscapeDropsNothing() {
        assertThat(player().type("d\n").screen()).contains("1 selected");
        player().type("d,").press(Key.ESCAPE);
        assertThat(scene.view().time()).isZero();
    }

    @Test
    void droppingStopsWhenAFoeComesIntoView() {
        Scene bend = Scene.of("######\n#@.+a#\n#<####\n######");
        List.of("dagger", "war-axe", "cloak", "helmet").forEach(bend::give);
        bend.monster('a', "goblin");
        assertThat(Player.in(home, bend).press(Key.ESCAPE).type("d,\n").words()).contains("You drop", "still to drop");
        assertThat(bend.view().hero().offence().name()).isEqualTo("falchion");
    }

    @Test
    void aGuardInTheMiddleOfADropIsAskedAboutAndTheRestGoOn() {
        String all = "d" + inscribed("dagger", "!d") + inscribed("war-axe", "!*") + scene.give("cloak") + "\n";
        Player player = player().type(all);
        assertThat(player.words()).contains("Really drop a +0 dagger {!d}?");
        assertThat(player.type("n").words()).contains("Really drop a +0 war axe {!*}?");
        player.type("y");
        assertThat(lying('@')).containsExactly("a +0 war axe {!*}", "a +0 cloak");
    }

    @ParameterizedTest
    @CsvSource({
        "potion-of-haste, !q, qz, quaff",
        "potion-of-haste, !*, izq, quaff",
        "potion-of-haste, keep !d, izd, drop",
        "scroll-of-teleportation, !r, rz, read",
        "scroll-of-teleportation, !r, izr, read",
        "dagger, !w, wz, wield",
        "dagger, !w, izw, wield",
        "dagger, !w, =izb', wield",
        "cloak, !W, Wz, wear",
        "cloak, !T, WzTz, take off",
        "cloak, !T, Wzizd, drop",
        "dagger, !w, wzyw-, put away",
        "dagger, !w, wzywa, put away",
        "ring-of-slaying, !P, Pz, put on",
        "ring-of-slaying, !R, PzRz, remove"
    })
    void aGuardAsksByEveryRoute(String id, String text, String keys, String verb) {
        scene.submit(new Command.Reletter(Lettered.ITEM, inscribed(id, text), 'z'));
        Player player = player().type(keys);
        long asked = scene.view().time();
        assertThat(player.words()).contains("Really " + verb + " a", "{" + text + "}?");
        player.type("n");
        assertThat(scene.view().time()).isEqualTo(asked);

        Scene willing = Scene.of(ROOM);
        willing.submit(new Command.Reletter(Lettered.ITEM, willing.give(id), 'z'));
        willing.submit(new Command.Inscribe('z', text));
        Player.in(home, willing).press(Key.ESCAPE).type(keys + "y");
        assertThat(willing.view().time()).isGreaterThan(asked);
    }

    @Test
    void aGuardOnAnotherActionAsksNothing() {
        player().type("q" + inscribed("potion-of-haste", "!d !r"));
        assertThat(scene.view().time()).isPositive();
    }

    @Test
    void aGuardAsksAboutTheRingChosenToComeOffAndAboutAnOffering() {
        char kept = inscribed("ring-of-slaying", "!R");
        scene.submit(new Command.Equip(kept));
        scene.submit(new Command.Equip(scene.give("ring-of-slaying")));
        char third = scene.give("ring-of-slaying");
        Encounter edda = scene.waiting('W', Corpse.named("Edda").xl(1).dead());
        scene.waitTurns(1);
        edda.wish = new WishProgress("offering");
        Player player = player().type("P" + third + kept);
        assertThat(player.words()).contains("Really remove a ring of slaying {!R}?");
        assertThat(player.type("nDa" + kept + "Y").words()).contains("Really give up a ring of slaying {!R}?");
        player.type("y");
        assertThat(edda.wish.state).isEqualTo(WishView.State.GRANTED);
    }

    @Test
    void aYesToAGuardIsAskedOnceAndAnswersNoOtherWarning() {
        scene.monster('a', "rat").ally = true;
        char wand = inscribed("wand-of-flame", "!v");
        Player player = player().type("V" + wand + "yl\n");
        assertThat(player.words()).contains("That would harm your rat");
        assertThat(player.type("y").words()).doesNotContain("y yes");
        assertThat(scene.view().time()).isPositive();
    }

    @Test
    void aRefusalAfterAGuardClosesTheQuestion() {
        Pack pack = scene.play().hero.pack;
        pack.replace('a', pack.get('a').withCurse(true).withInscription("!d"));
        assertThat(player().type("iady").words()).contains("will not let go").doesNotContain("y yes");
    }

    @Test
    void anInscriptionShowsInListsAndTheDumpButNotInBones() {
        Player player = player().type("{a{0} 漢 %s\n");
        assertThat(player.type("i").screen()).contains("falchion {{0} 漢 %s} (in hand)");
        assertThat(player.type("ai").press(Key.control('U')).type("\n").screen())
                .contains("a - a +0 falchion.");
        player.type("{aGrandmother's\n");
        assertThat(MorgueDump.lines(scene.view(), "1", "2026-01-01T00:00:00Z", null, false))
                .anyMatch(line -> line.endsWith("falchion (wielded) {Grandmother's}"));
        assertThat(String.valueOf(
                        scene.wizard("die").view().ending().orElseThrow().bones()))
                .contains("falchion")
                .doesNotContain("Grandmother");
    }

    @Test
    void anInscriptionIsCleanedAndBounded() {
        scene.submit(new Command.Inscribe('a', "\u001b[2J\n"));
        assertThat(scene.submit(new Command.Inscribe('a', "x".repeat(41))))
                .singleElement()
                .isInstanceOf(Report.Refusal.class);
        assertThat(scene.view().inventory().get(0).inscription()).isEqualTo("<1b>[2J<0a>");
        assertThat(player().type("{a" + "漢".repeat(50) + "\ni").screen()).contains("{" + "漢".repeat(20) + "}");
    }

    @Test
    void whatIsInscribedToBeFetchedComesBackAndJoinsItsStack() {
        scene.give("potion-of-haste");
        char haste = inscribed("potion-of-haste", "=g");
        Player player = player().type(
                        "d1" + haste + inscribed("dagger", "=g") + scene.give("war-axe") + "\n{" + haste + "!q\nlh");
        assertThat(lying('@')).containsExactly("a +0 war axe");
        assertThat(player.type("i").screen()).contains("2 potions of haste {!q =g}");
    }

    @Test
    void anItemChangesLettersWithTheHolderAndTheWeaponsInAAndBSwap() {
        char dagger = scene.give("dagger");
        Player player = player();
        assertThat(player.type("'").words()).contains("You have no other weapon under a or b.");
        String worn = scene.view().inventory().get(1).name();
        assertThat(player.type("=i" + dagger + "b").words()).contains("b - a +0 dagger.", dagger + " - " + worn);
        assertThat(scene.play().hero.pack.isEquipped(dagger)).isTrue();
        player.type("'");
        assertThat(wielded()).isEqualTo("dagger");
        player.type("'");
        assertThat(wielded()).isEqualTo("falchion");
        assertThat(player.type("ia=Qi").screen()).contains("Q ) a +0 falchion (in hand)");
    }

    @Test
    void spellsAndAbilitiesKeepTheLettersThatTheyAreGiven() {
        assertThat(player().type("=s").screen()).contains("You have no spell");
        List<Spell> spells = TestContent.CATALOGUE.spells().all().subList(0, 3);
        spells.forEach(spell -> scene.wizard("learn " + spell.id()));
        Player player = player().type("=sac" + "=sbX" + "IafY" + "z");
        assertThat(player.screen())
                .contains("c " + spells.get(0).name(), "X " + spells.get(1).name());
        assertThat(player.press(Key.ESCAPE).type("=aaRa").screen()).contains("R Second Wind");
    }

    @Test
    void pickUpIsSwitchedOffAndOn() {
        lay("potion-of-haste");
        Player player = player();
        assertThat(player.press(CTRL_A).screen()).contains("Automatic pick-up is now off.");
        player.type("lho");
        assertThat(lying('a')).hasSize(1);
        assertThat(player.press(CTRL_A).screen()).contains("Automatic pick-up is now on.");
        player.type("o");
        assertThat(lying('a')).isEmpty();
    }

    @Test
    void aKnownKindOrTheUnknownOnesAreLeftLying() {
        scene.give("ring-of-slaying");
        List.of("ring-of-slaying", "potion-of-haste", "ring-of-wizardry").forEach(this::lay);
        Player player = player();
        assertThat(player.type("\\ab").screen()).contains("a - * ring of slaying", "b - * unknown rings");
        player.press(Key.ESCAPE).type("o");
        assertThat(lying('a')).hasSize(2);
        player.type("\\b").press(Key.ESCAPE).type("o");
        assertThat(lying('a')).containsExactly("a ring of slaying");
        assertThat(scene.submit(new Command.WantKind("potion-of-oak", false)))
                .singleElement()
                .isInstanceOf(Report.Refusal.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dagger        | !a | a | l             | attack with
            dagger        | !a | a | {Tab}         | attack with
            dagger        | !a | a | 05l           | attack with
            dagger        | !a | c | ab{Enter}     | attack with
            spear         | !a | a | f{Enter}      | attack with
            shortbow      | !a | c | f{Enter}      | fire
            shortbow      | !f | c | f{Enter}      | fire
            shortbow      | !f | c | p             | fire
            shortbow      | !f | c | {Tab}         | fire
            wand-of-flame | !f | c | Qap           | evoke
            dagger        | !* | a | l             |
            shortbow      | !* | c | p             |
            shortbow      | !f | a | l             |
            dagger        | !a | c | l             |
            """)
    void anAttackIsGuardedByEveryRoute(String id, String text, char foe, String keys, @Nullable String verb) {
        Scene fight = Scene.of(ROOM.replace("@a..", "@a.c"));
        fight.wizard("xl 20");
        fight.play()
                .hero
                .bequests
                .add(new Inherited("first-to-the-table", "forlorn", "x", List.of("Osk"), null, null, null));
        fight.play().hero.changed();
        char letter = fight.give(id);
        fight.submit(new Command.Equip(letter));
        fight.submit(new Command.Inscribe(letter, text));
        RepeatKeysTest.dummy(fight, foe);
        long before = fight.view().time();
        Player player = Player.in(home, fight)
                .press(Key.ESCAPE)
                .type(keys.replace("{Tab}", "\t").replace("{Enter}", "\n"));
        if (verb != null) {
            assertThat(player.words()).contains("Really " + verb + " a", "{" + text + "}?");
            assertThat(fight.view().time()).isEqualTo(before);
            player.type("y");
        }
        assertThat(fight.view().time()).isGreaterThan(before);
    }

    @Test
    void aGuardDoesNotFindAnUnseenFoeForFree() {
        scene.submit(new Command.Inscribe('a', "!a"));
        scene.afflict(RepeatKeysTest.dummy(scene, 'a'), "unseen", 50);
        assertThat(player().type("l").words()).doesNotContain("Really");
        assertThat(scene.view().time()).isPositive();
    }
}
