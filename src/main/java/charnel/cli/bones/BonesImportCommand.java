package charnel.cli.bones;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.ProgressBar;
import charnel.cli.shell.Shell;
import charnel.cli.shell.Subcommand;
import charnel.cli.shell.TypedName;
import charnel.cli.shell.UsageError;
import charnel.protocol.UserError;
import charnel.sheet.Wording;
import charnel.store.Store;
import charnel.store.bones.Importer;
import charnel.store.crawl.CrawlFolders;
import charnel.store.crawl.CrawlImporter;
import charnel.store.crawl.CrawlReport;
import charnel.store.crawl.ImportPaths;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        header = "Take in a friend's ghosts, or your dead from Crawl.",
        description =
                "Bones are all checked before any is written. Of Crawl's dumps, each that can be read is taken. Ghosts that you already have are skipped.",
        footer = {
            "  charnel bones import ghosts.zip",
            "  charnel bones import from-a-friend.json",
            "  charnel bones import --from-crawl"
        })
final class BonesImportCommand extends Subcommand {
    @Parameters(
            arity = "0..*",
            paramLabel = "PATH",
            description = "Bones files, Crawl's dumps, or zips or folders of either.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--from-crawl", description = "Take the dumps in Crawl's usual morgue folder.")
    boolean fromCrawl;

    @Option(
            names = "--player",
            paramLabel = "NAME",
            description = "Whose dead those from Crawl are. The default is your account.")
    @Nullable
    String player;

    @Mixin
    final JsonOption format = new JsonOption();

    @Override
    public void run() {
        if (paths.isEmpty() && !fromCrawl) {
            throw new UsageError("Name a PATH to import, or give --from-crawl.");
        }
        String owner = TypedName.ofPlayer(player);
        ImportPaths sorted = ImportPaths.sort(paths);
        List<Path> dumps = new ArrayList<>(sorted.crawl());
        if (fromCrawl) {
            dumps.addAll(new CrawlFolders(context.shell().environment()::get, System::getProperty).find());
        }
        if (sorted.bones().isEmpty()) {
            report(takeDumps(dumps, owner), dumps);
            return;
        }
        List<Importer.Offered> offered =
                new ArrayList<>(context.store().importer().take(sorted.bones()));
        List<String> lines = new ArrayList<>(
                offered.stream().map(BonesImportCommand::sentence).toList());
        if (!dumps.isEmpty()) {
            addDumps(takeDumps(dumps, owner), offered, lines);
        }
        format.print(context, () -> offered, () -> lines);
    }

    private CrawlReport takeDumps(List<Path> dumps, String owner) {
        Store store = context.store();
        Consumer<String> terminal = Shell.isTerminal() ? context.shell().err()::text : text -> {};
        return new CrawlImporter(store.bones(), store.morgue(), store.catalogue(), context.data, owner)
                .take(dumps, total -> new ProgressBar(terminal, total)::advance);
    }

    private void report(CrawlReport report, List<Path> dumps) {
        format.print(context, () -> report, new CrawlSummary(report)::lines);
        if (report.read() == 0) {
            throw new UserError(
                    report.refused().isEmpty()
                            ? "There is no dump from Crawl in "
                                    + Wording.few(
                                            dumps.stream().map(Path::toString).toList()) + "."
                            : report.refused().size() == 1
                                    ? report.refused().get(0).message()
                                    : "No dump could be read, so nothing was imported.");
        }
    }

    /** An export holds the dump of each ghost that came from Crawl, and that is no news. Anything more is told. */
    private void addDumps(CrawlReport report, List<Importer.Offered> offered, List<String> lines) {
        Set<String> ids = offered.stream().map(Importer.Offered::id).collect(Collectors.toSet());
        List<Importer.Offered> more = report.ghosts().stream()
                .filter(ghost -> !ids.contains(ghost.id()))
                .toList();
        offered.addAll(more);
        if (!more.isEmpty()
                || !report.refused().isEmpty()
                || report.read() > report.ghosts().size()) {
            lines.addAll(new CrawlSummary(report).lines());
        }
        if (format.json) {
            report.refused().forEach(problem -> context.shell().complain(problem.message()));
        }
    }

    static String sentence(Importer.Offered ghost) {
        BonesLabel label = new BonesLabel(ghost.id(), ghost.name(), ghost.place());
        return ghost.added() ? "Imported " + label + "." : "Skipped " + label + ", who is already here.";
    }
}
