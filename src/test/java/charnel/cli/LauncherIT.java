package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.store.save.Edition;
import charnel.ui.Tmux;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged game, run by a real shell. Scripts find the checkout in $CHECKOUT, and have a home of their own. */
class LauncherIT {
    /** Shared, so that the launcher makes its class archive once. */
    @TempDir
    static Path user;

    private static final String INSTALLED = "\"$HOME/bin/link to link\" ";
    private static final String JAR = "java -jar \"$CHECKOUT/target/charnel.jar\" ";

    @TempDir
    Path folder;

    @BeforeAll
    static void unpackInAPathWithSpaces() throws Exception {
        new Account(user).unpackInto("my games");
        sh(user, """
            mkdir bin && ln -s '../my games/charnel' bin/link && ln -s "$HOME/bin/link" 'bin/link to link'
            """).ok();
    }

    @Test
    void theArchiveHoldsBothLaunchersAndTheLicences() {
        Path unpacked = user.resolve("my games");
        assertThat(unpacked.resolve("charnel.cmd")).content().contains("charnel.jar", "\r\n");
        assertThat(unpacked.resolve("LICENSE")).content().contains("MIT");
        assertThat(unpacked.resolve("licences/LGPL-3.0.txt")).content().contains("LESSER GENERAL PUBLIC LICENSE");
        assertThat(unpacked.resolve("licences/README.txt"))
                .content()
                .contains("Lanterna", "Jackson", "picocli", "JLine");
    }

    @Test
    void theJarHasWhatAWindowsConsoleNeeds() throws IOException {
        try (JarFile jar = new JarFile("target/charnel.jar")) {
            assertThat(jar.stream().map(JarEntry::getName))
                    .contains(
                            "META-INF/jline/providers/jni",
                            "org/jline/nativ/Windows/x86_64/jlinenative.dll",
                            "org/jline/utils/windows-vtp.caps",
                            "META-INF/licences/JLine-LICENSE.txt");
            assertThat(jar.getManifest().getMainAttributes().getValue("Enable-Native-Access"))
                    .isEqualTo("ALL-UNNAMED");
        }
    }

    @Test
    void theRuntimeHasEveryModuleThatTheJarNames() throws IOException {
        StringWriter needed = new StringWriter();
        PrintWriter out = new PrintWriter(needed);
        ToolProvider.findFirst("jdeps")
                .orElseThrow()
                .run(out, out, "--ignore-missing-deps", "--print-module-deps", "target/charnel.jar");
        String linked = Files.readString(Path.of("pom.xml")).split("</?runtime.modules>", -1)[1];
        assertThat(("java.base," + linked).split(",", -1))
                .contains(needed.toString().strip().split(",", -1));
    }

    @Test
    void anArchivesOwnRuntimeNeedsNoOtherJava() throws Exception {
        assertThat(sh(folder, """
        java=$(command -v java) && ln -s "${java%/bin/java}" "$HOME/my games/runtime" && trap 'rm -r tools "$HOME/my games/runtime"' EXIT
        mkdir tools && for tool in readlink cksum mkdir rm touch mv; do ln -s "$(command -v $tool)" tools; done
        PATH=$PWD/tools JAVA_HOME=/nowhere "$HOME/my games/charnel" --version
        """).ok().out()).contains(Edition.VERSION);
    }

    @ParameterizedTest
    @ValueSource(strings = {"JAVA_TOOL_OPTIONS=-XX:+UseG1GC", "JDK_JAVA_OPTIONS=@options", "_JAVA_OPTIONS=-Xmx15m"})
    void thePlayersOwnCollectorOrHeapWins(String setting) throws Exception {
        assertThat(sh(folder, "echo -XX:+UseParallelGC >options; " + setting + " " + INSTALLED + "--version")
                        .ok()
                        .out())
                .hasLineCount(1)
                .contains(Edition.VERSION);
    }

    @Test
    void aFirstLaunchSaysWhyItWaitsAndIgnoresARelativeCacheFolder() throws Exception {
        new Desk(folder)
                .write("jdk/bin/java", "#!/bin/sh\necho 'version \"17\"'\n")
                .toFile()
                .setExecutable(true);
        String launch = "HOME=$PWD JAVA_HOME=$PWD/jdk XDG_CACHE_HOME=near '" + user.resolve("my games/charnel") + "'";
        try (Tmux terminal = new Tmux(folder)) {
            terminal.enter("clear; for time in 1 2; do " + launch + "; done; echo left with $?");
            assertThat(terminal.await("left with 0")).containsOnlyOnce("Preparing Charnel");
        }
        assertThat(folder.resolve("near")).doesNotExist();
        assertThat(folder.resolve(".cache/charnel")).isNotEmptyDirectory();
    }

    @Test
    void aCloneWithAutocrlfChangesNoScriptContentOrFixture() throws Exception {
        assertThat(sh(folder, """
        cd "$CHECKOUT"
        for file in charnel .ci/run data/monsters.json src/test/resources/store/formats/log-1.shape; do
          git -c core.autocrlf=true cat-file --filters ":$file"
        done
        """).ok().out()).startsWith("#!/bin/sh\n").doesNotContain("\r");
    }

    @Test
    void anInstalledGameKeepsItsFilesInTheDataFolderAndSpeaksUtf8() throws Exception {
        new Desk(folder).write("ghost.json", Desk.bones("aaaa1111", "幽霊", "D:5", 1));
        new Desk(folder).write("name", "幽霊");
        assertThat(sh(folder, INSTALLED + "bones import ghost.json").ok().out())
                .isEqualTo("Imported 幽霊 (aaaa1111, D:5).\n");
        assertThat(user.resolve(".local/share/charnel/saves/bones/D-5")).isNotEmptyDirectory();
        assertThat(user.resolve(".cache/charnel")).isDirectoryContaining("glob:**.jsa");
        for (String game : List.of(INSTALLED, JAR)) {
            Desk.Result shown = sh(folder, game + "bones show \"$(cat name)\"").ok();
            assertThat(shown.out()).startsWith("幽霊's ghost").doesNotContain("\033");
            assertThat(shown.err()).isEmpty();
        }
    }

    @Test
    void aCheckoutIsItsOwnHomeAndIsBuiltOnlyAfterAChangeOrAnUnfinishedBuild() throws Exception {
        Desk.Result result = sh(folder, """
            mkdir -p tools clone/src/main clone/data && cp "$CHECKOUT/charnel" "$CHECKOUT/pom.xml" clone && touch -t 200001010000 clone/src/main clone/data clone/pom.xml
            printf '#!/bin/sh\\necho "$*" >>../builds; mkdir -p target; touch -t 200101010000 target/charnel.jar\\n' >tools/mvn
            printf '#!/bin/sh\\necho "$*"\\n' >tools/java
            chmod +x tools/* && PATH=$PWD/tools:$PATH
            clone/charnel >/dev/null; clone/charnel scores; wc -l <builds
            sh -c 'echo $$' >clone/target/building; clone/charnel >/dev/null; wc -l <builds
            touch clone/data/new.json; clone/charnel >/dev/null; wc -l <builds
            """).ok();
        assertThat(result.out())
                .contains("-Dcharnel.checkout=" + folder.toRealPath().resolve("clone") + " -jar")
                .endsWith("charnel.jar scores\n1\n2\n3\n");
    }

    @Test
    void pipingIntoHeadIsQuietInAnyLanguageAndStopsTheCommand() throws Exception {
        Desk.Result result = sh(
                folder,
                "{ LANGUAGE=es " + INSTALLED
                        + "map --seed 1 --place D:1 --count 1000000; echo $? >code; } | head -1; cat code");
        assertThat(result.out()).isEqualTo("D:1, seed 1\n0\n");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void bashCompletesCommandsAndContent() throws Exception {
        new Desk(folder).write("try", """
            eval "$(cat script)"
            for COMP_LINE in 'charnel bones du' 'charnel play --species mino' 'charnel play --background figh'; do
              COMP_WORDS=($COMP_LINE) && COMP_CWORD=$((${#COMP_WORDS[@]} - 1)) && _complete_charnel
              echo "${COMPREPLY[@]}"
            done
            """);
        assertThat(sh(folder, INSTALLED + "completion >script && bash try").ok().out())
                .isEqualTo("duel\nminotaur\nfighter\n");
    }

    @Test
    void completionLeavesFileNamesAndTheRestOfZshAlone() {
        assertThat(new Desk(folder).run("completion").ok().out())
                .contains("-o default charnel", "bashcompinit")
                .doesNotContain("+o default", "setopt", "alias compopt");
    }

    @Test
    void playingWithNoTerminalSaysSo() throws Exception {
        assertThat(sh(folder, INSTALLED + "play").failure(1)).contains("needs a terminal");
    }

    @Test
    void aMissingJavaOrMavenGetsAPlainMessage() throws Exception {
        String few =
                "mkdir -p tools; for tool in readlink $more; do ln -sf $(command -v $tool) tools; done; cp \"$CHECKOUT/charnel\" \"$CHECKOUT/pom.xml\" .; trap 'rm -r tools' EXIT; PATH=$PWD/tools ./charnel";
        assertThat(sh(folder, few).failure(1)).hasLineCount(1).contains("Java was not found", "17");
        assertThat(sh(folder, "more=java; " + few).failure(1)).hasLineCount(1).contains("Maven is needed");
        assertThat(sh(folder, "JAVA_HOME=$PWD/nowhere " + INSTALLED).failure(1))
                .hasLineCount(1)
                .contains("JAVA_HOME", "nowhere");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_392", "11.0.21"})
    void anOldJavaGetsAPlainMessage(String version) throws Exception {
        new Desk(folder)
                .write("old/bin/java", "#!/bin/sh\necho 'openjdk version \"" + version + "\" 2023-10-17' >&2\n")
                .toFile()
                .setExecutable(true);
        assertThat(sh(folder, "JAVA_HOME=$PWD/old " + INSTALLED).failure(1))
                .hasLineCount(1)
                .contains("Java 17 or newer", version);
    }

    private static Desk.Result sh(Path in, String script) throws IOException, InterruptedException {
        return new Account(user).sh(in, script);
    }
}
