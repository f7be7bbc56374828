package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.cli.shell.ProgressBar;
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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimCommandTest {
    /** A hero who seldom lasts, which keeps these games short. */
    private static final List<String> FRAIL = List.of("sim", "--species", "Spriggan", "--background", "knight");

    @TempDir
    Path home;

    private Desk.Result sim(Object... more) {
        return new Desk(home).run(Stream.concat(FRAIL.stream(), Stream.of(more)).toArray());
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
        Object[] career = {
            "sim",
            "--style",
            "tab",
            "--species",
            "minotaur",
            "--background",
            "fighter",
            "--games",
            8,
            "--record",
            "--json",
            "--threads",
            4
        };
        Desk.Result lines = new Desk(home).run(career).ok();
        assertThat(lines.jsonLines()).anyMatch(line -> line.get("ownGhostsMet").asInt() > 0);
        career[career.length - 1] = 1;
        assertThat(new Desk(other).run(career).ok().out()).isEqualTo(lines.out());
    }

    @Test
    void readsAStoreWithoutChangingIt() throws IOException {
        Desk desk = new Desk(home);
        List<Object> tab =
                List.of("sim", "--style", "tab", "--species", "minotaur", "--background", "fighter", "--games", 3);
        desk.run(Stream.concat(tab.stream(), Stream.of("--record")).toArray()).ok();
        Map<Path, Long> before = sizes();
        Desk.Result lines = desk.run(Stream.concat(tab.stream(), Stream.of("--read-store", "--json"))
                        .toArray())
                .ok();
        assertThat(lines.jsonLines()).anyMatch(line -> line.get("ownGhostsMet").asInt() > 0);
        assertThat(sizes()).isEqualTo(before);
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
        sim("--games", 6, "--make-strangers", home, "--add").ok();
        String first = Files.readString(home.resolve("index.json"));
        sim("--games", 6, "--seed", 7, "--make-strangers", home, "--add").ok();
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
