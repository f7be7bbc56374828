package charnel.ui.display;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalNamesTest {
    @ParameterizedTest
    @CsvSource({
        "FULL, xterm-256color vte-256color vte-direct nsterm nsterm-build440 iTerm.app iTerm2.app mintty ms-terminal",
        "FULL, screen.xterm-256color vscode terminator terminology-1.8.1 xterm-kitty xterm-ghostty wezterm foot-extra",
        "SIXTEEN, xterm tmux nsterm-16color rxvt-unicode rxvt-88color",
        "EIGHT, linux screen vte vte-2018 putty konsole-vt100 nsterm-old xnuppc-256x96",
        "NONE, vt100 vt220 xterm-mono nsterm-m nsterm-m-acs linux-m ansi-m"
    })
    void aNameGivesTheColoursThatItsTerminalHas(ColourDepth depth, String names) {
        assertThat(names.split(" ", -1))
                .allSatisfy(
                        name -> assertThat(ColourDepth.of(Map.of("TERM", name))).isEqualTo(depth));
    }

    @Test
    void otherVariablesWinOverTheName() {
        assertThat(ColourDepth.of(Map.of("TERM", "xterm-256color", "NO_COLOR", "1")))
                .isEqualTo(ColourDepth.NONE);
        assertThat(ColourDepth.of(Map.of("TERM", "xterm", "XTERM_VERSION", "XTerm(379)")))
                .isEqualTo(ColourDepth.FULL);
    }

    @ParameterizedTest
    @CsvSource({
        "true, TERM=xterm LANG=en_GB.UTF-8",
        "true, TERM=vte-256color LANG=C LC_CTYPE=UTF-8",
        "true, TERM=screen LC_ALL= LANG=sr_RS.utf8@latin",
        "true, TERM=xterm CHARNEL_LOCALE=de_DE.UTF-8 LC_ALL=C.UTF-8",
        "false, TERM=xterm CHARNEL_LOCALE=C LC_ALL=C.UTF-8",
        "false, TERM=xterm LC_ALL=C LANG=en_GB.UTF-8",
        "false, TERM=xterm LANG=de_DE.ISO-8859-1",
        "false, TERM=xterm",
        "false, LANG=en_GB.UTF-8",
        "false, TERM=linux LANG=en_GB.UTF-8",
        "false, TERM=screen.linux LANG=en_GB.UTF-8",
        "false, TERM=vt100 LANG=en_GB.UTF-8"
    })
    void unicodeNeedsThePlayersOwnLocaleAndAFullFont(boolean expected, String settings) {
        Map<String, String> environment = Stream.of(settings.split(" ", -1))
                .map(setting -> setting.split("=", -1))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        assertThat(UnicodeSupport.of(environment)).isEqualTo(expected);
    }
}
