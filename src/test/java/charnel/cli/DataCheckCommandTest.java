package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataCheckCommandTest {
    @TempDir
    Path home;

    @Test
    void countsTheContent() {
        var counts = new Desk(home).run("data", "check", "--json").ok().json();
        assertThat(counts.fieldNames())
                .toIterable()
                .contains("species", "backgrounds", "gods", "spells", "monsters", "uniques", "items", "ghostVaults");
        assertThat(counts.get("spells").asInt())
                .isEqualTo(TestContent.CATALOGUE.spells().all().size());
    }

    @Test
    void namesTheFileLineAndFieldOfAFault() throws IOException {
        Desk desk = new Desk(home);
        try (Stream<Path> files = Files.list(Path.of("data"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                desk.write("mod/" + file.getFileName(), Files.readString(file));
            }
        }
        Path rules = home.resolve("mod/rule-sets.json");
        Files.writeString(
                rules, Files.readString(rules).replaceFirst("\"vaultPercent\": \\d+", "\"vaultPercent\": \"often\""));
        assertThat(desk.run("data", "check", rules.getParent()).failure(1))
                .containsPattern("rule-sets.json:\\d+: .*vaultPercent");
        assertThat(desk.run("bones", "list", "--data", rules.getParent()).failure(1))
                .contains("vaultPercent");
        assertThat(desk.run("data", "check", home.resolve("absent")).failure(1)).contains("absent");
    }
}
