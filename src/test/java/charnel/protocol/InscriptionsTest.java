package charnel.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class InscriptionsTest {
    @Test
    void mergedStacksKeepEachWordOnce() {
        assertThat(Inscriptions.merged(null, "!q")).isEqualTo("!q");
        assertThat(Inscriptions.merged("!q", null)).isEqualTo("!q");
        assertThat(Inscriptions.merged("spare !q", "!q =g")).isEqualTo("spare !q =g");
    }

    @Test
    void aMergeThatIsTooLongLosesNoGuard() {
        assertThat(Inscriptions.merged("a".repeat(20) + " !q", "b".repeat(20) + " !d"))
                .isEqualTo("a".repeat(20) + " !q !d");
        assertThat(Inscriptions.merged("!q".repeat(20), "!d".repeat(15) + " =g"))
                .isEqualTo("!* =g");
    }
}
