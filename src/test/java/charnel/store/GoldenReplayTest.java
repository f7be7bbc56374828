package charnel.store;

import static charnel.store.Games.CATALOGUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import charnel.store.save.Edition;
import charnel.store.save.Playback;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoldenReplayTest {
    private final GoldenReplay golden = new GoldenReplay(GoldenReplay.FILE, CATALOGUE);

    @TempDir
    Path folder;

    @BeforeEach
    void itIsOfThisEdition() throws IOException {
        assertThat(golden.isOfThisEdition())
                .withFailMessage("The edition has changed. Re-record the golden replay: " + GoldenReplay.COMMAND)
                .isTrue();
    }

    @Test
    void playHasNotDrifted() throws IOException {
        Playback playback = golden.verify();
        assertThat(playback.length()).isEqualTo(GoldenReplay.COMMANDS);
        assertThat(Games.world(playback.game()).encounters.values()).anyMatch(dead -> dead.seen);
    }

    @Test
    void noRuleReadsWhatIsMarkedAsProse() throws IOException {
        Playback reworded = new GoldenReplay(GoldenReplay.FILE, Rewording.of(CATALOGUE)).verify();
        assertThat(reworded.game().view().chronicle().messages())
                .anyMatch(line -> line.text().contains(Rewording.MARK));
    }

    @Test
    void aDriftedGameIsRecordedAnewOnlyUnderANewEdition() throws IOException {
        GoldenReplay copy = new GoldenReplay(folder.resolve("golden.replay.gz"), CATALOGUE);
        String drifted = new String(golden.read(), StandardCharsets.UTF_8).replaceFirst("\"seed\":\"", "$09");
        copy.write(drifted.getBytes(StandardCharsets.UTF_8));
        assertThatThrownBy(copy::renew).hasMessageContainingAll("parts from the recorded game", "Edition.RULES");
        assertThat(copy.read()).asString(StandardCharsets.UTF_8).isEqualTo(drifted);

        copy.write(drifted.replace(Edition.of(CATALOGUE).content(), "0-earlier").getBytes(StandardCharsets.UTF_8));
        assertThat(copy.renew()).startsWith("Recorded");
        assertThat(copy.renew()).contains("still holds");
    }
}
