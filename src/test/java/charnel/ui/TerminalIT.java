package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.GameStarter;
import charnel.protocol.Session;
import charnel.store.Store;
import charnel.store.disk.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged game in a real terminal. */
class TerminalIT {
    private static final String JAVA = "'" + Path.of(System.getProperty("java.home"), "bin", "java")
            + "' -XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
    private static final Path JAR = Path.of("target/charnel.jar").toAbsolutePath();
    private static final String PLAY =
            JAVA + " -jar '" + JAR + "' play --home . --name Ash --species human --background fighter --seed 7";
    private static final String ON_THE_MAP = "AC \\d+.*Turn \\d+";
    private static final Pattern SEAL_ROW = Pattern.compile("(\\w) D:3 +[=0] (runed door|transporter)");
    private static final Pattern GHOSTS_BLOW = Pattern.compile("Ash's ghost \\w+ you[^.]*\\(\\d+\\)");

    @TempDir
    Path home;

    private Tmux terminal;

    @BeforeEach
    void open() throws IOException {
        terminal = new Tmux(home);
        terminal.enter("stty -g > before");
    }

    @AfterEach
    void close() throws Exception {
        List<ProcessHandle> left = terminal.programs();
        terminal.close();
        for (ProcessHandle program : left) {
            program.onExit().get(60, TimeUnit.SECONDS);
        }
    }

    private void launch(String command) {
        terminal.enter(command);
        terminal.await(ON_THE_MAP);
    }

    private void wizard(String... lines) {
        for (String line : lines) {
            terminal.press("Escape");
            terminal.enter("&" + line);
        }
    }

    private void assertTerminalIsAsItWas() throws IOException {
        terminal.await("ready:\\s*\\z");
        terminal.enter("stty -g > after; echo noted $((6 * 7))");
        terminal.await("noted 42\\s*ready:");
        assertThat(home.resolve("after")).hasSameTextualContentAs(home.resolve("before"));
        assertThat(terminal.number("alternate_on")).isZero();
        assertThat(terminal.number("wrap_flag")).isOne();
        assertThat(terminal.number("mouse_any_flag")).isZero();
        assertThat(terminal.number("mouse_sgr_flag")).isZero();
        terminal.enter("clear");
    }

    private GameStarter starter() {
        return new Store(Home.at(home), TestContent.CATALOGUE).starter();
    }

    private void hangUp() throws Exception {
        ProcessHandle game = terminal.programs().get(0);
        terminal.close();
        game.onExit().get(60, TimeUnit.SECONDS);
    }

    @Test
    void playDieStartAgainOpenTheVaultAndBeHitByTheGhost() {
        launch(PLAY + " --wizard --vault-chance 100 --no-strangers");
        wizard("xl 27", "goto D:3", "die");
        terminal.await("Ash's ghost.*N new game");
        terminal.press("N");
        terminal.await("Dungeon:1.*Turn 0");
        wizard("xl 27", "skill fighting 12", "goto D:3", "reveal");
        walkToTheSeal();
        terminal.await("Behind the glass.*Forecast.*leave it");
        terminal.press("Y");
        String log = "";
        for (int round = 0; round < 60 && !GHOSTS_BLOW.matcher(log).find(); round++) {
            wizard("heal");
            terminal.press("Escape", "Tab", "Escape", ".", "Escape", "o");
            log = glanceAt("C-p", "Messages").replaceAll("\\s+", " ");
        }
        assertThat(log).containsPattern(GHOSTS_BLOW);
    }

    private void walkToTheSeal() {
        Matcher seal = SEAL_ROW.matcher(glanceAt("C-o", "What you have found"));
        assertThat(seal.find()).as("the floor has a seal").isTrue();
        for (int round = 0; round < 150; round++) {
            terminal.press("Escape", "Tab", "Escape", "Tab", "Escape", ".", "Escape", "C-o", seal.group(1));
            if (glanceAt("C-p", "Messages").contains("reached a " + seal.group(2))) {
                break;
            }
            wizard("heal");
        }
        terminal.press(seal.group(2).equals("transporter") ? ">" : stepTowardTheDoor());
    }

    private String stepTowardTheDoor() {
        List<String> rows = terminal.screen().lines().toList();
        Pos hero = new Pos(terminal.number("cursor_x"), terminal.number("cursor_y"));
        Direction way = Direction.ALL.stream()
                .filter(step ->
                        rows.get(hero.plus(step).y()).charAt(hero.plus(step).x()) == '=')
                .findFirst()
                .orElseThrow();
        return Integer.toString(5 + way.dx() - 3 * way.dy());
    }

    /** Opens a page and closes it again, which also waits for every earlier key. */
    private String glanceAt(String key, String title) {
        terminal.press("Escape", key);
        String page = terminal.await("\\A-- " + title + ".*Esc back");
        terminal.press("Escape", "Space");
        terminal.await(ON_THE_MAP + ".*\\? help");
        return page;
    }

    @Test
    void resizingSuspendingAndSavingLeaveTheTerminalSound() throws IOException {
        launch(PLAY);
        terminal.resize(70, 24);
        terminal.await("needs 80x24");
        terminal.resize(100, 30);
        terminal.await("-{60}\\+|-{40}\\+ Turn");
        terminal.press("C-\\", "C-z");
        assertTerminalIsAsItWas();
        launch("fg");
        assertThat(terminal.number("mouse_standard_flag")).isOne();
        terminal.press(".");
        terminal.await("Turn 1 ");
        terminal.press("C-s");
        terminal.await("Ash is saved");
        assertTerminalIsAsItWas();
    }

    @Test
    void altKeysAndPastesTakeNoTurnAndARightClickExamines() {
        launch(PLAY);
        terminal.press("M-.", "M-s", "M-l", "M-b", "M-Left");
        terminal.paste("sss\nS");
        terminal.await("Pasted text is ignored");
        terminal.press(".");
        terminal.await("Turn 1 ");
        terminal.press("\033[<2;" + (terminal.number("cursor_x") + 1) + ";" + (terminal.number("cursor_y") + 1) + "M");
        assertThat(terminal.await("v describe")).contains("Turn 1 ");
    }

    @Test
    void sigtermSavesAndRestoresTheTerminal() throws IOException {
        launch(PLAY);
        terminal.press(".");
        terminal.await("Turn 1 ");
        terminal.programs().get(0).destroy();
        assertTerminalIsAsItWas();
        try (Session saved = starter().resume("Ash")) {
            assertThat(saved.view().turn()).isOne();
        }
    }

    @Test
    void aCrashIsPrintedOnARestoredTerminal() throws IOException {
        launch(JAVA + " -cp '" + JAR + ":" + JAR.resolveSibling("test-classes") + "' " + CrashingGame.class.getName()
                + " .");
        terminal.press(".");
        terminal.await("planted fault");
        assertTerminalIsAsItWas();
    }

    @Test
    void hangingUpAtAPromptSavesThePromptToo() throws Exception {
        launch(PLAY + " --wizard");
        wizard("give scroll-of-enchant-weapon");
        terminal.press("Escape", "r");
        terminal.await("Read what");
        terminal.press("Enter");
        terminal.await("Enter choose");
        hangUp();
        try (Session saved = starter().resume("Ash")) {
            assertThat(saved.view().prompt()).isPresent();
        }
    }

    @Test
    void hangingUpOnTheDeathScreenLeavesTheDeadDead() throws Exception {
        launch(PLAY + " --wizard");
        wizard("goto D:3", "die");
        terminal.await("N new game");
        hangUp();
        assertThat(starter().saves()).isEmpty();
        assertThat(starter().archive().tombs()).hasSize(1);
    }

    @Test
    void withNoFitTerminalItSaysSo() {
        terminal.enter(PLAY + " < /dev/null & TERM=dumb " + PLAY + "; wait; echo both $((1 + 1))");
        assertThat(terminal.await("both 2")).contains("Playing needs a terminal", "cannot move its cursor");
    }

    @Test
    void anSttyThatRejectsItsOwnSettingsStillRestoresThemAndJLineIsNotLoaded() throws IOException {
        Files.writeString(Files.createDirectory(home.resolve("tools")).resolve("stty"), """
        #!/bin/sh
        case $1 in *:*) echo "stty: invalid argument '$1'" >&2; exit 1 ;; esac
        PATH=${PATH#*:} exec stty "$@"
        """)
                .toFile()
                .setExecutable(true);
        terminal.enter("stty -ixon; stty -g > before");
        launch("PATH=$PWD/tools:$PATH JAVA_TOOL_OPTIONS=-Xlog:class+load:classes " + PLAY);
        terminal.press("C-s");
        assertTerminalIsAsItWas();
        assertThat(home.resolve("classes"))
                .content()
                .contains("charnel.cli.shell.Stty")
                .doesNotContain(" org.jline", "shell.Windows");
    }

    /** Java 22 to 24 have a console even then, and so has Java 25 with this property. */
    @Test
    void itWillNotPlayIntoAFile() {
        terminal.enter("JAVA_TOOL_OPTIONS=-Djdk.console=jdk.internal.le " + PLAY + " > frames; echo left with $?");
        assertThat(terminal.await("left with 1")).contains("Playing needs a terminal");
    }
}
