package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapCommandTest extends ThreeDeaths {
    @Test
    void printsALineOfJsonForEachSeed() {
        List<JsonNode> floors = desk.run(
                        "map",
                        "--seed",
                        "9007199254740993",
                        "--count",
                        2,
                        "--place",
                        "lair 2",
                        "--ghosts",
                        "none",
                        "--json")
                .ok()
                .jsonLines();
        assertThat(floors)
                .map(floor -> floor.get("seed").textValue())
                .containsExactly("9007199254740993", "9007199254740994");
        assertThat(floors).allSatisfy(floor -> {
            assertThat(floor.get("place").asText()).isEqualTo("Lair:2");
            assertThat(floor.get("walkable").asText()).contains(".", "+", "<").doesNotContain("=", "#", ":");
            assertThat(floor.get("stairs")).isNotEmpty().allMatch(stairs -> "<>".contains(glyph(floor, stairs)));
            assertThat(List.of(floor.get("vault"), floor.get("returned"))).allMatch(JsonNode::isNull);
        });
    }

    @Test
    void putsTheStoresDeadInAVaultAndChangesNothing() {
        List<String> before = desk.files();
        JsonNode vault = desk.run("map", "--seed", -1, "--place", "D:9", "--vault-chance", 100, "--json")
                .ok()
                .json()
                .get("vault");
        assertThat(vault.get("seal").asText()).isIn("runed-door", "transporter");
        assertThat(vault.get("ghosts").findValuesAsText("id")).containsExactly("aaaa2222");
        assertThat(vault.get("loot")).isNotEmpty();
        assertThat(desk.run("map", "--seed", -1, "--place", "D:9", "--vault-chance", 100)
                        .ok()
                        .out())
                .startsWith("D:9, seed -1\n")
                .contains("W", vault.get("layout").asText(), "Oda (aaaa2222)");
        assertThat(desk.files()).isEqualTo(before);
    }

    @Test
    void aFloorAwaitsThePlayersLatestDeathAndIsStainedByTheOthers() {
        desk.bury("cccc4444", "Ash", "D:5", 2);
        assertThat(desk.run("map", "--seed", 1, "--place", "D:5", "--player", "ann", "--json")
                        .ok()
                        .json()
                        .get("awaited")
                        .asText())
                .isEqualTo("cccc4444");
        assertThat(desk.run("map", "--seed", 1, "--place", "D:4", "--player", "ann", "--json")
                        .ok()
                        .json()
                        .get("awaited")
                        .isNull())
                .isTrue();
        assertThat(desk.run("map", "--seed", 1, "--place", "D:5", "--player", "bob", "--vault-chance", 0)
                        .ok()
                        .out())
                .contains("Awaited, at the resting place marked R: 幽霊 (bbbb3333)")
                .containsPattern("#.*R.*#")
                .containsPattern("Stains.*Ash \\(cccc4444\\)");
    }

    @Test
    void withNoBonesAndNoStrangersThereIsNoVault() {
        assertThat(desk.run("map", "--seed", 1, "--place", "D:7", "--vault-chance", 100, "--no-strangers", "--json")
                        .ok()
                        .json()
                        .get("vault")
                        .isNull())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "--count, 0, at least 1",
        "--vault-chance, 101, 0 to 100",
        "--ghosts, some, 'all, crawl, hack, none'",
        "--count, many, many"
    })
    void refusesAValueThatCannotBe(String option, String value, String explanation) {
        assertThat(desk.run("map", "--seed", 1, "--place", "D:5", option, value).failure(2))
                .contains(option, explanation);
    }

    private static String glyph(JsonNode floor, JsonNode tile) {
        return String.valueOf(floor.get("rows")
                .get(tile.get("y").asInt())
                .asText()
                .charAt(tile.get("x").asInt()));
    }
}
