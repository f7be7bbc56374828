package charnel.store;

import static charnel.store.Games.CATALOGUE;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.Catalogue;
import charnel.store.disk.FileReads;
import charnel.store.json.Json;
import charnel.store.save.Edition;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditionTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            monsters.json  | "description": "       | $0Reworded.                | true
            monsters.json  | "says": \\[\\s*"       | $0Well now.                | true
            abilities.json | "message": "           | $0Suddenly                 | true
            lexicon.json   | "heroNames": \\[       | $0"Newcomer",              | true
            monsters.json  | "says": \\[            | $0"One more to draw from.", | false
            lexicon.json   | "potion": \\[          | $0"spare potion",          | false
            monsters.json  | "hp": \\d+             | $01                        | false
            monsters.json  | "name": "              | $0old                      | false
            spells.json    | "type": "blink"        | "type": "teleport"         | false
            """)
    void anEditKeepsTheEditionOnlyIfNoRuleCanReadIt(String file, String pattern, String edit, boolean kept) {
        FileReads.list(Path.of("data")).stream()
                .filter(each -> each.toString().endsWith(".json"))
                .forEach(each -> Samples.plant(folder.resolve(each.getFileName()), Samples.bytes(each)));
        String text = Samples.text(folder.resolve(file));
        assertThat(text).containsPattern(pattern);
        Samples.plant(folder.resolve(file), text.replaceFirst(pattern, edit));
        Catalogue edited = ContentReader.from(folder);
        assertThat(Edition.of(edited).equals(Edition.of(CATALOGUE))).isEqualTo(kept);
        assertThat(BundledRules.heldBy(edited)).isEqualTo(kept);
    }

    @Test
    void everyDescriptionIsProse() {
        Catalogue reworded = Rewording.of(CATALOGUE);
        assertThat(Json.line(reworded)).doesNotContainPattern("\"description\":\"[^~]");
        assertThat(Edition.of(reworded)).isEqualTo(Edition.of(CATALOGUE));
    }
}
