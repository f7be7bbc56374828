package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.protocol.Session;
import charnel.store.disk.Home;
import charnel.ui.display.Key;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FullDiskTest {
    @TempDir
    Path root;

    private final AtomicBoolean full = new AtomicBoolean();

    @ParameterizedTest
    @ValueSource(ints = {'S', Key.INTERRUPT})
    void leavingStaysInTheGameSaysWhyAndCanBeTriedAgain(int key) {
        Player player = onAFullDisk().type("...").press(key);
        assertThat(player.words()).contains("could not be saved", "no space left", "S try again");
        assertThat(player.type("S").words()).contains("no space left");
        assertThat(player.type("\n.").screen()).contains("Turn 4");
        player.press(key);
        full.set(false);
        assertThat(player.type("S").hasLeft()).isTrue();
        try (Session saved = player.starter().resume("Ada")) {
            assertThat(saved.view().turn()).isEqualTo(4);
        }
    }

    @Test
    void theWarningOffersAWayOutWithoutSaving() {
        try (Player player = onAFullDisk().type("S")) {
            assertThat(player.press(Key.INTERRUPT).hasLeft()).isTrue();
            full.set(false);
        }
    }

    @Test
    void quittingAfterADeathThatIsNotWrittenDownAlsoWaits() {
        Player player = onAFullDisk().die().type("q");
        assertThat(player.words()).contains("This ending is not written down");
        full.set(false);
        assertThat(player.type("S").hasLeft()).isTrue();
        assertThat(player.starter().archive().tombs()).hasSize(1);
    }

    private Player onAFullDisk() {
        Home home = Home.at(root).watchedBy(file -> {
            if (full.get()) {
                throw new IOException("No space left on device");
            }
        });
        Player player = new Player(
                        home, new LaunchOptions("Ada", "human", "fighter", 1L, "tester", null, false, 0, true))
                .opening(ScreenFlow::play);
        full.set(true);
        return player.press(Key.ESCAPE);
    }
}
