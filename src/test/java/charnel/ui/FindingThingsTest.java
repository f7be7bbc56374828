package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Awaited;
import charnel.bones.Departed;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.Shop;
import charnel.ghost.Corpse;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.ItemView;
import charnel.protocol.Report;
import charnel.protocol.Waypoint;
import charnel.sheet.describe.Reference;
import charnel.ui.display.Key;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindingThingsTest {
    private static final String ROOM = """
            ###########
            #.........#
            #.@a.b...c#
            #<........#
            ###########""";

    @TempDir
    Path home;

    private static Item item(String kind) {
        return Item.of(TestContent.CATALOGUE.items().get(kind), 1);
    }

    private static Player search(Player player, String words) {
        return player.press(Key.ESCAPE, Key.control('F')).type(words + "\n");
    }

    private static Scene shop(int gold) {
        Scene scene = Scene.of(ROOM);
        scene.play().level().ground.set(scene.at('a'), Terrain.SHOP);
        scene.play()
                .level()
                .shops
                .put(
                        scene.at('a'),
                        new Shop("Odd's stall", 100, List.of(item("dagger"), item("war-axe"), item("plate-armour"))));
        scene.play().hero.gold = gold;
        return scene;
    }

    @Test
    void aSearchListsTheNearestFirstAndTravels() {
        Scene scene = Scene.of(ROOM);
        scene.play().level().items.add(scene.at('c'), item("war-axe"));
        scene.play().level().items.add(scene.at('b'), item("dagger"));
        Player player = Player.in(home, scene);
        assertThat(search(player, "").words()).contains("no earlier search");
        assertThat(search(player, "Weapon").words())
                .containsSubsequence("2 matches", "a D:5 ) a dagger", "b D:5 ) a war axe");
        assertThat(search(player, "axe dagger").words()).contains("Nothing that you have seen matches");
        assertThat(search(player, ".").words()).contains("3 matches", "staircase up");
        assertThat(search(player, "axes weapon").type("?").words()).contains("Base damage");
        search(player.press(Key.ESCAPE), "").type("a");
        assertThat(scene.hero().pos).isEqualTo(scene.at('c'));
    }

    @Test
    void aSearchIsTheSameWhateverIsHidden() {
        assertThat(searched(false)).isEqualTo(searched(true)).contains("murky potion", "a dagger", "Odd's stall");
    }

    private String searched(boolean otherwise) {
        Scene scene = Scene.of("""
                #########
                #@.ab.#c#
                #########""");
        Level level = scene.play().level();
        String potion = otherwise ? "potion-of-haste" : "potion-of-invisibility";
        scene.play().world.looks.put(potion, "murky potion");
        level.items.add(scene.at('b'), item(potion));
        level.items.add(scene.at('b'), item("dagger").withCurse(otherwise).withPlus(otherwise ? -1 : 2));
        level.items.add(scene.at('c'), item(otherwise ? "war-axe" : "plate-armour"));
        level.ground.set(scene.at('a'), Terrain.SHOP);
        level.shops.put(scene.at('a'), new Shop("Odd's stall", 100, otherwise ? List.of() : List.of(item("war-axe"))));
        Player player = Player.in(home, scene);
        return Stream.of("..", "potion", "haste", "cursed", "dagger", "axe", "shop")
                .map(words -> search(player, words).screen())
                .collect(Collectors.joining());
    }

    @Test
    void aSearchFindsTheDeadAndTheAwaited() {
        Scene scene = Scene.of(ROOM);
        scene.grave('b', Departed.fresh(Corpse.named("Edda").bones()));
        scene.await(new Awaited(Departed.fresh(Corpse.named("Mira").bones()), "D:7", null));
        scene.waitTurns(1);
        Player player = Player.in(home, scene);
        assertThat(search(player, "dead").words())
                .containsSubsequence("D:5 | Edda's grave", "D:7 W Mira, who awaits you");
    }

    @Test
    void waypointsAreSetMovedAndDeleted() {
        Scene scene = Scene.of(ROOM);
        Player player = Player.in(home, scene)
                .press(Key.control('W'))
                .type("1lXll")
                .press(Key.control('W'))
                .type("2");
        assertThat(player.screen()).contains("1@.2", "waypoint 2");
        player.press(Key.ESCAPE).type("G2");
        assertThat(scene.hero().pos).isEqualTo(scene.at('b'));
        assertThat(player.press(Key.control('W')).type("1").words()).contains("Waypoint 1 is moved.");
        player.press(Key.control('W')).type("d2");
        assertThat(scene.view().floor().waypoints()).containsExactly(new Waypoint(1, scene.at('b')));
        assertThat(scene.submit(new Command.SetWaypoint(10, Scene.PLACE, scene.at('b'))))
                .hasOnlyElementsOfType(Report.Refusal.class);
        assertThat(scene.submit(new Command.SetWaypoint(1, Scene.PLACE, new Pos(-1, 99))))
                .hasOnlyElementsOfType(Report.Refusal.class);
    }

    @Test
    void aWaypointOutlastsASaveLeadsAcrossFloorsAndReplays() {
        try (Player player = Player.asWizard(home, "Ash", "fighter", 7)) {
            player.wizard("goto Temple", "reveal")
                    .press(Key.ESCAPE, Key.control('W'))
                    .type("3");
        }
        try (Player player = Player.asWizard(home, "Ash", "fighter", 7)) {
            player.wizard("xl 27").press(Key.ESCAPE).type("<<").press(Key.ESCAPE);
            assertThat(player.screen()).contains("-- Dungeon:");
            assertThat(search(player, "altar temple").words()).contains("a Temple _ altar of");
            assertThat(player.press(Key.ESCAPE).type("G3").screen()).contains("Temple", "You have reached");
            player.press(Key.ESCAPE, Key.control('Q')).type("Y");
        }
        Player.verifyReplay(home);
    }

    @Test
    void waresKeepTheirLettersAndTheirPlaceOnTheList() {
        Scene scene = shop(5000);
        Player player = Player.in(home, scene).type("l>ACay");
        assertThat(player.words())
                .containsPattern("b \\$\\d+ \\) a \\+0 war axe c \\$\\d+ \\[ a \\+0 suit of plate \\(on your list\\)");
        player.type("aAby").press(Key.ESCAPE);
        assertThat(scene.view().inventory())
                .extracting(ItemView::name)
                .contains("a +0 war axe")
                .doesNotContain("a +0 suit of plate");
        assertThat(player.type("$").words()).contains("suit of plate").doesNotContain("dagger", "war axe");
    }

    @Test
    void aPileKeepsItsLetters() {
        Scene scene = Scene.of(ROOM);
        Stream.of("dagger", "war-axe", "plate-armour")
                .forEach(kind -> scene.play().level().items.add(scene.at('@'), item(kind)));
        Player.in(home, scene).type("gab");
        assertThat(scene.view().floor().items(scene.at('@')))
                .extracting(ItemView::name)
                .containsExactly("a suit of plate");
    }

    @Test
    void theGraveyardKeepsItsLetters() {
        try (Player first = Player.asWizard(home, "Ann", "fighter", 7);
                Player second = Player.asWizard(home, "Bo", "fighter", 7)) {
            first.die();
            second.die();
        }
        assertThat(Player.atTitle(home).type("gadY").words())
                .contains("1 haunting")
                .containsPattern("> b (Ann|Bo) ");
    }

    @Test
    void theShoppingListAddsUpRemindsOnceAndLeadsBack() {
        Scene scene = shop(0);
        scene.play().level().items.add(scene.at('b'), item("gold").withCount(30));
        Player player = Player.in(home, scene);
        assertThat(player.type("$").words()).contains("shopping list is empty");
        assertThat(scene.submit(new Command.ListWare(Scene.PLACE, scene.at('a'), 0, true)))
                .hasOnlyElementsOfType(Report.Refusal.class);
        player.type("l>$c$").press(Key.ESCAPE).type("llll");
        assertThat(scene.view().chronicle().messages())
                .extracting(Report.Message::text)
                .containsOnlyOnce("You can now afford a +0 dagger, on D:5.");
        List<ItemView> wares = scene.view().floor().wares(scene.at('a'));
        assertThat(player.type("$").words())
                .contains((wares.get(0).price() + wares.get(2).price()) + " gold in all, and you have 30");
        assertThat(player.type("-").words())
                .contains(wares.get(2).price() + " gold in all", "b D:5 [ a +0 suit of plate");
        player.type("b");
        assertThat(scene.hero().pos).isEqualTo(scene.at('a'));
    }

    @Test
    void aNameIsLookedUpButALookIsNot() {
        Scene scene = Scene.of(ROOM);
        scene.play().world.looks.put("potion-of-haste", "murky potion");
        Player player = Player.in(home, scene);
        assertThat(player.type("?/Mgoblin\n").words()).containsSubsequence("a goblin monster", "goblin lookout");
        assertThat(player.type("a").words()).contains("Goblin (monster)", "hit dice", "Found: on D:1");
        assertThat(player.press(Key.ESCAPE, Key.ESCAPE).type("imurky\n").words())
                .contains("No name matches \"murky\"");
        assertThat(player.type("POTION haste\n").words())
                .contains("Potion of haste (item)")
                .doesNotContain("murky");
    }

    @Test
    void aMonsterIsLookedUpWithTheNumbersThatItFightsWith() {
        Scene scene = Scene.of(ROOM);
        Actor hydra = scene.monster('c', "hydra");
        Stats stats = scene.play().stats(hydra);
        assertThat(Player.in(home, scene).type("/mhydra\n").words())
                .contains(
                        "HP " + hydra.hp + ", AC " + stats.get(Stat.AC) + ", EV " + stats.get(Stat.EV),
                        "will " + stats.get(Stat.WILL) + ",")
                .containsOnlyOnce("Lair");
    }

    @Test
    void everythingCanBeLookedUp() {
        for (Reference.Topic topic : Reference.Topic.values()) {
            assertThat(new Reference(TestContent.CATALOGUE).find(List.of(topic), ""))
                    .isNotEmpty()
                    .allSatisfy(entry -> assertThat(entry.lines().get())
                            .as(entry.name())
                            .isNotEmpty()
                            .noneMatch(line -> line.contains("null")));
        }
    }

    @Test
    void theFindingKeysCanBeReboundAndMenuKeysWinInTheirLists() {
        Player player = Player.in(
                home,
                shop(0),
                "key.search = F1",
                "key.waypoint = F2",
                "key.shopping-list = F3",
                "key.look-up = F4",
                "key.menu-down = a -");
        assertThat(player.type("?").words())
                .contains("F1 search all seen", "F2 set a waypoint", "F3 shopping list", "F4 look up a name");
        player.type("\033l>BC\033");
        for (int usual : new int[] {Key.control('F'), Key.control('W'), '$', '/'}) {
            assertThat(player.press(usual).screen()).contains("? help");
        }
        assertThat(player.press(Key.function(1)).type(".\na").words()).contains("matches", "'a ", "> b");
        assertThat(player.press(Key.ESCAPE, Key.function(2)).words()).contains("Set which waypoint here?");
        assertThat(player.press(Key.ESCAPE, Key.function(3)).type("-").words())
                .contains("'- strike off", "war axe", "suit of plate", "> b");
        assertThat(player.press(Key.ESCAPE, Key.function(4)).words()).contains("Look up what?");
    }

    @Test
    void aLongPlaceStandsApartFromTheGhostWhoAwaitsThere() {
        Scene scene = Scene.of(ROOM);
        scene.await(new Awaited(Departed.fresh(Corpse.named("Mira").bones()), "Playhouse:1", null));
        assertThat(Player.in(home, scene).press(Key.control('O')).words()).contains("Playhouse:1 W Mira");
    }

    @Test
    void aShoppingListReplays() {
        try (Player player = Player.asWizard(home, "Ash", "fighter", 7)) {
            player.wizard("xl 27");
            for (int depth = 1; depth <= 12 && !player.words().contains("for \"shop\""); depth++) {
                search(player.wizard("goto D:" + depth, "reveal"), "shop");
            }
            for (int tries = 0; tries < 60 && !player.words().contains("Shopping list"); tries++) {
                search(player.wizard("heal").type("\t\t\t"), "shop").type("a");
                if (player.words().contains("> shop")) {
                    player.type(">AB").press(Key.ESCAPE).type("$");
                }
            }
            assertThat(player.type("-").words()).contains("Shopping list", "> b");
            player.press(Key.ESCAPE, Key.control('Q')).type("Y");
        }
        Player.verifyReplay(home);
    }
}
