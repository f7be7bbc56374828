package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BonesCheckTest extends ThreeDeaths {
    @Test
    void twoHeroesWithOneIdAreBothListedNamedAndDeletedApart() {
        Path other = twin();
        assertThat(desk.run("bones", "list", "--json").each("name"))
                .contains("Oda", "Ulf")
                .hasSize(4);
        Desk.Result check = desk.run("bones", "check");
        assertThat(check.failure(1)).contains("1 problem");
        assertThat(check.out()).contains("Oda", "Ulf", "aaaa1111", firstOda.toString(), other.toString());
        assertThat(desk.run("bones", "delete", "--yes", "aaaa1111").failure(1))
                .contains(firstOda.toString(), other.toString());
        assertThat(desk.run("bones", "export", folder.resolve("all.zip")).failure(1))
                .contains("Oda", "Ulf");

        desk.run("bones", "delete", "--yes", "Ulf").ok();
        assertThat(other).doesNotExist();
        assertThat(firstOda).exists();
        desk.run("bones", "check").ok();
    }

    @Test
    void anotherHeroWithAnIdThatIsHereIsNotPassedOffAsImported() throws IOException {
        Path offered = Files.move(twin(), folder.resolve("ulf.json"));
        assertThat(desk.run("bones", "import", offered).failure(1))
                .contains("Ulf shares the id aaaa1111", "Oda", "Nothing was imported");
    }

    @Test
    void whatTheGameSkipsIsListedWithoutFailing() {
        desk.write(
                "saves/bones/old.json",
                Desk.bones("old", "Old", "D:5", 1)
                        .replace("controlled-blink", "cantrip")
                        .replace("\"fighting\"", "\"juggling\""));
        desk.write("saves/history/ghost-old.jsonl", "{\"kind\": \"serenaded\"}\n");
        Desk.Result check = desk.run("bones", "check").ok();
        assertThat(check.out())
                .contains(
                        "\"cantrip\" is no known spell",
                        "\"juggling\" is no known skill",
                        "ghost-old.jsonl: has entries of an unknown kind");
        assertThat(desk.run("bones", "check", "--json").json().get("skipped")).hasSize(3);
    }

    @Test
    void conflictCopiesOfHistoriesAndTheLogAreListed() {
        desk.write("saves/history/ghost-aaaa1111.jsonl", "");
        desk.write("saves/history/ghost-long-gone.jsonl", "");
        List<String> copies = Stream.of(
                        "history/ghost-aaaa1111 (conflicted copy).jsonl",
                        "history/ghost-aaaa1111-LAPTOP.jsonl",
                        "history/ghost-aaaa1111.sync-conflict-20260301-101500-ABCDEFG.jsonl",
                        "xlogfile (1)")
                .map(name -> desk.write("saves/" + name, "").toString())
                .toList();
        assertThat(desk.run("bones", "check", "--json")
                        .ok()
                        .json()
                        .get("skipped")
                        .findValuesAsText("file"))
                .isEqualTo(copies);
    }

    private Path twin() {
        return desk.write("saves/bones/D-5/twin.json", Desk.bones("aaaa1111", "Ulf", "D:5", 1));
    }

    @Test
    void controlsInAFilesNameAreEscapedInJson() {
        assumeTrue(Charset.forName(System.getProperty("sun.jnu.encoding")).equals(StandardCharsets.UTF_8));
        Path odd = desk.write("saves/bones/a\u009b2J\u202eb.json", Desk.bones("odd", "Ulf", "D:5", 9));
        Desk.Result list = desk.run("bones", "list", "--json").ok();
        assertThat(list.out()).doesNotContain("\u009b", "\u202e");
        assertThat(list.each("file")).contains(odd.toString());
    }
}
