package charnel.ui.display;

import charnel.ui.cell.Canvas;
import java.io.IOException;

/** Puts frames on a terminal. */
interface Painter {
    void paint(Canvas frame) throws IOException;

    /** Makes the next frame be drawn whole. */
    void forget();
}
