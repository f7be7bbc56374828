package charnel.host.watch;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.ui.cell.Canvas;
import charnel.ui.cell.Ink;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewportTest {
    @ParameterizedTest
    @CsvSource({"0, 0, 0, 0", "60, 20, 40, 12", "119, 39, 79, 23"})
    void aLargerFrameIsCroppedAroundTheHero(int x, int y, int shownX, int shownY) {
        Canvas frame = new Canvas(120, 40);
        frame.pane().put(x, y, '@', Ink.STRONG);
        frame.pane().focus(x, y);
        Canvas seen = new Canvas(80, 24);
        new Viewport().draw(frame, seen.pane());
        assertThat(seen.glyph(shownX, shownY)).isEqualTo('@');
        assertThat(List.of(seen.cursorX(), seen.cursorY())).containsExactly(shownX, shownY);
    }
}
