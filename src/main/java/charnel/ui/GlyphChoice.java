package charnel.ui;

import charnel.text.Ids;
import charnel.ui.cell.GlyphSet;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Symbol;
import charnel.ui.cell.Text;
import charnel.ui.display.Display;
import charnel.ui.options.OptionsFileEdit;
import charnel.ui.screen.ScreenStack;
import java.nio.file.Path;
import java.util.List;

/** The title screen's switch between the glyph sets, which is kept in the options file. */
record GlyphChoice(ScreenStack screens, Path optionsFile, Display display) {
    static final char KEY = 'u';

    private static final List<Symbol> SAMPLE = List.of(
            Symbol.WALL,
            Symbol.CLOSED_DOOR,
            Symbol.WALL,
            Symbol.FLOOR,
            Symbol.STAIRS_DOWN,
            Symbol.FLOOR,
            Symbol.DEEP_WATER,
            Symbol.DEEP_WATER,
            Symbol.TREE,
            Symbol.TREE);

    /** The way back to ASCII is open on any display, since the file may have been written on another. */
    boolean isOffered() {
        return display.showsUnicode() || screens.glyphs() == GlyphSet.UNICODE;
    }

    /** Names the other set, with a sample by which the player can judge their font. */
    List<Text> offer() {
        GlyphSet other = screens.glyphs().other();
        Text sample = Text.of("   ");
        SAMPLE.forEach(symbol -> sample.and(String.valueOf(symbol.in(other))));
        return List.of(Text.of(KEY + "  ", Ink.KEY).and(other.title() + " glyphs"), sample);
    }

    /** The switch holds for this run even if the file cannot be written. */
    void toggle() {

        screens.useGlyphs(screens.glyphs().other());
        OptionsFileEdit.set(optionsFile, "glyphs", Ids.of(screens.glyphs()));
    }
}
