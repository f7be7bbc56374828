package charnel.cli;

import charnel.store.json.Json;
import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** The choice between a report for people and one for scripts. */
final class JsonOption {
    @Option(names = "--json", description = "Report in JSON.")
    boolean json;

    void print(Call call, Supplier<?> report, Supplier<List<String>> lines) {
        if (json) {
            call.out().line(Json.pretty(report.get()));
        } else {
            call.out().lines(lines.get());
        }
    }
}
