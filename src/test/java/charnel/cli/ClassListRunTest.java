package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.cli.shell.WarmUp;
import charnel.protocol.LogEntry;
import charnel.protocol.View;
import charnel.store.Store;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassListRunTest {
    @Test
    void theWarmUpGoesDownAndFightsAndLives() {
        View end = WarmUp.play(TestContent.CATALOGUE);
        assertThat(end.floors()).hasSize(2);
        assertThat(end.chronicle().kills()).isNotEmpty();
        assertThat(end.ending()).isEmpty();
        // Java compiles a method after 200 calls, and many are called once a turn.
        assertThat(end.turn()).isGreaterThan(300);
    }

    /** If its keys fell out of step with the screens, nothing would break, but every launch would be slower. */
    @Test
    void getsAsFarAsASaveAndADeath(@TempDir Path home) {
        ClassListRun.perform(home);
        Store store = new Desk(home).store();
        assertThat(store.starter().saves()).hasSize(1);
        assertThat(store.log().all()).singleElement().extracting(LogEntry::name).isEqualTo("Understudy");
    }
}
