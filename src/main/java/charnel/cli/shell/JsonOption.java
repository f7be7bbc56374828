package charnel.cli.shell;

import charnel.store.json.Json;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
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

    /** The same for a list of any length, whose JSON is printed an element at a time. */
    public void printEach(CommandContext context, Supplier<Stream<?>> reports, Supplier<List<String>> lines) {
        if (!json) {
            context.out().lines(lines.get());
            return;
        }
        Iterator<?> each = reports.get().iterator();
        context.out().line(each.hasNext() ? "[" : "[]");
        while (each.hasNext()) {
            String element = "  " + Json.pretty(each.next()).replace("\n", "\n  ");
            context.out().line(element + (each.hasNext() ? "," : "\n]"));
        }
    }
}
