package charnel.cli.morgue;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Lookup;
import charnel.cli.shell.Subcommand;
import charnel.protocol.LogEntry;
import charnel.sheet.Table;
import charnel.sheet.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "list",
        header = "List finished games, newest first.",
        description = "A game marked with * left bones, which have the same id.",
        footer = {
            "  charnel morgue list --place D:5     whose ghost is this?",
            "  charnel morgue list --killer ogre",
            "  charnel morgue list --name Mira --json"
        })
final class MorgueListCommand extends Subcommand {
    @Option(
            names = "--place",
            paramLabel = "PLACE",
            completionCandidates = Lookup.OfPlace.class,
            description = "Only games that ended on this floor, or in this branch.")
    @Nullable
    String place;

    @Option(
            names = "--killer",
            paramLabel = "WORDS",
            description = "Only deaths whose killer's name holds these words.")
    @Nullable
    String killer;

    @Option(names = "--name", paramLabel = "WORDS", description = "Only heroes whose name holds these words.")
    @Nullable
    String name;

    @Mixin
    final JsonOption format = new JsonOption();

    @Override
    public void run() {
        List<LogEntry> games = context.store()
                .log()
                .find(place == null ? null : Lookup.places(place, context.catalogue()), killer, name);
        String none = place == null && killer == null && name == null ? "No game has finished yet." : "No games match.";
        format.printEach(
                context,
                () -> GameReport.of(games, context.store().morgue()),
                () -> games.isEmpty() ? List.of(none) : table(games));
    }

    private List<String> table(List<LogEntry> games) {
        Table table = new Table("<<<><<<").row("Id", "Name", "Place", "XL", "Hero", "Ended", "How");
        for (LogEntry game : games) {
            table.row(
                    game.id() + (game.leftBones() ? " *" : ""),
                    Wording.brief(game.name()),
                    game.place(),
                    game.xl(),
                    Wording.build(context.catalogue(), game.species(), game.background()),
                    Wording.day(game.endedAt()),
                    game.cause());
        }
        return table.linesSparing("Ended", context.shell().width().getAsInt());
    }
}
