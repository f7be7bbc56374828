package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.ui.display.UnicodeSupport;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The launcher, with a Java that only prints its environment. */
class LauncherLocaleTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"C, false", "POSIX, false", "en_GB.UTF-8, true"})
    void theLocaleThatItSetsForJavaIsNotTakenForThePlayers(String locale, boolean unicode) throws Exception {
        Path launcher = Files.copy(Path.of("charnel"), folder.resolve("charnel"));
        Files.createFile(folder.resolve("charnel.jar"));
        Files.writeString(folder.resolve("release"), "JAVA_VERSION=\"17.0.1\"\n");
        Path java =
                Files.writeString(Files.createDirectory(folder.resolve("bin")).resolve("java"), "#!/bin/sh\nenv\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();
        Process process = new ProcessBuilder(
                        "env",
                        "-i",
                        "PATH=" + System.getenv("PATH"),
                        "HOME=" + folder,
                        "JAVA_HOME=" + folder,
                        "TERM=xterm",
                        "LANG=" + locale,
                        "sh",
                        launcher.toString())
                .start();
        Map<String, String> environment = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        assertThat(environment).containsEntry("LANG", locale);
        assertThat(UnicodeSupport.of(environment)).isEqualTo(unicode);
    }
}
