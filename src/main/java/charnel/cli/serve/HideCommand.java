package charnel.cli.serve;

import charnel.bones.HistoryEntry;
import charnel.cli.shell.CommandContext;
import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.cli.shell.UsageError;
import charnel.host.account.HostFolder;
import charnel.host.account.TextFile;
import charnel.host.censor.Censor;
import charnel.protocol.UserError;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import charnel.text.Clean;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "hide",
        header = "Hide a name or an epitaph from every player, or list what is hidden.",
        description =
                "Players see stars in its place, wherever those words appear. No stored file is changed, and your own commands still show it.",
        footer = {
            "  charnel accounts hide Rudename",
            "  charnel accounts hide --epitaph 7f3a",
            "  charnel accounts hide"
        })
final class HideCommand extends Subcommand {
    @Parameters(
            arity = "0..*",
            paramLabel = "WORDS",
            description = "A hero's name, an account's, or any other words. Quote several that go together.")
    List<String> phrases = new ArrayList<>();

    @Option(names = "--epitaph", paramLabel = "BONES", description = "Hide each epitaph that these bones have had.")
    List<String> bones = new ArrayList<>();

    @Mixin
    final JsonOption format = new JsonOption();

    @Override
    public void run() {
        List<String> added = Stream.concat(
                        phrases.stream().map(typed -> Clean.line(typed.strip())),
                        context.findBones(bones, StoreArea.values()).stream().flatMap(HideCommand::epitaphs))
                .toList();
        added.stream().filter(phrase -> !Censor.canHide(phrase)).findFirst().ifPresent(phrase -> {
            throw new UsageError("\"" + phrase + "\" is too short to hide without hiding parts of the map.");
        });
        TextFile hidden = HostFolder.in(context.home()).hidden();
        if (!added.isEmpty()) {
            hidden.write(Stream.concat(hidden.lines().stream(), added.stream())
                    .distinct()
                    .toList());
        }
        report(context, format, hidden.lines());
    }

    private static Stream<String> epitaphs(StoredBones stored) {
        if (stored.departed().epitaph().isEmpty()) {
            throw new UserError(stored.departed().name() + " has no epitaph.");
        }
        return stored.departed().history().stream()
                .filter(entry -> entry.kind() == HistoryEntry.Kind.EPITAPH)
                .map(HistoryEntry::text)
                .filter(Censor::canHide);
    }

    static void report(CommandContext context, JsonOption format, List<String> hidden) {
        format.print(
                context,
                () -> hidden,
                () -> hidden.isEmpty()
                        ? List.of("Nothing is hidden.")
                        : hidden.stream().map(phrase -> "Hidden: " + phrase).toList());
    }
}
