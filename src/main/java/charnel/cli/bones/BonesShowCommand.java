package charnel.cli.bones;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.sheet.GhostSheet;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "show",
        header = "Show a dead hero, and how their ghost is worked out.",
        description =
                "It gives the hero, the working of each number, each spell's roll, the temperament, the manner of fighting, the wish, the bequests, the belongings, a map of the scene and the history.",
        footer = {
            "  charnel bones show Mira",
            "  charnel bones show 7f3a --json",
            "  charnel bones show from-a-friend.json"
        })
final class BonesShowCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "BONES", description = BonesCommand.WHICH)
    List<String> which = new ArrayList<>();

    @Mixin
    final JsonOption format = new JsonOption();

    @Override
    public void run() {
        List<StoredBones> dead = context.findBones(which, StoreArea.HAUNTING, StoreArea.GRAVEYARD);
        format.print(
                context,
                () -> dead.stream()
                        .map(stored -> BonesReport.of(stored, context.catalogue(), true))
                        .toList(),
                () -> sheets(dead));
    }

    private List<String> sheets(List<StoredBones> dead) {
        List<String> lines = new ArrayList<>();
        for (StoredBones stored : dead) {
            if (!lines.isEmpty()) {
                lines.addAll(List.of("", ""));
            }
            lines.addAll(
                    new GhostSheet(context.store().archive().dossier(stored.departed()), context.catalogue()).lines());
        }
        return context.shell().withBoldHeadings(lines);
    }
}
