package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.cli.shell.CommandContext;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class ConventionsTest {
    @TempDir
    Path home;

    @Test
    void everyCommandHasHelpWhoseExamplesAreRightCalls() {
        Desk desk = new Desk(home);
        List<CommandLine> commands =
                withSubcommands(Parser.commandLine(context())).toList();
        assertThat(commands).hasSizeGreaterThan(10);
        for (CommandLine command : commands) {
            String name = command.getCommandSpec().qualifiedName();
            String help = desk.run((Object[])
                            (name + " --help").substring("charnel ".length()).split(" "))
                    .ok()
                    .out();
            assertThat(help).contains("Usage: " + name, "Examples:");
            assertThat(help.lines()).allMatch(line -> line.length() <= 80);
            assertThat(help.substring(help.indexOf("Examples:"))).contains(name);
            Matcher example =
                    Pattern.compile("(?m)^  charnel (\\S+(?: [^\\s|]+)*)").matcher(help);
            while (example.find()) {
                assertThat(Parser.parse(List.of(example.group(1).split(" ")), context()))
                        .isNotNull();
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "bonse, Did you mean 'bones'?",
                "bones, A command must follow",
                "bones list --plase D:5, Did you mean '--place'?",
                "bones show, BONES",
                "map --seed 1, --place",
                "scores extra, Unknown argument 'extra'",
                "map --place D:5 --seed 99999999999999999999, --seed"
            })
    void aWrongCallExitsWithTwoAndPointsToHelp(String args, String explanation) {
        Desk.Result result = new Desk(home).run((Object[]) args.split(" "));
        assertThat(result.failure(2)).contains(explanation, "--help");
        assertThat(result.out()).isEmpty();
    }

    @Test
    void whatIsTypedStaysText() {
        Desk desk = new Desk(home);
        assertThat(desk.run("--\033[2J").failure(2)).contains("[2J");
        String atFile = "@" + desk.write("arguments", "--help");
        assertThat(desk.run("bones", "show", atFile).failure(1)).contains("@");
    }

    @Test
    void theVersionIsThatOfTheBuild() throws IOException {
        String version = new Desk(home).run("--version").ok().out().strip().replace("Charnel ", "");
        assertThat(Files.readString(Path.of("pom.xml")))
                .containsPattern(
                        "<artifactId>charnel</artifactId>\\s*<version>" + Pattern.quote(version) + "</version>");
    }

    @Test
    void completionKnowsCommandsOptionsAndContent() {
        assertThat(new Desk(home).run("completion").ok().out())
                .contains("complete -F", "restore", "--vault-chance", "D-5");
    }

    @Test
    void onlyAClosedPipeIsQuiet() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        try (OutputStream unread = Channels.newOutputStream(pipe.sink())) {
            assertThat(scoresInto(unread)).isEqualTo(new Desk.Result(0, "", ""));
        }
        OutputStream full = new ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes) throws IOException {
                throw new IOException("No space left on the pipeline's device");
            }
        };
        assertThat(scoresInto(full).failure(1)).contains("No space left");
    }

    private Desk.Result scoresInto(OutputStream out) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = Main.run(List.of("scores"), new Desk(home).shell("", out, err), () -> TestContent.CATALOGUE);
        return new Desk.Result(code, "", err.toString(StandardCharsets.UTF_8));
    }

    @Test
    void aFaultIsOneLineAndNoStackTrace() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = Main.run(List.of("scores"), new Desk(home).shell("", new ByteArrayOutputStream(), err), () -> {
            throw new IllegalStateException("the lid is off");
        });
        assertThat(code).isEqualTo(1);
        assertThat(err.toString(StandardCharsets.UTF_8)).hasLineCount(1).contains("the lid is off");
    }

    private CommandContext context() {
        return new CommandContext(
                new Desk(home).shell("", new ByteArrayOutputStream(), new ByteArrayOutputStream()),
                () -> TestContent.CATALOGUE);
    }

    private static Stream<CommandLine> withSubcommands(CommandLine command) {
        return Stream.concat(
                Stream.of(command),
                command.getSubcommands().values().stream().flatMap(ConventionsTest::withSubcommands));
    }
}
