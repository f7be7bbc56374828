package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import charnel.TestContent;
import charnel.bones.Departed;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.Terrain;
import charnel.content.creature.God;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Spell;
import charnel.engine.Scene;
import charnel.engine.world.Item;
import charnel.engine.world.Shop;
import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.protocol.ItemView;
import charnel.protocol.Report;
import charnel.protocol.Training;
import charnel.ui.display.Key;
import charnel.ui.screen.Row;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayKeysTest {
    private static final String ROOM = """
            ###########
            #.........#
            #.@a.b...c#
            #<........#
            ###########""";

    @TempDir
    Path home;

    private static List<String> carried(Scene scene) {
        return scene.view().inventory().stream().map(ItemView::name).toList();
    }

    @Test
    void arrowsLettersAndTheNumberPadAllMoveAndShiftRuns() {
        Scene scene = Scene.of(ROOM);
        Player player = Player.in(home, scene).press(Key.RIGHT, 'l', '6');
        assertThat(scene.hero().pos).isEqualTo(scene.at('b'));
        assertThat(player.type("L").screen()).contains("You can run no further");
        assertThat(scene.hero().pos).isEqualTo(scene.at('c'));
        assertThat(player.type("<").screen()).contains("You have reached a staircase up.", "< climb");
    }

    @Test
    void exploringAndRestingSayWhyTheyStop() {
        Scene scene = Scene.of(ROOM);
        assertThat(Player.in(home, scene).type("o").screen()).contains("You have explored the whole floor.");
        scene.hero().hp -= 2;
        assertThat(Player.in(home, scene).type("5").screen()).contains("You are fully rested.");
        scene.monster('b', "goblin");
        assertThat(Player.in(home, scene).type("o").screen()).contains("Not with a goblin in view.");
    }

    @Test
    void fightNearestClosesInButRefusesAtHalfHealth() {
        Scene scene = Scene.of(ROOM);
        scene.monster('c', "goblin");
        Player.in(home, scene).press(Key.TAB);
        assertThat(scene.hero().pos).isEqualTo(scene.at('a'));
        scene.hero().hp = scene.view().hero().maxHp() / 2;
        assertThat(Player.in(home, scene).press(Key.TAB).screen()).contains("too badly hurt");
    }

    @Test
    void agreeingToRobAGraveDigsOnUntilItsOwnerRises() {
        Scene scene = Scene.of(ROOM);
        scene.grave('a', Departed.fresh(Corpse.named("Edda").bones()));
        Player player = Player.in(home, scene).type("lD");
        assertThat(player.screen()).contains("Rob this grave?");
        assertThat(player.type("y").screen()).contains("W Edda's ghost");
    }

    @Test
    void itemsAreUsedDroppedAndPickedUpFromAPile() {
        Scene scene = Scene.of(ROOM);
        char potion = scene.give("potion-of-curing");
        char axe = scene.give("war-axe");
        char dagger = scene.give("dagger");
        Player player = Player.in(home, scene).type("w" + axe + "i" + potion + "q");
        assertThat(scene.view().hero().offence().name()).contains("war axe");
        assertThat(player.type("w-d" + axe + dagger + "\ng").screen()).contains("Pick up what?", "war axe", "dagger");
        player.type(",");
        assertThat(carried(scene)).anyMatch(name -> name.contains("dagger")).anyMatch(name -> name.contains("war axe"));
        assertThat(player.type("P").screen()).contains("You have nothing to put on.");
    }

    @Test
    void spellsAreForgottenAndMemorisedAndSkillsSteered() {
        Scene scene = Scene.of(ROOM, "human", "conjurer");
        int known = scene.view().spells().size();
        Player player = Player.in(home, scene).type("IafY");
        assertThat(scene.view().spells()).hasSize(known - 1);
        int index = scene.view().library().stream()
                .map(spell -> spell.obstacle() == null)
                .toList()
                .indexOf(true);
        player.press('M', Row.letter(index));
        assertThat(scene.view().spells()).hasSize(known);
        assertThat(player.type("ma").screen()).contains("a * Fighting", "Invocations");
        assertThat(scene.view().skills().get(0).training()).isEqualTo(Training.FOCUSED);
    }

    @Test
    void aFloodOfMessagesWaitsToBeReadAndTakesNoOtherKey() {
        Scene scene = Scene.of(ROOM);
        IntStream.range(0, 30)
                .forEach(number -> scene.play()
                        .log
                        .say(Report.Tone.PLAIN, "This is message " + number + ", which fills most of a row."));
        Player player = Player.in(home, scene).type("l");
        assertThat(scene.hero().pos).isEqualTo(scene.at('@'));
        StringBuilder read = new StringBuilder(player.screen());
        while (player.screen().contains("Space reads on")) {
            read.append(player.type(" ").screen());
        }
        IntStream.range(0, 30).forEach(number -> assertThat(read).contains("message " + number + ","));
    }

    @Test
    void travelCrossesFloors() {
        try (Player player = Player.asWizard(home, "Ash", "fighter", 1)) {
            player.wizard("xl 27", "reveal");
            for (int tries = 0; tries < 200 && !player.screen().contains("Dungeon:2"); tries++) {
                player.press(Key.ESCAPE, Key.TAB, Key.ESCAPE, 'G', '>', Key.ESCAPE);
            }
            assertThat(player.screen()).contains("Dungeon:2");
        }
    }

    @Test
    void withTwoDoorsClosingAsksWhich() {
        Scene scene = Scene.of("""
                #######
                #.'@'.#
                #######""");
        Player player = Player.in(home, scene).type("C");
        assertThat(player.screen()).contains("which direction?");
        assertThat(player.type("l").screen()).contains("'@+");
    }

    @Test
    void aGodIsJoinedAtAnAltar() {
        Scene scene = Scene.of(ROOM);
        God god = TestContent.CATALOGUE.gods().all().get(0);
        scene.play().level().ground.set(scene.at('a'), Terrain.ALTAR);
        scene.play().level().subjects.put(scene.at('a'), god.id());
        Player player = Player.in(home, scene).type("l");
        assertThat(player.screen()).contains("> pray");
        assertThat(player.type(">J").press(Key.ESCAPE).type("^").screen()).contains(god.name(), "Piety");
    }

    @Test
    void aShopSellsWhatCanBeAfforded() {
        Scene scene = Scene.of(ROOM);
        scene.play().level().ground.set(scene.at('a'), Terrain.SHOP);
        Item dagger = Item.of(TestContent.CATALOGUE.items().get("dagger"), 1);
        scene.play().level().shops.put(scene.at('a'), new Shop("Odd's stall", 100, new ArrayList<>(List.of(dagger))));
        scene.play().hero.gold = 5000;
        Player player = Player.in(home, scene).type("l>");
        assertThat(player.screen()).contains("Odd's stall: you have 5000 gold", "dagger");
        player.type("ay");
        assertThat(carried(scene)).anyMatch(name -> name.contains("dagger"));
    }

    @Test
    void anExclusionSetOnTheLevelMapKeepsTravelOut() {
        Scene scene = Scene.of("""
                #######
                #@..a<#
                #######""");
        Player player = Player.in(home, scene).type("Xllee").press(Key.ESCAPE).type("<");
        assertThat(player.screen()).contains("@.X", "exclusion");
        player.type("Xlle<\n");
        assertThat(scene.hero().pos).isEqualTo(scene.at('a').plus(Direction.EAST));
    }

    @Test
    void aGameInAWindowSavesItselfInAPause() {
        try (Player player = Player.asWizard(home, "Ash", "fighter", 7)) {
            player.display().beAWindow();
            assertThat(player.type(".").waitMillis(900).starter().saves()).isEmpty();
            player.waitMillis(100);
            assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
                while (player.starter().saves().isEmpty()) {
                    Thread.sleep(10);
                }
            });
        }
    }

    @Test
    void anExclusionIsSavedWithTheGame() {
        try (Player player = Player.asWizard(home, "Ash", "fighter", 7)) {
            assertThat(player.type("Xlee").press(Key.ESCAPE).screen()).contains("@X");
            assertThat(player.type("S").hasLeft()).isTrue();
        }
        try (Player player = Player.atTitle(home)) {
            assertThat(player.type("c").screen()).contains("@X");
        }
    }

    @Test
    void thePagesAboutTheGameOpen() {
        try (Player player = Player.asWizard(home, "Ash", "fighter", 1)) {
            assertThat(player.wizard("reveal").type("G").screen())
                    .contains("you are here", "Dungeon:2", "not yet visited");
            assertThat(player.press(Key.ESCAPE, Key.control('O')).screen()).contains("Dungeon: 1 of");
            assertThat(player.press(Key.ESCAPE, '%').screen()).contains("Human Fighter", "Str ", "Fire", "Equipment");
            assertThat(player.press(Key.ESCAPE, '\\').screen()).contains("Not yet known");
            assertThat(player.press(Key.ESCAPE, '#', Key.ESCAPE, Key.control('P'))
                            .screen())
                    .contains("Hint: you are the @", "The game so far is written to");
        }
    }

    @Test
    void everyMonsterItemAndSpellHasAPageThatFits() {
        Catalogue catalogue = TestContent.CATALOGUE;
        for (MonsterKind kind : catalogue.monsters().all()) {
            Scene scene = Scene.of(ROOM);
            scene.afflict(scene.monster('a', kind.id()), "paralysed", 5);
            Player player = Player.in(home, scene).type("xv");
            assertThat(player.screen()).contains(scene.view().monsters().isEmpty() ? "What is here" : kind.name());
        }
        for (ItemKind kind : catalogue.items().all()) {
            if (kind.category().isEquipment() || kind.power() != null) {
                Scene scene = Scene.of(ROOM);
                char letter = scene.give(kind.id());
                assertThat(Player.in(home, scene).type("i" + letter).screen()).contains("d drop");
            }
        }
        Scene scholar = Scene.of(ROOM);
        catalogue.spells().all().forEach(spell -> scholar.wizard("learn " + spell.id()));
        Player player = Player.in(home, scholar).press(Key.ESCAPE, 'z');
        for (Spell spell : catalogue.spells().all()) {
            assertThat(player.words()).contains(spell.description());
            player.press(Key.DOWN);
        }
    }

    @Test
    void aHeldHeroIsToldToWaitAndTravelWaitsByItself() {
        Scene scene = Scene.of(ROOM);
        scene.afflict(scene.hero(), "entangled", 4);
        Player player = Player.in(home, scene);
        assertThat(player.type("l").words()).contains("Press . to wait it out.");
        player.type("<<");
        assertThat(scene.view().hero().statuses()).isEmpty();
    }

    @Test
    void aStopThatTheNewsExplainsIsNotExplainedAgain() {
        Scene scene = Scene.of(ROOM);
        scene.afflict(scene.hero(), "bleeding", 5);
        scene.hero().hp /= 2;
        assertThat(Player.in(home, scene).type("5").words())
                .containsOnlyOnce("damage")
                .doesNotContain("You stop", "(x2)");
    }

    @Test
    void noSpellIsCutShortInTheMenu() {
        for (Spell spell : TestContent.CATALOGUE.spells().all()) {
            Scene scene = Scene.of(ROOM).wizard("learn " + spell.id());
            scene.play().hero.mp = 0;
            assertThat(Player.in(home, scene).type("z").screen().lines().filter(row -> row.startsWith(" > a")))
                    .singleElement()
                    .asString()
                    .contains(spell.name(), " MP", "%")
                    .doesNotContain("...");
        }
    }
}
