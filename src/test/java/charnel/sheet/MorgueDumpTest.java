package charnel.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.Inherited;
import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Terrain;
import charnel.content.dead.Bequest;
import charnel.content.dead.RuleSet;
import charnel.engine.Engine;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.ghost.Corpse;
import charnel.protocol.Command;
import charnel.protocol.Dossier;
import charnel.protocol.Ending;
import charnel.protocol.Setup;
import charnel.store.Store;
import charnel.store.disk.Home;
import charnel.text.Wrap;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MorgueDumpTest {
    private static final String NOW = "2026-03-04T05:06:07Z";
    private static final long SEED = 9_007_199_254_740_993L;

    @TempDir
    Path home;

    private Engine game(String name, String... wizardLines) {
        Setup setup = new Setup(name, "human", "conjurer", SEED, "ann", RuleSet.DEFAULT, false, null, true, false);
        Engine game =
                Engine.start(TestContent.CATALOGUE, setup, new Store(Home.at(home), TestContent.CATALOGUE).source());
        for (String line : wizardLines) {
            game.submit(new Command.Wizard(line));
        }
        return game;
    }

    private static List<String> dump(Engine game) {
        Bones bones = game.view()
                .ending()
                .map(Ending::bones)
                .map(left -> left.stamped("0badf00d", NOW, "morgue.txt"))
                .orElse(null);
        return MorgueDump.lines(game.view(), "1.2.3", NOW, bones, false);
    }

    @Test
    void aDeathIsToldInCrawlsOrderAndEndsWithItsGhost() {
        Engine game = game("Oda", "xl 9", "goto D:5", "die");
        List<String> lines = dump(game);
        assertThat(lines.get(0)).isEqualTo("Charnel 1.2.3 character dump, seed " + SEED);
        assertThat(lines.get(2))
                .startsWith(game.view().chronicle().score() + " Oda the ")
                .contains("Human Conjurer (XL 9");
        assertThat(lines.stream()
                        .filter(line -> line.matches("-- [A-Z].* -+"))
                        .map(line -> line.replace("-", "").strip()))
                .containsExactly(
                        "Stats and resistances",
                        "Inventory",
                        "Skills",
                        "Spells",
                        "Places",
                        "Last messages",
                        "Final map",
                        "Kills",
                        "Notes",
                        "Ghosts met",
                        "The ghost left behind");
        String spell = game.view().spells().get(0).talent().name();
        assertThat(String.join("\n", lines))
                .contains("on D:5", "Unscored", "Oda's ghost, a novice", "bones 0badf00d", "@ Oda")
                .containsPattern(
                        spell + " +\\d+ +\\d+ +" + game.view().spells().get(0).failure() + "%");
    }

    @Test
    void anEndingWithoutBonesSaysWhy() {
        Engine game = game("Oda", "die");
        assertThat(String.join(" ", dump(game)).replaceAll(" +", " "))
                .endsWith(game.view().ending().orElseThrow().bonesReason());
    }

    @Test
    void inMidGameItShowsNeitherTheSeedNorWhatIsUnknown() {
        Engine game = game("Oda");
        ItemKind potion = TestContent.CATALOGUE.items().all().stream()
                .filter(kind -> kind.category() == ItemCategory.POTION
                        && !game.view().discoveries().containsKey(kind.id()))
                .findFirst()
                .orElseThrow();
        game.world().level().items.set(game.world().hero.body.pos, List.of(Item.of(potion, 1)));
        game.submit(new Command.Wait());
        game.submit(new Command.PickUp(0));
        List<String> before = dump(game);
        assertThat(String.join("\n", before))
                .contains("Still alive", game.world().looks.get(potion.id()))
                .doesNotContain(potion.name(), Long.toString(SEED));

        Level level = game.world().level();
        level.ground.find(Terrain::isGround).stream()
                .filter(pos -> game.view().floor().terrain(pos) == Terrain.UNSEEN)
                .forEach(pos -> level.items.add(pos, Item.of(potion, 1)));
        assertThat(dump(game)).isEqualTo(before);

        game.submit(new Command.Wizard("die"));
        assertThat(String.join("\n", dump(game))).contains(potion.name());
    }

    @Test
    void listsEachBequestWithItsBurdenAndItsLine() {
        Engine game = game("Oda");
        Bequest gift = TestContent.CATALOGUE.bequests().all().get(0);
        game.world()
                .hero
                .bequests
                .add(new Inherited(gift.id(), "moaning", "b0", List.of("Ash", "Bo"), null, null, null));
        game.submit(new Command.Wait());
        assertThat(String.join("\n", dump(game)))
                .containsSubsequence(
                        "-- Bequests",
                        gift.name(),
                        TestContent.CATALOGUE.burdens().get("moaning").name(),
                        "from Ash to Bo");
    }

    @ParameterizedTest
    @CsvSource({"all, true", "crawl, false", "hack, false"})
    void theGhostIsAPersonOnlyWhereTheRulesSaySo(String rules, boolean person) {
        Bones bones = Corpse.named("Oda").bones();
        Setup setup = new Setup("Oda", "human", "fighter", SEED, "ann", rules, true, null, true, false);
        Engine game =
                Engine.start(TestContent.CATALOGUE, setup, new Store(Home.at(home), TestContent.CATALOGUE).source());
        game.submit(new Command.Wizard("die"));

        String dump = String.join("\n", MorgueDump.lines(game.view(), "1.2.3", NOW, bones, false));
        assertThat(List.of("In a fight", "Oda wishes", "Burden", "and you never got there"))
                .allMatch(words -> dump.contains(words) == person);
        assertThat(new GhostSheet(Dossier.of(Departed.fresh(bones)), game.view())
                        .foretaste()
                        .isEmpty())
                .isNotEqualTo(person);
    }

    @Test
    void aLateGameWithAWideNameStaysWithinThePage() {
        Engine game = game(
                "幽霊".repeat(40), "xl 27", "goto Temple", "reveal", "goto Orc:1", "reveal", "goto Gehenna:2", "reveal");
        TestContent.CATALOGUE.spells().all().forEach(spell -> game.submit(new Command.Wizard("learn " + spell.id())));
        game.submit(new Command.Wizard("die"));
        assertThat(dump(game))
                .hasSizeGreaterThan(100)
                .allMatch(line -> Wrap.columns(line) <= PlainPage.WIDTH && line.equals(line.stripTrailing()));
    }
}
