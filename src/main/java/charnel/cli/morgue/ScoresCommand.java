package charnel.cli.morgue;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.sheet.Table;
import charnel.sheet.Wording;
import charnel.store.morgue.LogEntry;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "scores",
        header = "List the high scores.",
        description = "Games in wizard mode, with a changed vault chance or on altered content are not scored.",
        footer = {"  charnel scores | head", "  charnel scores --json"})
public final class ScoresCommand extends Subcommand {
    @Mixin
    final JsonOption format = new JsonOption();

    @Override
    public void run() {
        List<LogEntry> games = context.store().log().scores();
        format.printEach(
                context,
                () -> GameReport.of(games, context.store().morgue()),
                () -> games.isEmpty() ? List.of("No game has been scored yet.") : table(games));
    }

    private List<String> table(List<LogEntry> games) {
        Table table = new Table(">><><<<").row("", "Score", "Name", "XL", "Hero", "Place", "How it ended");
        for (int rank = 1; rank <= games.size(); rank++) {
            LogEntry game = games.get(rank - 1);
            table.row(
                    rank,
                    game.points(),
                    Wording.brief(game.name()) + (game.bot() ? " (bot)" : ""),
                    game.xl(),
                    Wording.build(context.catalogue(), game.species(), game.background()),
                    game.place(),
                    game.cause());
        }
        return table.lines(context.shell().width().getAsInt());
    }
}
