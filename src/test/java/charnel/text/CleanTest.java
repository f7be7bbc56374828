package charnel.text;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.chance.Rng;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CleanTest {
    @Test
    void keepsNamesInAnyAlphabet() {
        assertThat(List.of("Mira O'Dell", "Zo\u00eb", "\u5e7d\u970a", "  two  spaces "))
                .allSatisfy(name -> assertThat(Clean.line(name)).isEqualTo(name));
    }

    @Test
    void joinsAnAccentToItsLetter() {
        assertThat(Clean.line("Zoe\u0308")).isEqualTo("Zo\u00eb");
    }

    @Test
    void spellsOutWhatCouldCommandATerminalOrShiftARow() {
        assertThat(Clean.line("\u001b[2J\u009b\n\t\u202e\ud83d\udc80\ud800"))
                .isEqualTo("<1b>[2J<9b><0a><09><202e><1f480><d800>");
    }

    @Test
    void anyTextComesOutSafeAndSettled() {
        Rng rng = new Rng(1);
        for (int i = 0; i < 3000; i++) {
            String clean = Clean.line(IntStream.range(0, 6)
                    .mapToObj(n -> Character.toString(rng.below(rng.oneIn(2) ? 0x400 : 0x20000)))
                    .collect(Collectors.joining()));
            assertThat(clean).doesNotContainPattern("[\\p{C}\\p{M}]").isEqualTo(Clean.line(clean));
        }
    }
}
