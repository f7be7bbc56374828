package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.content.basic.Terrain;
import charnel.engine.Scene;
import charnel.text.Wrap;
import charnel.ui.cell.Canvas;
import charnel.ui.cell.GlyphSet;
import charnel.ui.cell.Ink;
import charnel.ui.display.Key;
import charnel.ui.hud.Glyphs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GlyphSetTest {
    private static final String GLADE = """
            #########
            #@.a{<>7#
            #########""";

    @TempDir
    Path home;

    private Path options() throws IOException {
        return Files.createDirectories(home.resolve("saves")).resolve("options.txt");
    }

    private Player atTitleOfAUnicodeTerminal() {
        Player player = Player.atTitle(home);
        player.display().showUnicode();
        return player.press(Key.REDRAW);
    }

    @Test
    void asciiIsTheDefaultAndATreeIsAY() {
        Player player = Player.in(home, Scene.of(GLADE));
        assertThat(player.screen()).contains("#@..{<>Y", "-- Dungeon:5 -").matches("\\p{ASCII}*");
        assertThat(player.press(Key.ESCAPE).type("?m").screen()).contains("Y tree", "# wall");
    }

    @Test
    void unicodeReachesTheMapsTheBarsTheRulesAndTheLegend() throws IOException {
        Files.writeString(options(), "glyphs = Unicode");
        Scene scene = Scene.of(GLADE);
        scene.monster('a', "goblin");
        Player player = Player.in(home, scene).press(Key.ESCAPE);
        assertThat(player.screen())
                .contains("▒@·g≈≤≥▲", "── Dungeon:5 ─", "■■■■■ hunting", "│", "┴")
                .doesNotContain("#", "--");
        assertThat(player.type("X").screen()).contains("▒@·g≈≤≥▲").doesNotContain("#", "--");
        assertThat(player.press(Key.ESCAPE).type("?m").screen()).contains("▲ tree", "▒ wall", "§ a cloud");
    }

    @Test
    void theDeadAreShownInUnicodeAndStoredInAscii() throws IOException {
        Files.writeString(options(), "glyphs = unicode");
        try (Player player = Player.asWizard(home, "A#-.7", "fighter", 3)) {
            assertThat(player.screen()).contains("A#-.7 the");
            player.wizard("goto D:5").type("..").wizard("die").waitMillis(500);
        }
        try (Player player = Player.atTitle(home)) {
            assertThat(player.type("gaw").screen()).contains("The last moments of A#-.7", "▒", "··", "■■");
        }
        try (Stream<Path> files = Files.walk(home)) {
            assertThat(files.filter(file -> file.toString().matches(".*(morgue-.*\\.txt|bones.*\\.json)")))
                    .hasSizeGreaterThanOrEqualTo(2)
                    .allSatisfy(file -> assertThat(Files.readString(file)).matches("\\p{ASCII}*"));
        }
    }

    @Test
    void theTitleOffersUnicodeWithASampleAndOneKeyKeepsTheChoice() throws IOException {
        try (Player player = atTitleOfAUnicodeTerminal()) {
            assertThat(player.screen()).contains("u  Unicode glyphs", "▒■▒·≥", "#....");
            assertThat(player.type("u").screen()).contains("u  ASCII glyphs", "#+#.>", "▒····");
        }
        assertThat(options()).hasContent("glyphs = unicode");
        try (Player onAPlainTerminal = Player.atTitle(home)) {
            assertThat(onAPlainTerminal.screen()).contains("u  ASCII glyphs", "▒····");
            assertThat(onAPlainTerminal.type("u").screen()).matches("\\p{ASCII}*");
        }
        assertThat(options()).hasContent("glyphs = ascii");
    }

    @Test
    void thereIsNoOfferWhereItWouldNotWork() throws IOException {
        try (Player player = Player.atTitle(home)) {
            assertThat(player.type("u").screen()).doesNotContain("glyphs").matches("\\p{ASCII}*");
        }
        assertThat(options()).doesNotExist();
    }

    @Test
    void aFileThatCannotBeWrittenIsNamedAndTheSwitchHolds() throws IOException {
        try (Player player = atTitleOfAUnicodeTerminal()) {
            Files.createDirectory(options());
            assertThat(player.type("u").words()).contains("options.txt could not be written", "glyphs = unicode");
            assertThat(player.type("\n").screen()).contains("▒····");
        }
    }

    @Test
    void anotherValueIsNamed() throws IOException {
        Files.writeString(options(), "glyphs = tiles");
        try (Player player = Player.atTitle(home)) {
            assertThat(player.words()).contains("glyphs must be ascii or unicode, not \"tiles\"");
        }
    }

    @ParameterizedTest
    @EnumSource(GlyphSet.class)
    void noGroundLooksLikeOtherGroundOrAMonster(GlyphSet glyphs) {
        Canvas canvas = new Canvas(Terrain.values().length, 1);
        int x = 0;
        for (Terrain terrain : Terrain.values()) {
            canvas.pane().put(x++, 0, Glyphs.of(terrain), Ink.TEXT);
        }
        canvas.spell(glyphs);
        assertThat(canvas.row(0).chars().boxed())
                .doesNotHaveDuplicates()
                .allMatch(glyph -> Wrap.columns(glyph) == 1 && Character.isDefined(glyph))
                .doesNotContainAnyElementsOf(TestContent.CATALOGUE.monsters().all().stream()
                        .map(kind -> (int) kind.glyph())
                        .toList());
    }
}
