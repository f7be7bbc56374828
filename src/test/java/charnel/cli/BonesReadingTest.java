package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BonesReadingTest extends ThreeDeaths {
    @Test
    void listsNewestFirstInAlignedColumns() {
        assertThat(desk.run("bones", "list").ok().out().lines())
                .containsExactly(
                        "Id        Name  Place  XL  Hero              Ghost       Died        Player",
                        "bbbb3333  幽霊  D:5    12  Minotaur Fighter  journeyman  2026-03-03  bob",
                        "aaaa2222  Oda   D:9    12  Minotaur Fighter  journeyman  2026-03-02  ann",
                        "aaaa1111  Oda   D:5    12  Minotaur Fighter  journeyman  2026-03-01  bob");
    }

    @Test
    void filtersTheList() {
        assertThat(desk.run("bones", "list", "--place", "d-5", "--json").each("id"))
                .containsExactly("bbbb3333", "aaaa1111");
        assertThat(desk.run("bones", "list", "--place", "dungeon", "--json").each("id"))
                .contains("bbbb3333", "aaaa1111");
        assertThat(desk.run("bones", "list", "--place", "Gehenna", "--json")
                        .ok()
                        .each("id"))
                .doesNotContain("aaaa1111");
        assertThat(desk.run("bones", "list", "--player", "ann", "--json").each("id"))
                .containsExactly("aaaa2222");
        assertThat(desk.run("bones", "list", "--graveyard", "--json").ok().each("id"))
                .isEmpty();
        assertThat(desk.run("bones", "list", "--place", "D:7").ok().out()).isEqualTo("No bones match.\n");
        assertThat(desk.run("bones", "list", "--place", "D:99").failure(2)).contains("D:99", "D:1 to D:12");
    }

    @Test
    void aListSkipsABadFileAndSaysSo() {
        Path bad = damagedBones();
        Desk.Result result = desk.run("bones", "list", "--json").ok();
        assertThat(result.each("id")).hasSize(3);
        assertThat(result.err()).containsOnlyOnce(bad.toString()).contains("hero.xl");
    }

    @Test
    void showsByPathIdPrefixOrName() {
        assertThat(desk.run("bones", "show", firstOda, "aaaa2222", "bb", "--json")
                        .ok()
                        .each("id"))
                .containsExactly("aaaa1111", "aaaa2222", "bbbb3333");
        assertThat(desk.run("bones", "show", "幽霊").ok().out())
                .startsWith("幽霊's ghost, a journeyman Moaning Spirit")
                .contains("10 * (25 + 12) / 25", "kept as Blink", "morgue-bbbb3333.txt");
    }

    @Test
    void reportsTheGhostInTheFixedShape() {
        JsonNode bones =
                desk.run("bones", "show", "aaaa1", "--json").ok().json().get(0);
        assertThat(bones.get("file").asText()).isEqualTo(firstOda.toString());
        assertThat(bones.get("ghost").toString().replace('"', '\''))
                .isEqualTo(
                        "{'adjective':'journeyman','hitDice':12,'maxHp':90,'ac':14,'ev':7,'speed':10,'damage':22,'brand':null,"
                                + "'resists':{'fire':0,'cold':1,'electricity':0},'seesInvisible':false,'spells':['blink'],'breath':null,'temperament':'moaning'}");
    }

    @Test
    void reportsABreathAsDiceAndAccuracy() {
        Object[] args = Stream.concat(
                        Stream.of("bones", "show", "--json"),
                        IntStream.range(0, 5)
                                .mapToObj(seed -> desk.write(
                                        "dragon" + seed + ".json",
                                        Desk.bones("dddd000" + seed, "Ssa", "D:5", 1)
                                                .replace("minotaur", "draconian")
                                                .replace("\"11\"", "\"" + seed + "\""))))
                .toArray();
        assertThat(desk.run(args).ok().json().findValues("ghost")).anySatisfy(ghost -> {
            assertThat(ghost.at("/breath/dice").asText()).isEqualTo("3d24");
            assertThat(ghost.at("/breath/accuracy").asInt()).isEqualTo(30);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"show", "delete --yes", "export out.zip", "duel"})
    void everyCommandRefusesNoMatchAndAnAmbiguousOne(String command) {
        List<String> before = desk.files();
        assertThat(desk.run(words(command, "Nobody")).failure(1)).contains("Nobody");
        assertThat(desk.run(words(command, "Oda")).failure(1)).contains("aaaa1111", "aaaa2222");
        assertThat(desk.run(words(command, "aaaa")).failure(1)).contains("aaaa1111", "aaaa2222");
        assertThat(desk.files()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"show", "restore", "export out.zip", "import", "duel"})
    void everyCommandNamesTheFieldOfABadFile(String command) {
        Path bad = damagedBones();
        List<String> before = desk.files();
        assertThat(desk.run(words(command, bad.toString())).failure(1)).contains(bad.toString(), "hero.xl");
        assertThat(desk.files()).isEqualTo(before);
    }

    @Test
    void showGivesTheMannerTheWishTheBequestsAndTheRenown() {
        JsonNode detail = desk.run("bones", "show", "aaaa1111", "--json")
                .ok()
                .json()
                .get(0)
                .get("detail");
        assertThat(detail.get("manner").toString())
                .matches("\\{\"style\":\"brawler\",\"moves\":\\[.*\"overhead-blow\".*],\"regrets\":\\[]}");
        assertThat(detail.get("wish").fieldNames()).toIterable().containsExactly("kind", "text");
        assertThat(detail.get("bequests")).hasSize(3).allSatisfy(bequest -> {
            assertThat(bequest.fieldNames()).toIterable().containsExactly("id", "kind", "burden");
            assertThat(bequest.get("burden").asText()).isEqualTo("moaning");
        });
        assertThat(detail.get("renown").toString()).isEqualTo("{\"title\":null,\"victims\":[]}");
        assertThat(desk.run("bones", "show", "aaaa1111").ok().out())
                .contains(
                        "Overhead Blow",
                        "Oda wishes " + detail.get("wish").get("text").asText(),
                        "Burden");
    }

    @Test
    void showNamesCompanions() {
        desk.write(
                "saves/bones/D-5/ash-cccc4444.json",
                Desk.bones("cccc4444", "Ash", "D:5", 4)
                        .replace("\"nature\"", "\"companions\": [\"aaaa1111\", \"99999999\"], \"nature\""));
        assertThat(desk.run("bones", "show", "Ash").ok().out())
                .contains("Companions  Oda (aaaa1111) and one whose bones are not at hand");
    }

    @Test
    void aWinnersSheetTellsTheKeeperInPlaceOfAWish() {
        desk.write(
                "saves/bones/Charnel/ash-cccc4444.json",
                Desk.bones("cccc4444", "Ash", "Charnel", 4)
                        .replace("\"nature\"", "\"won\": true, \"nature\"")
                        .replace("\"ac\": 14", "\"ac\": 99"));
        int office = desk.store().strangers().keeper().hero().maxHp();
        assertThat(desk.run("bones", "show", "Ash").ok().out())
                .contains("Ash has the " + office + " hit points of the office, AC 65")
                .doesNotContain("Its wish", "Its bequests");
    }

    @Test
    void checksTheStoreOrGivenPaths() {
        assertThat(desk.run("bones", "check").ok().out()).contains("3 bones files", "nothing wrong");
        Path bad = damagedBones();
        Desk.Result result = desk.run("bones", "check");
        assertThat(result.failure(1)).contains("4 bones files", "1 problem");
        assertThat(result.out()).startsWith(bad.toString()).contains("hero.xl", "27");
        assertThat(desk.run("bones", "check", "--json")
                        .json()
                        .at("/flaws/0/field")
                        .asText())
                .isEqualTo("hero.xl");
        assertThat(desk.run("bones", "check", firstOda).ok().out()).contains("1 bones file,");
        assertThat(desk.run("bones", "check", folder.resolve("absent.json")).code())
                .isEqualTo(1);
    }

    private Object[] words(String command, String last) {
        return Stream.concat(
                        Arrays.stream(("bones " + command).split(" "))
                                .map(word -> word.endsWith(".zip") ? desk.home().resolve(word) : word),
                        Stream.of(last))
                .toArray();
    }
}
