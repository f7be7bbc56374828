package charnel.cli.shell;

import charnel.store.json.Json;
import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** The choice between a report for people and one for scripts. */
public final class JsonOption {
    @Option(names = "--json", description = "Report in JSON.")
    public boolean json;

    public void print(CommandContext context, Supplier<?> report, Supplier<List<String>> lines) {
        if (json) {
            context.out().line(Json.pretty(report.get()));
        } else {
            context.out().lines(lines.get());
        }
    }
}
