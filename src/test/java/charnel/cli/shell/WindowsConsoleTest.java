package charnel.cli.shell;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.grid.Size;
import charnel.ui.cell.Canvas;
import charnel.ui.cell.Ink;
import charnel.ui.display.ColourDepth;
import charnel.ui.display.Display;
import charnel.ui.display.Key;
import charnel.ui.display.Palette;
import charnel.ui.display.TerminalDisplay;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Stream;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** On one of JLine's own terminals, in place of a console. */
@Timeout(60)
class WindowsConsoleTest {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    private final LineDisciplineTerminal console;

    WindowsConsoleTest() throws IOException {
        console = new LineDisciplineTerminal("test", "windows-vtp", screen, StandardCharsets.UTF_8);
        console.setSize(org.jline.terminal.Size.of(120, 30));
    }

    private Display open(boolean translated) {
        return new TerminalDisplay(
                new WindowsConsole(console, console.output(), translated), new Palette(ColourDepth.FULL, Map.of()));
    }

    @Test
    void keysArriveWithoutEnterAndControlsAreKeys() throws IOException {
        try (Display display = open(false)) {
            console.processInputBytes("é\003\023\033OA\033[4~\033[1;2D\r".getBytes(StandardCharsets.UTF_8));
            assertThat(Stream.generate(() -> display.next(Display.FOREVER)).limit(7))
                    .containsExactly(
                            (int) 'é',
                            Key.INTERRUPT,
                            Key.control('s'),
                            Key.UP,
                            Key.END,
                            Key.shifted(Key.LEFT),
                            Key.ENTER);
        }
    }

    @Test
    void itFollowsTheConsolesSize() {
        try (Display display = open(false)) {
            assertThat(display.size()).isEqualTo(new Size(120, 30));
            console.setSize(org.jline.terminal.Size.of(90, 25));
            console.raise(Terminal.Signal.WINCH);
            assertThat(display.next(Display.FOREVER)).isEqualTo(Key.RESIZE);
            assertThat(display.size()).isEqualTo(new Size(90, 25));
        }
    }

    @Test
    void anOldConsoleGetsOnlyPlacesColoursAndText() {
        try (Display display = open(true)) {
            Canvas frame = new Canvas(4, 2);
            frame.pane().put(0, 0, 'é', Ink.TEXT);
            frame.pane().put(3, 1, '@', Ink.TEXT);
            screen.reset();
            display.show(frame);
            assertThat(screen.toString(StandardCharsets.UTF_8).replaceAll("\033\\[[\\d;]*[mH]", ""))
                    .isEqualTo("é      @");
        }
    }
}
