package charnel.cli;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.cli.shell.Output;
import charnel.cli.shell.Shell;
import charnel.protocol.Ending;
import charnel.protocol.LogEntry;
import charnel.store.Store;
import charnel.store.disk.Home;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A home folder, and the command line run against it in this process. */
public record Desk(Path home) {
    private static final ObjectMapper JSON = new ObjectMapper();

    public record Result(int code, String out, String err) {
        public Result ok() {
            assertThat(code).as(err).isZero();
            return this;
        }

        /** What it complained of, having exited with this code and no stack trace. */
        String failure(int expected) {
            assertThat(code).as(out + err).isEqualTo(expected);
            assertThat(err).contains("charnel: ").doesNotContain("Exception", "\tat ", "\033");
            return err;
        }

        JsonNode json() {
            return parse(out);
        }

        List<JsonNode> jsonLines() {
            return out.lines().map(Desk::parse).toList();
        }

        List<String> each(String field) {
            List<String> values = new ArrayList<>();
            json().forEach(element -> values.add(element.get(field).asText()));
            return values;
        }
    }

    public Result run(Object... args) {
        return answering("", args);
    }

    Result answering(String input, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = Main.run(
                Arrays.stream(args).map(String::valueOf).toList(), shell(input, out, err), () -> TestContent.CATALOGUE);
        return new Result(code, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    Shell shell(String input, OutputStream out, OutputStream err) {
        return new Shell(
                new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
                new Output(out),
                new Output(err),
                Map.of("CHARNEL_HOME", home.toString()),
                () -> false,
                () -> Shell.UNLIMITED);
    }

    Store store() {
        return new Store(Home.at(home), TestContent.CATALOGUE);
    }

    /** Bones as a person might write them: a ghost with damage 22 and one sure spell. */
    static String bones(String id, String name, String place, int day) {
        return """
            {"format": 1, "id": "%s", "seed": "11", "diedAt": "2026-03-%02dT10:00:00Z", "place": "%s",
             "player": "%s", "killer": "an ogre", "dump": "morgue-%s.txt",
             "hero": {"name": "%s", "species": "minotaur", "background": "fighter", "xl": 12, "maxHp": 90,
                      "ac": 14, "ev": 7, "strength": 18, "resists": {"cold": 1}, "seesInvisible": false,
                      "skills": {"fighting": 10, "maces": 12},
                      "weapon": {"name": "flail", "baseDamage": 10, "skill": "maces"},
                      "spells": [{"id": "controlled-blink", "failure": 0}]},
             "nature": {"mood": "melancholy"}}
            """.formatted(id, day, place, day % 2 == 0 ? "ann" : "bob", id, name);
    }

    /** Files a death as the game would: bones, a dump and a line of the log. Later days score more. */
    public Path bury(String id, String name, String place, int day) {
        write("morgue/morgue-" + id + ".txt", "The dump of " + name + " on " + place + "\n");
        store().log().append(game(id, name, place, day));
        return write("saves/bones/" + place.replace(':', '-') + "/hero-" + id + ".json", bones(id, name, place, day));
    }

    public static LogEntry game(String id, String name, String place, int day) {
        String killer = day % 2 == 0 ? "an ogre" : "a jackal";
        long time = Instant.parse("2026-03-01T10:00:00Z")
                .plus(Duration.ofDays(day - 1))
                .getEpochSecond();
        return new LogEntry(
                id,
                "1.0.0",
                100 * day,
                name,
                "ann",
                "minotaur",
                "fighter",
                12,
                place,
                5,
                4200,
                Ending.Outcome.DIED,
                killer,
                "slain by " + killer,
                Long.MAX_VALUE,
                "all",
                true,
                false,
                true,
                time,
                time,
                "morgue-" + id + ".txt",
                null,
                List.of(),
                List.of(),
                null);
    }

    Path write(String name, String text) {
        try {
            Files.createDirectories(home.resolve(name).getParent());
            return Files.writeString(home.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Every file in the home, with its size. */
    List<String> files() {
        try (Stream<Path> files = Files.walk(home)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> file + " " + file.toFile().length())
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
