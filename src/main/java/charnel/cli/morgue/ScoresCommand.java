package charnel.cli.morgue;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.cli.shell.TypedName;
import charnel.cli.shell.UsageError;
import charnel.protocol.LogEntry;
import charnel.sheet.Table;
import charnel.sheet.WinRecord;
import charnel.sheet.Wording;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "scores",
        header = "List the high scores.",
        description = "Games in wizard mode, with a changed vault chance or on altered content are not scored.",
        footer = {"  charnel scores | head", "  charnel scores --json", "  charnel scores --wins"})
public final class ScoresCommand extends Subcommand {

    @Option(
            names = "--wins",
            description =
                    "Show which species, backgrounds, gods, routes and vows you have won with, and which not yet.")
    boolean wins;

    @Option(names = "--player", paramLabel = "NAME", description = "With --wins, whose. The default is your account.")
    @Nullable
    String player;

    @Mixin
    final JsonOption format = new JsonOption();

    @Override
    public void run() {
        if (wins) {
            WinRecord record =
                    WinRecord.of(context.catalogue(), context.store().archive().wins(TypedName.ofPlayer(player)));
            format.print(context, () -> record, () -> record.lines(context.catalogue()));
            return;
        }
        if (player != null) {
            throw new UsageError("--player goes with --wins.");
        }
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
                    game.cause() + (game.vows().isEmpty() ? "" : " (vows: " + String.join(", ", game.vows()) + ")"));
        }
        return table.lines(context.shell().width().getAsInt());
    }
}
