package charnel.ui.display;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.PrimitiveIterator;

/** A display with no terminal: it encodes frames and discards them, and takes its keys from a script. */
public final class ScriptedDisplay extends TerminalDisplay {
    /** Decoded and thrown away, so that the first real key finds the decoder ready. */
    private static final byte[] TYPED = "a\033[A".getBytes(StandardCharsets.UTF_8);

    private final PrimitiveIterator.OfInt keys;

    public ScriptedDisplay(String script, Palette palette) {
        super(new StreamTerminal(new ByteArrayInputStream(TYPED), OutputStream.nullOutputStream()), palette);
        keys = script.chars().iterator();
    }

    /** No key interrupts anything, and no pause is sat through: the next key is pressed when the game waits for it. */
    @Override
    public int next(long waitMillis) {
        return waitMillis != FOREVER ? Key.NONE : keys.hasNext() ? keys.nextInt() : Key.HANG_UP;
    }

    /** Nobody would see the result. */
    @Override
    public void inBackground(Runnable work) {}
}
