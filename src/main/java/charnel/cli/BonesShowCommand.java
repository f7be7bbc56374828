package charnel.cli;

import charnel.sheet.GhostSheet;
import charnel.store.bones.Area;
import charnel.store.bones.Filed;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "show",
        header = "Show a dead hero, and how their ghost is worked out.",
        description =
                "It gives the hero, the working of each number, each spell's roll, the temperament, the belongings, a map of the scene and the history.",
        footer = {
            "  charnel bones show Mira",
            "  charnel bones show 7f3a --json",
            "  charnel bones show from-a-friend.json"
        })
final class BonesShowCommand implements Runnable {
    private final Call call;

    @Parameters(arity = "1..*", paramLabel = "BONES", description = BonesCommand.WHICH)
    List<String> which = new ArrayList<>();

    @Mixin
    final JsonOption format = new JsonOption();

    BonesShowCommand(Call call) {
        this.call = call;
    }

    @Override
    public void run() {
        List<Filed> dead = call.findBones(which, Area.HAUNTING, Area.GRAVEYARD);
        format.print(
                call,
                () -> dead.stream()
                        .map(filed -> BonesReport.of(filed, call.catalogue(), true))
                        .toList(),
                () -> sheets(dead));
    }

    private List<String> sheets(List<Filed> dead) {
        List<String> lines = new ArrayList<>();
        for (Filed filed : dead) {
            if (!lines.isEmpty()) {
                lines.addAll(List.of("", ""));
            }
            lines.addAll(new GhostSheet(filed.departed(), call.catalogue()).lines());
        }
        return call.shell().withBoldHeadings(lines);
    }
}
