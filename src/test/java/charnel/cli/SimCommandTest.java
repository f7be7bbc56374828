package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import charnel.EditedData;
import charnel.cli.shell.ProgressBar;
import charnel.content.dead.RuleSet;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimCommandTest {
    private static final int MOST_CAREERS = 8;

    @TempDir
    static Path frailData;

    @TempDir
    Path home;

    /** Spriggans who cannot last keep these games short, and they leave bones wherever they fall. */
    @BeforeAll
    static void weakenSpriggans() throws IOException {
        EditedData.in(frailData)
                .with(
                        "species.json",
                        "spriggan",
                        species -> species.withObjectProperty("stats").put("hp-percent", -70))
                .with("rule-sets.json", RuleSet.DEFAULT, rules -> rules.put("fromDepth", 1));
    }

    private Desk.Result sim(Object... more) {
        return run(home, List.of("sim", "--data", frailData, "--species", "Spriggan", "--background", "knight"), more);
    }

    private static Desk.Result tabGames(Path home, Object... more) {
        return run(
                        home,
                        List.of("sim", "--style", "tab", "--species", "minotaur", "--background", "fighter", "--json"),
                        more)
                .ok();
    }

    private static Desk.Result run(Path home, List<Object> first, Object... more) {
        return new Desk(home).run(Stream.concat(first.stream(), Stream.of(more)).toArray());
    }

    private static boolean metTheirOwn(Desk.Result games) {
        return games.jsonLines().stream()
                .anyMatch(line -> line.get("ownGhostsMet").asInt() > 0);
    }

    @Test
    void reportsEachGameInSeedOrderHoweverManyThreadsPlay() {
        Desk.Result lines =
                sim("--games", 3, "--seed", -1, "--json", "--threads", 3).ok();
        assertThat(lines.jsonLines())
                .extracting(line -> line.get("seed").textValue())
                .containsExactly("-1", "0", "1");
        assertThat(lines.jsonLines()).allSatisfy(line -> {
            assertThat(line.fieldNames())
                    .toIterable()
                    .containsExactly(
                            "seed",
                            "species",
                            "background",
                            "outcome",
                            "place",
                            "xl",
                            "turns",
                            "killer",
                            "depth",
                            "ghostsMet",
                            "ownGhostsMet",
                            "wishesGranted",
                            "bequests",
                            "wishes",
                            "temperament",
                            "wish",
                            "god",
                            "route",
                            "blows",
                            "floors");
            assertThat(line.get("outcome").asText()).isIn("died", "won");
            JsonNode floors = line.get("floors");
            assertThat(floors.get(0).get("place").asText()).isEqualTo("D:1");
            assertThat(floors.get(0).get("xl").asInt()).isOne();
            assertThat(floors.findValues("turns").stream()
                            .mapToInt(JsonNode::asInt)
                            .sum())
                    .isEqualTo(line.get("turns").asInt());
            assertThat(line.get("route"))
                    .map(JsonNode::asText)
                    .containsExactlyElementsOf(floors.findValuesAsText("place").stream()
                            .map(place -> place.replaceFirst(":.*", ""))
                            .distinct()
                            .toList());
            assertThat(floors)
                    .filteredOn(floor -> floor.get("place").equals(line.get("place")))
                    .singleElement()
                    .matches(last -> (last.get("lowestHpPercent").asInt() == 0)
                            == line.get("outcome").asText().equals("died"));
            assertThat(line.get("blows").asInt()).isPositive();
        });
        assertThat(lines.out())
                .endsWith(sim("--games", 1, "--seed", 1, "--json").ok().out());
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void namesTheHerosGod() {
        Desk.Result lines = new Desk(home)
                .run(
                        "sim",
                        "--games",
                        1,
                        "--json",
                        "--species",
                        "spriggan",
                        "--background",
                        "berserker",
                        "--style",
                        "tab")
                .ok();
        assertThat(lines.jsonLines())
                .singleElement()
                .matches(line -> line.get("god").asText().equals("gorm"));
    }

    @Test
    void recordsToTheStoreAndSumsUp() {
        assertThat(sim("--games", 1, "--record").ok().out()).contains("1 bot game,", "Deaths by floor", "Ghost fights");
        assertThat(new Desk(home).run("morgue", "list", "--json").ok().json()).hasSize(1);
    }

    @Test
    void aCareerIsTheSameHoweverManyThreadsAreOffered(@TempDir Path other) {
        // Which careers meet their own dead shifts with the content, so one is searched for.
        for (int career = 0; career < MOST_CAREERS; career++) {
            int seed = 1 + 4 * career;
            Desk.Result lines =
                    tabGames(home.resolve("from-" + seed), "--games", 4, "--seed", seed, "--record", "--threads", 4);
            if (metTheirOwn(lines)) {
                assertThat(tabGames(other, "--games", 4, "--seed", seed, "--record", "--threads", 1)
                                .out())
                        .isEqualTo(lines.out());
                return;
            }
        }
        fail("no hero met their own dead");
    }

    @Test
    void readsAStoreWithoutChangingIt() throws IOException {
        boolean met = false;
        for (int career = 0; career < MOST_CAREERS && !met; career++) {
            int seed = 1 + 2 * career;
            tabGames(home, "--games", 2, "--seed", seed, "--record");
            Map<Path, Long> before = sizes();
            met = metTheirOwn(tabGames(home, "--games", 2, "--seed", seed, "--read-store"));
            assertThat(sizes()).isEqualTo(before);
        }
        assertThat(met).as("a hero met the store's dead").isTrue();
    }

    private Map<Path, Long> sizes() throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            return files.collect(
                    Collectors.toMap(file -> file, file -> file.toFile().length()));
        }
    }

    @Test
    void writesNoStrangersWhileAPoolLacksThem() {
        assertThat(sim("--games", 1, "--make-strangers", home).failure(1)).contains("D-12", "Play more games");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void addingStrangersKeepsThoseThatAreThere() throws IOException {
        sim("--games", 2, "--make-strangers", home, "--add").ok();
        String first = Files.readString(home.resolve("index.json"));
        sim("--games", 2, "--seed", 7, "--make-strangers", home, "--add").ok();
        List<String> paths = Pattern.compile("[^\"]+\\.json")
                .matcher(first)
                .results()
                .map(MatchResult::group)
                .toList();
        assertThat(paths).isNotEmpty().allMatch(path -> Files.exists(home.resolve(path)));
        assertThat(Files.readString(home.resolve("index.json"))).contains(paths).hasSizeGreaterThan(first.length());
    }

    @Test
    void refusesAWrongCall() {
        assertThat(sim("--games", 1, "--add").failure(2)).contains("--make-strangers");
        assertThat(sim("--games", 1, "--god", "zeus").failure(2)).contains("--god", "zeus", "wend");
        assertThat(sim("--games", 1, "--god", "wend", "--style", "tab").failure(2))
                .contains("--god", "tab");
        assertThat(sim("--games", 0).failure(2)).contains("--games");
        assertThat(sim("--games", 1, "--threads", 0).failure(2)).contains("--threads");
        assertThat(sim("--games", 1, "--style", "lazy").failure(2)).contains("full or tab", "lazy");
        assertThat(sim("--games", 1, "--record", "--read-store").failure(2)).contains("--read-store");
        assertThat(sim("--games", 1, "--record", "--make-strangers", home).failure(2))
                .contains("--record");
    }

    @Test
    void theProgressBarFillsAndIsWiped() {
        List<String> drawn = new ArrayList<>();
        ProgressBar bar = new ProgressBar(drawn::add, 2);
        bar.advance();
        bar.advance();
        assertThat(drawn.get(1)).contains("#.").endsWith("1 of 2");
        assertThat(drawn.get(2)).isBlank().hasSizeGreaterThan(drawn.get(1).length());
    }
}
