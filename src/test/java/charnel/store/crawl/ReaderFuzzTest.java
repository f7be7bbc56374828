package charnel.store.crawl;

import static charnel.store.crawl.Sample.WREN;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Departed;
import charnel.chance.Rng;
import charnel.protocol.Dossier;
import charnel.protocol.UserError;
import charnel.sheet.GhostSheet;
import charnel.store.Samples;
import charnel.store.bones.BonesFile;
import charnel.store.json.Document;
import charnel.store.upgrade.RecordCopy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** For a longer run, set the system property {@code fuzz.dumps}. */
class ReaderFuzzTest {
    private static final int RUNS = Integer.getInteger("fuzz.dumps", 600);
    private static final List<String> SPLINTERS = List.of(
            "",
            " ",
            "\n",
            "\t",
            "\r",
            "\0",
            "\033[2J",
            "\u202e",
            "\u221e",
            "\ud83d\ude00",
            "\u0130",
            "\u0663",
            "-",
            "+",
            ".",
            ",",
            "(",
            ")",
            "{",
            "}",
            "\"",
            "|",
            "%",
            "0",
            "9",
            "99999999999",
            " the ",
            " of ",
            " by ",
            "'s ",
            "(weapon)",
            "x".repeat(500),
            "a ".repeat(300),
            " ".repeat(300));

    @Test
    void aDamagedDumpIsRefusedByLineOrMakesAGhostThatTheGameCanUse() {
        int made = 0;
        for (int seed = 0; seed < RUNS; seed++) {
            Sample dump = damaged(new Rng(seed));
            try {
                if (dump.reading() instanceof Reading.Dump) {
                    Bones bones = Samples.FORMAT.read(new Document("stored", BonesFile.bytes(dump.bones())));
                    assertThat(String.join(
                                    "",
                                    new GhostSheet(Dossier.of(Departed.fresh(bones)), TestContent.CATALOGUE).lines()))
                            .doesNotContain("\033", "\u202e");
                    made++;
                }
            } catch (UserError refused) {
                assertThat(refused.getMessage()).as("seed %d", seed).matches("wren\\.txt:\\d+: \\P{Cc}+");
            }
        }
        assertThat(made).isBetween(RUNS / 10, RUNS * 9 / 10);
    }

    @Test
    void aDumpThatIsCutShortAnywhereIsRefusedOrHasEveryFigure() {
        DeadHero whole = WREN.hero();
        int read = 0;
        for (int length = 0; length < WREN.text().length(); length += 3) {
            try {
                assertThat(new Sample(WREN.text().substring(0, length)).hero())
                        .extracting(ReaderFuzzTest::figures)
                        .isEqualTo(figures(whole));
                read++;
            } catch (UserError refused) {
                assertThat(refused.getMessage()).startsWith("wren.txt");
            }
        }
        assertThat(read).isPositive();
    }

    /** All but the counts of casts, which come last and may be left out. */
    private static DeadHero figures(DeadHero hero) {
        return new RecordCopy<>(hero)
                .with(
                        "spells",
                        hero.spells().stream()
                                .map(spell -> new DeadHero.KnownSpell(spell.id(), spell.failure(), 0))
                                .toList())
                .make();
    }

    private static Sample damaged(Rng rng) {
        List<String> lines = new ArrayList<>(WREN.text().lines().toList());
        for (int edits = rng.between(1, 5); edits > 0; edits--) {
            int at = rng.below(lines.size());
            String line = lines.get(at);
            int from = rng.below(line.length() + 1);
            switch (rng.below(8)) {
                case 0 -> lines.remove(at);
                case 1 -> lines.add(rng.below(lines.size()), line);
                case 2 -> lines.set(at, line.substring(0, from));
                default ->
                    lines.set(
                            at,
                            line.substring(0, from)
                                    + rng.pick(SPLINTERS)
                                    + line.substring(Math.min(line.length(), from + rng.below(4))));
            }
        }
        return new Sample(String.join("\n", lines));
    }
}
