package charnel.cli.data;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.content.Catalogue;
import charnel.content.creature.MonsterKind;
import charnel.protocol.UserError;
import charnel.sheet.Table;
import charnel.store.ContentReader;
import charnel.store.bones.Strangers;
import charnel.store.crawl.TablesFile;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        header = "Validate content, and count it.",
        description = "Each problem is named by file, line and field.",
        footer = {"  charnel data check", "  charnel data check data --json"})
final class DataCheckCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "DIR",
            description = "A folder of content. The default is that of --data, or else the game's own.")
    @Nullable
    Path folder;

    @Mixin
    final JsonOption format = new JsonOption();

    @Override
    public void run() {
        Path data = folder != null ? folder : context.data;
        Catalogue catalogue = data != null ? ContentReader.from(data) : ContentReader.bundled();
        List<String> problems = new Strangers(catalogue, data).problems();
        if (!problems.isEmpty()) {
            throw new UserError(String.join("\n", problems));
        }
        TablesFile.check(catalogue, data);
        Map<String, Integer> counts = counts(catalogue);
        format.print(context, () -> counts, () -> summary(counts));
    }

    private static Map<String, Integer> counts(Catalogue catalogue) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        counts.put("species", catalogue.species().all().size());
        counts.put("backgrounds", catalogue.backgrounds().all().size());
        counts.put("gods", catalogue.gods().all().size());
        counts.put("spells", catalogue.spells().all().size());
        counts.put("monsters", catalogue.monsters().all().size());
        counts.put("uniques", (int)
                catalogue.monsters().all().stream().filter(MonsterKind::unique).count());
        counts.put("items", catalogue.items().all().size());
        counts.put("ghostVaults", catalogue.ghostVaults().all().size());
        counts.put("setPieces", catalogue.setPieces().all().size());
        counts.put("branches", catalogue.branches().all().size());
        counts.put("artefacts", (int) catalogue.items().all().stream()
                .filter(kind -> kind.fixed() != null)
                .count());
        counts.put("bequests", catalogue.bequests().all().size());
        counts.put("floors", catalogue.places().size());
        return counts;
    }

    private static List<String> summary(Map<String, Integer> counts) {
        Table table = new Table("><");
        counts.forEach((key, count) ->
                table.row(count, key.replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT)));
        return Stream.concat(
                        Stream.of("The content is sound:"),
                        table.lines().stream().map(line -> "  " + line))
                .toList();
    }
}
