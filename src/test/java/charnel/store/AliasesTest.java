package charnel.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.bones.Bones;
import charnel.cli.shell.Lookup;
import charnel.content.Alias;
import charnel.content.Catalogue;
import charnel.content.basic.Terrain;
import charnel.engine.Invariants;
import charnel.ghost.GhostFactory;
import charnel.ghost.SpellRoll;
import charnel.grid.Pos;
import charnel.protocol.Session;
import charnel.store.bones.BonesFile;
import charnel.store.bones.Strangers;
import charnel.store.disk.Home;
import charnel.store.json.Document;
import charnel.store.json.Encoder;
import charnel.store.json.Json;
import charnel.store.save.Save;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What stored files name can be renamed and retired. */
class AliasesTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(strings = {"early", "late"})
    void aSaveKeepsNoFormerIdAndLosesNothingToARenaming(String name) {
        Catalogue renamed = LaterContent.RENAMED.catalogue(root);
        Save.Opened opened = ReleaseOne.open(ReleaseOne.tree(ReleaseOne.save(name)), renamed);
        ObjectNode world = (ObjectNode) Encoder.STORED.write(opened.save().world());
        // Names, prose and the letters of the pack can look like ids.
        world.withObject("/journal").remove("kills");
        world.findParents("diedAt").forEach(bones -> ((ObjectNode) bones).remove("level"));
        String text = world.toString().replaceAll("\"(rolledAs|name|blame|source)\":\"[^\"]*\"|\"D\":", "");

        assertThat(renamed.aliases().stream()
                        .flatMap(alias -> Pattern.compile('"' + alias.was() + "(:\\d+)?\".{0,40}")
                                .matcher(text)
                                .results())
                        .map(MatchResult::group))
                .isEmpty();
        assertThat(opened.lost()).isEmpty();
    }

    @Test
    void aGhostKeepsItsRollsWhenASpellIsRenamed() {
        Catalogue renamed = LaterContent.RENAMED.catalogue(root);
        Catalogue before = LaterContent.UNCHANGED.catalogue(root);
        for (int seed = 0; seed < 10; seed++) {
            ObjectNode tree = (ObjectNode) new Document("bones", Samples.resource("by-hand.json")).tree();
            tree.put("seed", seed)
                    .withObject("/hero")
                    .set("spells", DataFolder.json("[{'id': 'magic-dart', 'failure': 15}]"));
            Bones old = new BonesFile(before).read(new Document("old", Json.compact(tree)));
            Bones now = new BonesFile(renamed).read(new Document("old", Json.compact(tree)));
            Bones again = new BonesFile(renamed).read(new Document("rewritten", BonesFile.bytes(now)));
            SpellRoll roll = new GhostFactory(before)
                    .build(old, false)
                    .working()
                    .spells()
                    .get(0);

            assertThat(new GhostFactory(renamed).build(again, false).working().spells())
                    .singleElement()
                    .matches(kept -> kept.spell().equals("mote")
                            && kept.roll() == roll.roll()
                            && kept.verdict() == roll.verdict());
        }
    }

    @Test
    void whatAGameCanDoWithoutIsDroppedAndThePlayerIsTold() {
        ObjectNode save = ReleaseOne.tree(ReleaseOne.save("early"));
        ObjectNode floor = save.withObject("/world/levels/D:3");
        floor.withObject("/corpses").put("1,1", "dodo");
        floor.withObject("/clouds").set("1,1", DataFolder.json("{'cloud': 'smog', 'turns': 5}"));
        floor.withObject("/subjects").put("1,1", "oubliette");
        floor.withArray("ground")
                .set(1, "#^" + floor.get("ground").get(1).asText().substring(2));
        floor.withObject("/items/piles").set("1,1", DataFolder.json("[{'kind': 'lajatang', 'count': 1}]"));
        floor.withArray("monsters")
                .add(DataFolder.json("{'kind': 'jabberwock', 'pos': {'x': 1, 'y': 1}, 'hp': 9, 'id': 999}"));
        save.withObject("/world/atlas/uniques").put("sigmund", "D:9");
        save.withObject("/world/hero/body/statuses").set("giddy", DataFolder.json("{'turns': 5, 'blame': ''}"));
        save.withArray("/world/hero/discoveries").add("lajatang");

        try (Session session =
                ReleaseOne.resume(save, new Store(Home.at(root), LaterContent.UNCHANGED.catalogue(root)))) {
            assertThat(session.takeNotices())
                    .first()
                    .asString()
                    .endsWith(": dodo, giddy, jabberwock, lajatang, oubliette, smog.");
            assertThat(Games.state(session))
                    .doesNotContain("dodo", "smog", "oubliette", "lajatang", "jabberwock", "sigmund", "giddy");
            assertThat(Games.world(session).level().ground.at(new Pos(1, 1))).isEqualTo(Terrain.FLOOR);
        }
    }

    @Test
    void whatTheHeroWearsIsDroppedOnlyIfItIsRetired() {
        ObjectNode save = ReleaseOne.tree(ReleaseOne.save("late"));
        String letter = save.at("/world/hero/pack/equipped").fieldNames().next();
        save.withObject("/world/hero/pack/items/" + letter).put("kind", "lajatang");
        Catalogue retired = Games.with("aliases", List.of(new Alias(Alias.Sort.ITEM, "lajatang", null, true)));

        assertThatThrownBy(() -> ReleaseOne.open(save, Games.CATALOGUE)).hasMessageContaining("no item \"lajatang\"");
        assertThat(ReleaseOne.open(save, retired).save().world().hero.pack.letters())
                .isNotEmpty()
                .doesNotContain(letter.charAt(0));
    }

    @Test
    void aNewPotionIsDisguisedAndATunedHeroIsWithinTheirLimits() {
        ObjectNode save = ReleaseOne.tree(ReleaseOne.save("early"));
        save.withObject("/world/hero").put("mp", 900).withObject("/body").put("hp", 900);

        try (Session session =
                ReleaseOne.resume(save, new Store(Home.at(root.resolve("home")), LaterContent.ADDED.catalogue(root)))) {
            assertThat(Games.world(session).looks).containsKey("potion-of-mending");
            assertThat(Games.world(session).looks.values()).doesNotHaveDuplicates();
            assertThat(Games.world(session).hero.body.hp)
                    .isEqualTo(session.view().hero().maxHp());
            Invariants.check(((StoreSession) session).engine);
        }
    }

    @Test
    void optionsAndStrangersGoByFormerIds() {
        Catalogue renamed = LaterContent.RENAMED.catalogue(root);

        assertThat(Lookup.id("--species", "Minotaur", Alias.Sort.SPECIES, renamed))
                .isEqualTo("bullman");
        assertThat(Lookup.place("lair-2", renamed)).hasToString("Den:2");
        assertThat(Lookup.places("gehenna", renamed))
                .isEqualTo(renamed.branches().get("Furnace").places());
        assertThat(new Strangers(renamed, null).ids("Den-2"))
                .isNotEmpty()
                .isEqualTo(new Strangers(Games.CATALOGUE, null).ids("Lair-2"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'sort': 'monster', 'was': 'rat', 'retired': true}                    | was: is the id of a present monster
            {'sort': 'monster', 'was': 'dodo', 'now': 'moa'}                      | now: no monster has the id "moa"
            {'sort': 'monster', 'was': 'dodo'}                                    | now: is needed, unless it is retired
            {'sort': 'god', 'was': 'zin', 'retired': true}                        | now: is needed, since a game cannot
            {'sort': 'item', 'was': 'tin-key', 'now': 'rime-key', 'retired': true} | now: is a key or a unique
            {'sort': 'floor', 'was': 'D:5', 'retired': true}                      | was: is a present floor
            {'sort': 'floor', 'was': 'Zot:5', 'retired': true}                    | now: is needed, since its branch is unknown
            {'sort': 'floor', 'was': 'D:13', 'now': 'D:14', 'retired': true}      | now: is no floor of this game
            """)
    void aWrongAliasIsReported(String alias, String problem) {
        DataFolder data = new DataFolder();
        ((ArrayNode) data.file("aliases")).add(DataFolder.json(alias));

        assertThatThrownBy(() -> ContentReader.from(data.write(root))).hasMessageContainingAll("aliases.json", problem);
    }
}
