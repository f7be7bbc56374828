package charnel.cli;

import static charnel.store.crawl.Sample.WREN;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.store.Samples;
import charnel.store.bones.StoreArea;
import charnel.store.crawl.Sample;
import charnel.store.disk.FileReads;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrawlImportTest {
    private static final String OLD_DATA = "src/test/resources/release-1.0/data";

    @TempDir
    Path root;

    private Desk desk;
    private Path crawl;
    private Path wren;

    @BeforeEach
    void setUp() {
        desk = new Desk(root.resolve("home"));
        crawl = root.resolve("crawl");
        wren = plant("morgue-Wren-20220309-201500.txt", WREN);
    }

    private Path plant(String name, Sample dump) {
        return Samples.plant(crawl.resolve(name), dump.bytes());
    }

    private JsonNode take(Object... args) {
        return desk.run(Stream.concat(Stream.of("bones", "import", "--json"), Stream.of(args))
                        .toArray())
                .ok()
                .json();
    }

    @Test
    void aFolderIsReportedOnAndABadDumpStopsNoOther() {
        plant("morgue-Bad-1.txt", WREN.with("XL:     14", "XL:     15"));
        plant("morgue-Empty-1.txt", new Sample(""));
        plant("morgue-Quit-1.txt", WREN.with(Sample.DEATH, "Quit the game"));
        plant("morgue-Wiz-1.txt", WREN.with("Wren", "Wiz", "HPs)", "HPs) *WIZ*", "of freezing", "of speed"));
        plant("Wren.txt", WREN.alive());
        Stream.of("Wren.lst", "Wren.map", "Wren.where", "notes.txt")
                .forEach(name -> plant(name, new Sample("Not a dump.")));
        plant("crash-Wren-1.txt", WREN.with("Wren", "Crash"));
        JsonNode report = take(crawl);
        assertThat(report.get("ghosts").findValuesAsText("name")).containsExactly("Wiz", "Wren");
        assertThat(Stream.of(
                                "/imported",
                                "/wizard",
                                "/skipped/quit",
                                "/skipped/alive",
                                "/skipped/won",
                                "/otherFiles",
                                "/refused/0/line")
                        .map(field -> report.at(field).asInt(-1)))
                .containsExactly(2, 1, 1, 1, 0, 5, 14);
        assertThat(report.get("noEquivalent").toString())
                .isEqualTo(
                        "[{\"kind\":\"brand\",\"name\":\"speed\",\"heroes\":1},{\"kind\":\"item\",\"name\":\"scroll of amnesia\",\"heroes\":2}]");
        assertThat(new Desk(root.resolve("other"))
                        .run("bones", "import", crawl)
                        .ok()
                        .out())
                .contains(
                        "Read 4 dumps from Crawl, and imported 2 ghosts.",
                        "  1 still alive",
                        "Refused 2 dumps:",
                        "morgue-Bad-1.txt:14: the XL is 15",
                        "morgue-Empty-1.txt",
                        "brands: speed",
                        "Passed over 5 other files.");
    }

    @Test
    void filesNamedOneByOneAreTreatedAsInAFolder() {
        Path bad = plant("morgue-Bad-1.txt", WREN.with("AC: 16", "AC:"));
        Path stash = plant("Wren.lst", new Sample("A list."));
        assertThat(desk.run("bones", "import", bad).failure(1)).contains("morgue-Bad-1.txt:14: cannot read AC");
        assertThat(desk.run("bones", "import", stash).failure(1)).contains("no dump from Crawl");
        assertThat(desk.run("bones", "import").failure(2)).contains("--from-crawl");
        assertThat(take(bad, stash, plant("renamed", WREN)).get("imported").asInt())
                .isEqualTo(1);
    }

    @Test
    void importingAgainAddsNothingWhereverTheGhostHasGone() throws IOException {
        Path file = Path.of(take(wren).at("/ghosts/0/file").asText());
        Path copy = plant("copy.txt", WREN.with("\n", "\r\n"));
        List<String> before = desk.files();
        assertThat(take(wren, copy, "--player", "bob")
                        .at("/skipped/already-here")
                        .asInt())
                .isEqualTo(2);
        assertThat(desk.files()).isEqualTo(before);
        Files.move(
                file,
                Files.createDirectories(desk.store().home().graveyard().resolve("Lair-4"))
                        .resolve(file.getFileName()));
        assertThat(take(copy).at("/skipped/already-here").asInt()).isEqualTo(1);
        desk.run("bones", "delete", "--yes", "Wren").ok();
        assertThat(take(copy).at("/skipped/deleted").asInt()).isEqualTo(1);
        assertThat(desk.store().bones().files(StoreArea.HAUNTING)).isEmpty();
    }

    @Test
    void theGhostIsThePlayersOwnAndNoScoreAndIsDescribedAsItWas() {
        take(wren, "--player", "ann");
        assertThat(desk.run("map", "--seed", 1, "--place", "Lair:4", "--player", "ann", "--json")
                        .ok()
                        .json()
                        .get("awaited")
                        .asText())
                .isEqualTo(desk.run("bones", "list", "--player", "ann", "--json")
                        .each("id")
                        .get(0));
        assertThat(desk.run("scores", "--json").ok().json()).isEmpty();
        assertThat(desk.run("bones", "list").out()).contains("Merfolk Gladiator");
        assertThat(desk.run("bones", "show", "Wren").out())
                .contains("a Merfolk Gladiator of Okawaru, who died in the Shoals", "haunts Lair:4");
        assertThat(desk.run("legends", "Wren", "--json").out())
                .contains("Merfolk Gladiator", "Okawaru", "in the Shoals", "+3 demon trident of freezing")
                .doesNotContain("Naga Fighter", "Gorm");
        assertThat(desk.run("legends", "--player", "ann", "--json").out())
                .contains("Merfolk Gladiator", "in the Shoals");
        assertThat(desk.run("morgue", "show", "Wren").ok().out()).isEqualTo(WREN.text());
    }

    @Test
    void itSurvivesExportAndImportWhoseReportIsAsItWas() {
        take(wren);
        Path zip = root.resolve("ghosts.zip");
        desk.run("bones", "export", zip).ok();
        Desk friend = new Desk(root.resolve("friend"));
        Desk.Result result = friend.run("bones", "import", zip, "--json").ok();
        assertThat(result.each("added")).containsExactly("true");
        assertThat(result.err()).isEmpty();
        assertThat(friend.run("bones", "import", zip).ok().out()).matches("Skipped Wren .*, who is already here\\.\n");
        assertThat(friend.run("bones", "show", "Wren").ok().out())
                .isEqualTo(desk.run("bones", "show", "Wren").out());
        assertThat(friend.run("morgue", "show", "Wren").ok().out()).isEqualTo(WREN.text());
    }

    @Test
    void bonesAndDumpsMayComeTogetherButBadBonesStopEverything() {
        Path bones = Samples.plant(crawl.resolve("ib.json"), "{}");
        assertThat(desk.run("bones", "import", crawl).failure(1)).contains("Nothing was imported");
        Samples.plant(bones, Desk.bones("ib-1", "Ib", "D:5", 1));
        assertThat(take(crawl).findValuesAsText("name")).containsExactly("Ib", "Wren");
    }

    @Test
    void aZipOfThousandsIsWithinTheLimits() throws IOException {
        Path zip = root.resolve("morgue.zip");
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(zip)))) {
            for (int game = 0; game < 2000; game++) {
                out.putNextEntry(new ZipEntry("morgue/morgue-Wren-" + game + ".txt"));
                out.write(
                        game == 1999
                                ? WREN.bytes()
                                : Sample.BANNER
                                        .replace("Crawl Stone Soup", "Sprint DCSS")
                                        .getBytes(StandardCharsets.UTF_8));
            }
        }
        JsonNode report = take(zip);
        assertThat(List.of(
                        report.get("imported").asInt(),
                        report.at("/skipped/sprint").asInt()))
                .containsExactly(1, 1999);
    }

    @Test
    void contentWithNoTablesUsesTheBundledOnesAsFarAsItCan() {
        plant(wren.getFileName().toString(), WREN.place("on level 1 of the Elven Halls"));
        desk.run("data", "check", OLD_DATA).ok();
        JsonNode report = take(wren, "--data", OLD_DATA);
        assertThat(report.get("imported").asInt()).isEqualTo(1);
        assertThat(report.get("noEquivalent").findValuesAsText("name")).contains("the Elven Halls");
        desk.run("bones", "show", "Wren", "--data", OLD_DATA).ok();
    }

    @Test
    void dataCheckHoldsEveryTargetToTheCatalogueAndOnlyAnImportNeedsTheTables() {
        desk.run("data", "check").ok();
        Path data = root.resolve("mod");
        FileReads.list(Path.of("data")).stream()
                .filter(Files::isRegularFile)
                .forEach(file -> Samples.plant(data.resolve(file.getFileName()), Samples.bytes(file)));
        Path tables = data.resolve("crawl.json");
        Samples.plant(
                tables,
                Samples.text(tables)
                        .replace("\"naga\": [", "\"nagga\": [\"Human\", ")
                        .replace("\"item\": \"sling\"", "\"item\": \"robe\""));
        assertThat(desk.run("data", "check", data).failure(1))
                .containsPattern("crawl.json:\\d+: species.nagga: is not among the species")
                .contains("\"Human\" is given twice", "item: is no weapon");
        desk.run("bones", "list", "--data", data).ok();
    }
}
