package charnel.cli.morgue;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.store.morgue.Morgue;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "show",
        header = "Print a dump; the latest by default.",
        description = "It also finds the dumps that came with imported bones.",
        footer = {"  charnel morgue show", "  charnel morgue show Mira", "  charnel morgue show 7f3a"})
final class MorgueShowCommand extends Subcommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "WHICH",
            description =
                    "A path, a dump's name, the id of a game or of its bones, the start of an id, or a hero's name that only one has.")
    @Nullable
    String which;

    @Mixin
    final JsonOption format = new JsonOption();

    private record Dump(Path file, List<String> lines) {}

    @Override
    public void run() {
        DumpFinder finder = new DumpFinder(context.store());
        Path file = which == null ? finder.latest() : finder.find(which);
        List<String> lines = Morgue.read(file);
        format.print(context, () -> new Dump(file, lines), () -> context.shell().withBoldHeadings(lines));
    }
}
