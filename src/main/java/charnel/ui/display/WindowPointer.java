package charnel.ui.display;

import com.googlecode.lanterna.TerminalPosition;
import com.googlecode.lanterna.input.MouseAction;
import com.googlecode.lanterna.input.MouseActionType;
import com.googlecode.lanterna.terminal.swing.SwingTerminalFrame;
import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;

/** Reports the mouse in the desktop window as a terminal would, which Lanterna's window does not. */
final class WindowPointer extends MouseAdapter {
    private final SwingTerminalFrame window;

    private WindowPointer(SwingTerminalFrame window) {
        this.window = window;
    }

    static void attach(SwingTerminalFrame window) {
        WindowPointer pointer = new WindowPointer(window);
        Component cells = window.getContentPane().getComponent(0);
        cells.addMouseListener(pointer);
        cells.addMouseWheelListener(pointer);
    }

    @Override
    public void mousePressed(MouseEvent event) {
        // AWT numbers the buttons as Lanterna does.
        report(MouseActionType.CLICK_DOWN, event);
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        if (event.getWheelRotation() != 0) {
            report(event.getWheelRotation() < 0 ? MouseActionType.SCROLL_UP : MouseActionType.SCROLL_DOWN, event);
        }
    }

    private void report(MouseActionType type, MouseEvent event) {
        TerminalPosition cell = new TerminalPosition(
                event.getX() / window.getFontConfiguration().getFontWidth(),
                event.getY() / window.getFontConfiguration().getFontHeight());
        window.addInput(new MouseAction(type, event.getButton(), cell));
    }
}
