package charnel.ui.display;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.grid.Size;
import charnel.ui.cell.Canvas;
import charnel.ui.cell.Text;
import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.input.KeyType;
import com.googlecode.lanterna.terminal.virtual.DefaultVirtualTerminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TerminalDisplayTest {
    private static final Palette PALETTE = new Palette(ColourDepth.FULL, Map.of());

    private static Canvas frame(String words) {
        Canvas frame = new Canvas(80, 24);
        frame.pane().write(2, 1, Text.of(words));
        return frame;
    }

    @Test
    void anyLanternaTerminalShowsFramesAndGivesKeysAndResizes() {
        BlockingQueue<KeyStroke> typed = new LinkedBlockingQueue<>();
        DefaultVirtualTerminal terminal = new DefaultVirtualTerminal(new TerminalSize(80, 24)) {
            /** The stock method holds the terminal's lock while it waits, which would stop all drawing. */
            @Override
            @SuppressWarnings("UnsynchronizedOverridesSynchronized")
            public KeyStroke readInput() {
                try {
                    return typed.take();
                } catch (InterruptedException e) {
                    return new KeyStroke(KeyType.EOF);
                }
            }
        };
        try (Display display = new TerminalDisplay(terminal, PALETTE)) {
            display.show(frame("@"));
            assertThat(terminal.getCharacter(2, 1).getCharacterString()).isEqualTo("@");
            typed.add(new KeyStroke('l', false, true));
            typed.add(new KeyStroke('O', true, false, true));
            typed.add(new KeyStroke(KeyType.ArrowLeft, false, false, true));
            assertThat(display.next(Display.FOREVER)).isEqualTo(Key.control('O'));
            assertThat(display.next(Display.FOREVER)).isEqualTo(Key.shifted(Key.LEFT));
            terminal.setTerminalSize(new TerminalSize(100, 30));
            assertThat(display.next(Display.FOREVER)).isEqualTo(Key.RESIZE);
            assertThat(display.size()).isEqualTo(new Size(100, 30));
        }
    }

    @Test
    void anyTwoStreamsAreATerminalWhoseEndIsAHangUp() throws IOException {
        PipedOutputStream keyboard = new PipedOutputStream();
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        StreamTerminal terminal = new StreamTerminal(new PipedInputStream(keyboard), screen);
        try (Display display = new TerminalDisplay(terminal, PALETTE)) {
            display.show(frame("héros"));
            keyboard.write('x');
            keyboard.flush();
            assertThat(display.next(Display.FOREVER)).isEqualTo('x');
            terminal.resize(0, 0);
            assertThat(display.next(Display.FOREVER)).isEqualTo(Key.RESIZE);
            assertThat(display.size()).isEqualTo(new Size(80, 24));
            keyboard.close();
            assertThat(display.next(Display.FOREVER)).isEqualTo(Key.HANG_UP);
        }
        assertThat(screen.toString(StandardCharsets.UTF_8))
                .startsWith("\033[?1049h")
                .contains("héros")
                .endsWith("\033[?1049l");
    }

    @Test
    void aFailedWriteIsAHangUp() throws IOException {
        OutputStream gone = OutputStream.nullOutputStream();
        try (PipedOutputStream keyboard = new PipedOutputStream();
                Display display =
                        new TerminalDisplay(new StreamTerminal(new PipedInputStream(keyboard), gone), PALETTE)) {
            gone.close();
            display.show(frame("@"));
            assertThat(display.next(0)).isEqualTo(Key.HANG_UP);
        }
    }
}
