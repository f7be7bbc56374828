package charnel.ui.display;

import com.googlecode.lanterna.TerminalSize;
import com.googlecode.lanterna.input.KeyDecodingProfile;
import com.googlecode.lanterna.terminal.ansi.UnixTerminal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Lanterna's terminal, less its habits. It would run {@code stty} five times, wait ten seconds for a terminal that
 * ignores its query, and restore the modes in a race with the last save. These overrides run inside its constructor, so
 * they can hold no state: {@link Stty} keeps the modes.
 */
final class Tty extends UnixTerminal {
    Tty() throws IOException {
        super(System.in, new FileOutputStream(FileDescriptor.out), StandardCharsets.UTF_8, CtrlCBehaviour.TRAP);
    }

    /** In one write, so that no frame is seen half drawn. */
    void send(byte[] bytes) throws IOException {
        writeToTerminal(bytes);
    }

    void onResize(Runnable listener) throws IOException {
        super.registerTerminalResizeListener(listener);
    }

    /** Put off until {@link #onResize}, since it is slow and the first frame need not wait for it. */
    @Override
    protected void registerTerminalResizeListener(Runnable listener) {}

    @Override
    protected KeyDecodingProfile getDefaultKeyDecodingProfile() {
        return List::of;
    }

    @Override
    protected TerminalSize findTerminalSize() {
        return TerminalSize.ZERO;
    }

    @Override
    protected void saveTerminalSettings() {}

    @Override
    protected void restoreTerminalSettings() {}

    @Override
    protected void keyEchoEnabled(boolean enabled) {}

    @Override
    protected void canonicalMode(boolean enabled) {}

    @Override
    protected void keyStrokeSignalsEnabled(boolean enabled) {}
}
