package charnel.ui.display;

import charnel.protocol.UserError;
import com.googlecode.lanterna.terminal.swing.SwingTerminalFontConfiguration;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.util.Arrays;
import java.util.stream.Stream;

/** Chooses the window's font. Lanterna knows a few by name, and fails on a system that has none of them. */
final class WindowFonts {
    private static final int POINTS = 16;
    private static final String NO_FONT = "The window needs a monospaced font. Install one, or play in a terminal.";

    /** A font of symbols passes for monospaced, since every letter that it lacks is the same box. */
    private static final String NEEDED = "@#iW";

    private WindowFonts() {}

    static SwingTerminalFontConfiguration choose() {
        try {
            return SwingTerminalFontConfiguration.getDefaultOfSize(POINTS);
        } catch (IllegalArgumentException noneKnown) {
            return firstMonospaced(Arrays.stream(
                    GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames()));
        } catch (HeadlessException noDesktop) {
            throw noDesktop;
        } catch (InternalError | RuntimeException noFontsAtAll) {
            throw new UserError(NO_FONT, noFontsAtAll);
        }
    }

    static SwingTerminalFontConfiguration firstMonospaced(Stream<String> families) {
        return families.map(family -> new Font(family, Font.PLAIN, POINTS))
                .filter(font -> font.canDisplayUpTo(NEEDED) < 0)
                .map(SwingTerminalFontConfiguration::filterMonospaced)
                .filter(fit -> fit.length > 0)
                .findFirst()
                .map(SwingTerminalFontConfiguration::newInstance)
                .orElseThrow(() -> new UserError(NO_FONT));
    }
}
