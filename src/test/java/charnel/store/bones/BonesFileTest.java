package charnel.store.bones;

import static charnel.store.Samples.BY_HAND;
import static charnel.store.Samples.edited;
import static charnel.store.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Nature;
import charnel.protocol.UserError;
import charnel.store.Samples;
import charnel.store.json.Document;
import charnel.store.json.Limit;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BonesFileTest {
    private static final Bones CLEAN = read(BY_HAND);

    @TempDir
    Path folder;

    @Test
    void readsWhatWasWritten() {
        assertThat(CLEAN.seed()).isEqualTo(-(1L << 53) - 1);
        assertThat(CLEAN.hero().name()).isEqualTo("Osw\u00e9");
        assertThat(CLEAN.hero().resists()).isEqualTo(new DeadHero.Resists(-1, 1, 0));
        assertThat(CLEAN.belongings())
                .singleElement()
                .satisfies(item -> assertThat(item.count()).isOne());
        assertThat(new String(BonesFile.bytes(CLEAN), StandardCharsets.UTF_8))
                .contains("\"seed\": \"-9007199254740993\"", "\n      \"#<..>#\",\n");
        assertThat(Samples.FORMAT.path(CLEAN)).isEqualTo("D-5/oswe-0dd5a11e.json");
    }

    @Test
    void theLeastThatAPersonCanWriteIsAPlainGhost() {
        Bones bones = read("""
                {"hero": {"name": "Ib", "species": "human", "background": "monk", "xl": 3, "maxHp": 20, "ac": 0, "ev": 9, "strength": 8},
                 "killer": "a rat", "player": "me", "place": "Gehenna:2", "diedAt": "2026-01-31", "seed": 7, "id": "ib", "format": 1}""");
        assertThat(bones.nature()).isEqualTo(Nature.PLAIN);
        assertThat(bones.hero().resists()).isEqualTo(DeadHero.Resists.NONE);
        assertThat(bones.level()).isNull();
        assertThat(Samples.FORMAT.path(bones)).isEqualTo("Gehenna/ib-ib.json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"})
    void readsAsWindowsSavesIt(String encoding) {
        byte[] saved = ((encoding.startsWith("UTF") ? "\ufeff" : "") + BY_HAND.replace("\n", "\r\n"))
                .getBytes(Charset.forName(encoding));
        assertThat(Samples.FORMAT.read(new Document("saved", saved))).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            deep-dwarf            | Deep Dwarf
            short-blades          | SHORT_BLADES
            dragons-call          | Dragon's Call
            selfConsciousness     | Self-consciousness
            "fey"                 | "Fey"
            D:5                   | d:5
            D:5                   | Dungeon 5
            21:05:09Z             | 23:05:09.250+02:00
            21:05:09Z             | 20:05:09-0100
            T21:05:09Z            | ` 21:05:09`
            "-9007199254740993"   | -9007199254740993
            "xl": 9               | "xl": "9"
            "xl": 9               | "xl": 9.0
            "xl": 9,              | "xl": 9, /* nearly 10 */ "hat": {"size": [7]}, // new
            "cold": 1}            | "cold": 1, "electricity": null,}
            """)
    void otherSpellingsGiveTheSameBones(String clean, String typed) {
        assertThat(read(edited(clean, typed))).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "format": 1    | "format": 2       | 2: format: is 2, from a newer Charnel
            0dd5a11e       | ../../x           | 3: id: must be 1 to 64 letters
            "-9007199254740993" | 1e30         | 4: seed: must be a whole number
            2026-03-14     | 2026-02-30        | 5: diedAt: must be a time
            D:5            | D:99              | 6: place: "D:99" is no floor
            "xl": 9        | "xl": 0           | 13: hero.xl: must be from 1 to 27, not 0
            "xl": 9        | "xl": 9.5         | 13: hero.xl: must be a whole number, not 9.5
            "xl": 9        | "xl": [9]         | 13: hero.xl: must be a whole number, not a list
            "xl": 9        | "xl": 4294967305  | 13: hero.xl: is too large
            "xl": 9        | "xl": NaN         | 13: hero.xl: is not valid JSON
            "xl": 9        | "xl": 9, "xl": 8  | 13: hero.xl: is given twice
            "maxHp": 71    | "maxHp": 2001     | 14: hero.maxHp: must be from 1 to 2000
            "ac": 6,       | ``                | 9: hero.ac: is missing
            "fire": -1     | "fire": 40        | 18: hero.resists.fire: must be from
            "fighting": 4  | "fighting": 28    | 20: hero.skills.fighting: must be from 0 to 27
            "failure": 100 | "failure": -1     | 22: hero.spells[1].failure: must be from 0 to 100
            "spells": [    | "spells": [null,  | 22: hero.spells[0]: must be an object, not null
            81             | 101               | 24: nature.traits.selfConsciousness: must be from 0 to 100
            #<..>#         | #<.>#             | 30: level.rows[1]: is 5 wide
            "x": 2         | "x": 6            | 33: level.fell.x: must be from 0 to 5
            "x": 3, "y": 1 | "x": 3, "y": -1   | 34: level.monsters[0].y: must be from 0 to 2
            """)
    void anImpossibleValueIsNamedByLineAndField(String clean, String typed, String message) {
        assertThatThrownBy(() -> read(edited(clean, typed)))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith("oswe.json:" + message);
    }

    @Test
    void aFileThatIsNoBonesSaysWhatItIs() throws IOException {
        Map.of(
                        "",
                        "is empty",
                        "null",
                        "must be an object, not null",
                        BY_HAND.substring(0, 300),
                        "is cut short",
                        BY_HAND + "{}",
                        "more text after",
                        "[".repeat(1000),
                        "nested deeper than the limit",
                        " ".repeat(Limit.BONES.bytes()) + BY_HAND,
                        "larger than the limit",
                        edited("a wight", "w".repeat(50_000)),
                        "longer than the limit",
                        edited("Osw", "O".repeat(200)),
                        "hero.name: is longer than the limit")
                .forEach((text, reason) -> assertThatThrownBy(
                                () -> Samples.FORMAT.read(Samples.plant(folder.resolve("bad.json"), text)))
                        .isInstanceOf(UserError.class)
                        .hasMessageContaining("bad.json")
                        .hasMessageContaining(reason));
        Path directory = Files.createDirectory(folder.resolve("folder.json"));
        assertThatThrownBy(() -> Samples.FORMAT.read(directory)).hasMessageContaining("is a folder");
    }

    @Test
    void textStaysTextAndNamesNoOtherFile() {
        Bones bones = read(edited("Osw\u00e9", "../\\u001b[2J\\n", "morgue-Oswe", "../../morgue-Oswe"));
        assertThat(bones.hero().name()).isEqualTo("../<1b>[2J<0a>");
        assertThat(bones.dump()).isNull();
        assertThat(Samples.FORMAT.path(bones)).matches("D-5/[a-z0-9-]+\\.json");
    }
}
