package charnel.cli.morgue;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.cli.shell.TypedName;
import charnel.cli.shell.UsageError;
import charnel.protocol.LogEntry;
import charnel.sheet.Table;
import charnel.sheet.WinRecord;
import charnel.sheet.Wording;
import charnel.text.Clean;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "scores",
        header = "List the high scores.",
        description = "Games in wizard mode, with a changed vault chance or on altered content are not scored.",
        footer = {
            "  charnel scores | head",
            "  charnel scores --json",
            "  charnel scores --wins",
            "  charnel scores --daily 2026-12-25"
        })
public final class ScoresCommand extends Subcommand {
    private static final String TODAY = "today";

    @Option(
            names = "--wins",
            description =
                    "Show which species, backgrounds, gods, routes and vows you have won with, and which not yet.")
    boolean wins;

    @Option(names = "--player", paramLabel = "NAME", description = "With --wins, whose. The default is your account.")
    @Nullable
    String player;

    @Option(
            names = "--daily",
            arity = "0..1",
            fallbackValue = TODAY,
            paramLabel = "DATE",
            description = "Only the first tries at a day's daily game. The default is today, in UTC.")
    @Nullable
    String daily;

    @Option(names = "--seed", paramLabel = "N", description = "Only the games with this seed.")
    @Nullable
    Long seed;

    @Mixin
    final JsonOption format = new JsonOption();

    @Override
    public void run() {
        if (Stream.of(wins, daily != null, seed != null).filter(given -> given).count() > 1) {
            throw new UsageError("Give only one of --wins, --daily and --seed.");
        }
        if (wins) {
            WinRecord record =
                    WinRecord.of(context.catalogue(), context.store().archive().wins(TypedName.ofPlayer(player)));
            format.print(context, () -> record, () -> record.lines(context.catalogue()));
            return;
        }
        if (player != null) {
            throw new UsageError("--player goes with --wins.");
        }
        String date = daily == null ? null : date(daily);
        List<LogEntry> games = context.store()
                .log()
                .scores(game -> (date == null || date.equals(game.daily())) && (seed == null || seed == game.seed()));
        String which = date != null ? "daily game for " + date : seed != null ? "game with seed " + seed : "game";
        format.printEach(
                context,
                () -> GameReport.of(games, context.store().morgue()),
                () -> games.isEmpty() ? List.of("No " + which + " has been scored yet.") : table(games));
    }

    private static String date(String typed) {
        try {
            return (typed.equals(TODAY) ? LocalDate.now(ZoneOffset.UTC) : LocalDate.parse(typed)).toString();
        } catch (DateTimeParseException e) {
            throw new UsageError("--daily must be a date such as 2026-12-25, not " + Clean.quoted(typed) + ".");
        }
    }

    private List<String> table(List<LogEntry> games) {
        Table table = new Table(">><><<<")
                .row("", "Score", "Name", "XL", daily == null ? "Hero" : "Player", "Place", "How it ended");
        for (int rank = 1; rank <= games.size(); rank++) {
            LogEntry game = games.get(rank - 1);
            table.row(
                    rank,
                    game.points(),
                    Wording.brief(game.name()) + (game.bot() ? " (bot)" : ""),
                    game.xl(),
                    daily == null
                            ? Wording.build(context.catalogue(), game.species(), game.background())
                            : Wording.brief(game.player()),
                    game.place(),
                    game.cause() + (game.vows().isEmpty() ? "" : " (vows: " + String.join(", ", game.vows()) + ")"));
        }
        return table.lines(context.shell().width().getAsInt());
    }
}
