package charnel.ui;

import charnel.content.basic.Colour;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Symbol;
import charnel.ui.cell.Text;
import charnel.ui.hud.Glyphs;
import java.util.List;

/** The name of the game, over a hero at the door of a vault. */
final class TitleArt {
    private static final List<String> NAME = List.of(
            " ######  ##   ##    ###    ######   ##   ##  #######  ##     ",
            "##       ##   ##   ## ##   ##   ##  ###  ##  ##       ##     ",
            "##       #######  ##   ##  ######   ## # ##  #####    ##     ",
            "##       ##   ##  #######  ##  ##   ##  ###  ##       ##     ",
            " ######  ##   ##  ##   ##  ##   ##  ##   ##  #######  #######");
    private static final List<Colour> FADE =
            List.of(Colour.WHITE, Colour.LIGHT_CYAN, Colour.LIGHT_CYAN, Colour.CYAN, Colour.CYAN);
    private static final List<String> SCENE = List.of(
            "            #########:::::::::::::####",
            "   #######  #........:...........:...#",
            "####.....####........:..|..!..|..:...####",
            "....................@=.....W.....:.......",
            "####..<..####........:..|..)..|..:...####",
            "   #######  #........:...........:...#",
            "            #########:::::::::::::####");
    private static final int SCENE_ROW = 8;
    private static final int LIT_FROM = 12;

    private TitleArt() {}

    static void draw(Pane pane) {
        int left = (pane.width() - NAME.get(0).length()) / 2;
        for (int y = 0; y < NAME.size(); y++) {
            pane.write(left, y, NAME.get(y).replace('#', Symbol.BLOCK.code()), Ink.of(FADE.get(y)));
        }
        pane.writeCentred(NAME.size() + 1, Text.of("The dead come back. They were you."));
        left = (pane.width() - SCENE.get(2).length()) / 2;
        for (int y = 0; y < SCENE.size(); y++) {
            for (int x = 0; x < SCENE.get(y).length(); x++) {
                char glyph = SCENE.get(y).charAt(x);
                pane.put(
                        left + x,
                        SCENE_ROW + y,
                        Glyphs.ofStored(glyph),
                        x < LIT_FROM ? ink(glyph).dimmed() : ink(glyph));
            }
        }
    }

    private static Ink ink(char glyph) {
        return switch (glyph) {
            case '#' -> Ink.of(Colour.BROWN);
            case ':' -> Ink.of(Colour.CYAN);
            case '=' -> Ink.of(Colour.LIGHT_MAGENTA);
            case 'W' -> Ink.GHOSTLY;
            case '@' -> Ink.STRONG;
            case '!', ')' -> Ink.KEY;
            default -> Ink.TEXT;
        };
    }
}
