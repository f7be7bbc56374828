package charnel.ui.options;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.ui.cell.GlyphSet;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsFileEditTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "UTF-8, 'hints = off', 'hints = off$glyphs = unicode$'",
        "UTF-8, '# glyphs = ascii$', '# glyphs = ascii$glyphs = unicode$'",
        "UTF-8, '\uFEFF Glyphs=ascii~$# é~$', '\uFEFF Glyphs=unicode~$# é~$'",
        "UTF-8, 'glyphs = unicode$$glyphs\u00A0=\tascii', 'glyphs = unicode$$glyphs\u00A0=\tunicode'",
        "ISO-8859-1, '# café~$', '# café~$glyphs = unicode~$'",
        "UTF-16LE, '\uFEFFhints = off~$', '\uFEFFhints = off~$glyphs = unicode~$'",
        "UTF-16BE, '\uFEFFglyphs = ascii~# é', '\uFEFFglyphs = unicode~# é'"
    })
    void onlyTheOneSettingChanges(Charset charset, String before, String after) throws IOException {
        Path file = Files.write(folder.resolve("options.txt"), bytes(before, charset));
        OptionsFileEdit.set(file, "glyphs", "unicode");
        assertThat(file).hasBinaryContent(bytes(after, charset));
        assertThat(OptionsFile.read(file).glyphs()).isEqualTo(GlyphSet.UNICODE);
    }

    /** A tilde stands for a carriage return, and a dollar for a line feed. */
    private static byte[] bytes(String text, Charset charset) {
        return text.replace('~', '\r').replace('$', '\n').getBytes(charset);
    }

    @Test
    void aLinkStaysALinkAndItsFileKeepsItsPermissions() throws IOException {
        Path real = Files.writeString(folder.resolve("dotfile"), "hints = off\n");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("options.txt"), real);
        OptionsFileEdit.set(link, "glyphs", "unicode");
        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("hints = off\nglyphs = unicode\n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-rw----");
        assertThat(folder).isDirectoryNotContaining("glob:**.tmp");
    }
}
