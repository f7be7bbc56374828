package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.ui.Tmux;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The commands that open a screen on stored things, in a real terminal. */
class WatchingIT extends ThreeDeaths {
    @Test
    void duelsAndReplaysPlayAndChangeNothingStored() {
        try (Session game = desk.store().starter().start(Setup.of("Ash", "human", "fighter", 1))) {
            game.submit(new charnel.protocol.Command.Wait());
            game.submit(new charnel.protocol.Command.Abandon());
            if (game.view().prompt().isPresent()) {
                game.submit(new charnel.protocol.Command.Confirm());
            }
        }
        List<String> before = stored();
        try (Tmux terminal = new Tmux(folder)) {
            run(terminal, "bones duel aaaa1111", "Oda's ghost.*Turn", "C-c");
            run(terminal, "bones duel aaaa1111 bbbb", "pause", "q");
            run(terminal, "replay Ash", "The end", "q");
        }
        assertThat(stored()).isEqualTo(before);
    }

    private void run(Tmux terminal, String command, String sign, String leave) {
        terminal.enter("clear; CHARNEL_BONES= '" + Path.of("charnel").toAbsolutePath() + "' --home home " + command
                + "; echo left with $?");
        terminal.await(sign);
        terminal.press(leave);
        terminal.await("left with 0\\s+ready:\\s*$");
    }

    /** A duel may show a one-time hint, and that is remembered. */
    private List<String> stored() {
        return desk.files().stream().filter(file -> !file.contains("hints")).toList();
    }
}
