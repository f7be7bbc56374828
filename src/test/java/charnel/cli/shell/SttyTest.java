package charnel.cli.shell;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.grid.Size;
import org.junit.jupiter.api.Test;

class SttyTest {
    @Test
    void linuxModesArePutBackAsTheyWere() {
        Stty stty = new Stty("""
            speed 38400 baud; rows 30; columns 100; line = 0;
            intr = ^C; quit = ^\\; min = 2; time = 5;
            -ignbrk icrnl -ixon
            -ixoff isig icanon iexten echo echoe -echonl
            """);
        assertThat(stty.size()).isEqualTo(new Size(100, 30));
        assertThat(stty.restoring()).isEqualTo("stty icanon echo -ixon iexten isig min 2 time 5");
    }

    @Test
    void bsdPutsItsNumbersFirstAndIndentsWithTabs() {
        Stty stty = new Stty("""
            speed 9600 baud; 30 rows; 100 columns;
            lflags: icanon isig iexten
            \t-echo echoe
            iflags: -istrip ixon
            cchars: lnext = ^V; min = 1; quit = ^\\; time = 0;
            """);
        assertThat(stty.size()).isEqualTo(new Size(100, 30));
        assertThat(stty.restoring()).isEqualTo("stty icanon -echo ixon iexten isig min 1 time 0");
    }

    @Test
    void busyboxGivesNoSizeForAnUnsizedTerminal() {
        assertThat(new Stty("speed 38400 baud;stty: standard input\n line = 0;\nmin = 1; time = 0;").size())
                .isEqualTo(new Size(0, 0));
    }
}
