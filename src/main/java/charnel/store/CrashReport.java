package charnel.store;

import charnel.protocol.UserError;
import charnel.store.json.Json;
import charnel.store.morgue.Morgue;
import charnel.store.save.Edition;
import charnel.store.save.Replay;
import charnel.text.Clean;
import charnel.text.English;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** What a fault in the game leaves in the morgue: the stack trace, and a replay that leads up to it. */
final class CrashReport {
    private CrashReport() {}

    /** Writes the report, and gives the words for the player. */
    static UserError file(Morgue morgue, Throwable crash, Replay replay, Instant now) {
        String outcome;
        try {
            Path report = morgue.add(
                    "crash-" + Morgue.nameAndTime(replay.setup().name(), now),
                    lines(crash, replay, now),
                    replay.bytes());
            outcome = "A report, with a replay beside it, is at " + Clean.line(report.toString());
        } catch (UserError error) {
            outcome = "No report could be written. " + error.getMessage();
        }
        return new UserError(
                "Charnel has run into a fault of its own, and stopped the game. Any earlier save is kept. " + outcome,
                crash);
    }

    private static List<String> lines(Throwable crash, Replay replay, Instant now) {
        StringWriter text = new StringWriter();
        text.write("Charnel " + Edition.VERSION + " crash report, " + now + "\n");
        text.write("Java " + Runtime.version() + " on " + System.getProperty("os.name") + "\n");
        text.write(Json.line(replay.setup()) + "\n");
        text.write("After " + English.count(replay.moves().steps().size(), "command") + ":\n\n");
        crash.printStackTrace(new PrintWriter(text, true));
        return text.toString().replace("\t", "    ").lines().map(Clean::line).toList();
    }
}
