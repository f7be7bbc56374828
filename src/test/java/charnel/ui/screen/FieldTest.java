package charnel.ui.screen;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.ui.cell.Canvas;
import org.junit.jupiter.api.Test;

class FieldTest {
    @Test
    void anInvisibleMarkIsShownAsItWillBeKept() {
        Field field = new Field("", 20);
        ("Os" + Character.toString(0x202e) + "win").codePoints().forEach(field::press);
        Canvas canvas = new Canvas(40, 1);
        field.draw(canvas.pane(), 0, 0);

        assertThat(canvas.row(0).strip()).isEqualTo(field.value()).isEqualTo("Os<202e>win");
    }
}
