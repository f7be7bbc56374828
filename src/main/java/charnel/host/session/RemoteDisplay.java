package charnel.host.session;

import charnel.host.censor.Censor;
import charnel.host.censor.HiddenWords;
import charnel.ui.cell.Canvas;
import charnel.ui.cell.GlyphSet;
import charnel.ui.display.ColourDepth;
import charnel.ui.display.Key;
import charnel.ui.display.StreamTerminal;
import charnel.ui.display.TerminalDisplay;
import charnel.ui.display.UnicodeSupport;
import charnel.ui.options.Options;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** A player's terminal at the far end of SSH. While the line is busy frames are skipped, and the latest is sent when it clears. */
final class RemoteDisplay extends TerminalDisplay {
    private final Outbox out;
    private final BooleanSupplier inputEnded;
    private final Pacer pacer;
    private final OnAir onAir;
    private final HiddenWords hidden;
    private final Runnable wake = this::wake;
    private final boolean refusalKeyIsFree;

    RemoteDisplay(
            StreamTerminal terminal,
            Options options,
            Map<String, String> environment,
            Outbox out,
            BooleanSupplier inputEnded,
            Pacer pacer,
            OnAir onAir,
            Premises premises) {
        super(
                terminal,
                options.palette(ColourDepth.of(environment)),
                UnicodeSupport.of(environment),
                premises.pools().forecasts());
        this.out = out;
        this.inputEnded = inputEnded;
        this.pacer = pacer;
        this.onAir = onAir;
        hidden = premises.hidden();
        refusalKeyIsFree = options.keys().action(OnAir.REFUSAL_KEY) == null;
    }

    /** Watchers are given the frame before it is spelt, so each sees it in their own glyphs. */
    @Override
    public void show(Canvas frame, GlyphSet glyphs) {
        Censor censor = hidden.censor();
        censor.apply(frame);
        onAir.publish(frame, censor, refusalKeyIsFree);
        if (!out.isBusy(wake)) {
            super.show(frame, glyphs);
        }
    }

    @Override
    public int next(long waitMillis) {
        return pacer.waitFor(() -> read(waitMillis));
    }

    private int read(long waitMillis) {
        // Keys that came before the end of input are still played.
        boolean last = inputEnded.getAsBoolean();
        int key = super.next(last ? 0 : waitMillis);
        if (last && key == Key.NONE) {
            return Key.HANG_UP;
        }
        return key == OnAir.REFUSAL_KEY && refusalKeyIsFree && onAir.refuseWatchers() ? Key.WAKE : key;
    }

    /** Asks for a frame once one could be sent, so that a stalled session is not even drawn. */
    void wakeWhenFree() {
        if (!out.isBusy(wake)) {
            wake();
        }
    }
}
