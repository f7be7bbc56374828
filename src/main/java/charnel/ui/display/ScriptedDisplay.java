package charnel.ui.display;

import charnel.grid.Size;
import charnel.ui.cell.Canvas;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** A terminal that nobody sits at. It does a real one's work, but its keys come from a script and its frames go nowhere. */
public final class ScriptedDisplay implements Display {
    private static final Size SIZE = new Size(80, 24);

    private final InputQueue inbox = new InputQueue();
    private final KeyDecoder keys;
    private final AnsiEncoder encoder;

    public ScriptedDisplay(String script, Palette palette) {
        keys = new KeyDecoder(new ByteArrayInputStream(script.getBytes(StandardCharsets.UTF_8)));
        encoder = new AnsiEncoder(palette);
    }

    @Override
    public Size size() {
        return SIZE;
    }

    /** No key interrupts anything, and no pause is sat through: the next key is pressed when the game waits for it. */
    @Override
    public int next(long waitMillis) {
        try {
            inbox.add(waitMillis == FOREVER ? keys.next() : Key.NONE);
        } catch (IOException e) {
            hangUp();
        }
        return inbox.next(0);
    }

    @Override
    public void show(Canvas frame) {
        encoder.encode(frame);
    }

    @Override
    public void forget() {
        encoder.forget();
    }

    @Override
    public void suspend() {}

    @Override
    public void hangUp() {
        inbox.hangUp();
    }

    @Override
    public void close() {}
}
