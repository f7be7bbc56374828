package charnel.bot;

import charnel.protocol.Command;
import charnel.protocol.Game;
import charnel.protocol.Report;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the bot through one game. */
public final class BotGame {
    private static final int STALLED_AFTER_TURNS = 10_000;
    private static final int STALLED_AFTER_COMMANDS = 500;

    private final Game game;
    private final Bot bot;
    private List<Report> reports = List.of();
    private int timeless;

    public BotGame(Game game) {
        this(game, PlayStyle.FULL, null);
    }

    /** {@code god} is the id of one to worship in place of the bot's own choice. */
    public BotGame(Game game, PlayStyle style, @Nullable String god) {
        this.game = game;
        this.bot = new Bot(game.view(), style, god);
    }

    public boolean isOver() {
        return game.view().ending().isPresent() || isStalled();
    }

    public boolean isStalled() {
        return timeless > STALLED_AFTER_COMMANDS || bot.turnsWithoutProgress() > STALLED_AFTER_TURNS;
    }

    /** Plays one command, and says which. */
    public Command step() {
        long before = game.view().time();
        Command command = bot.decide(reports);
        reports = game.submit(command);
        timeless = game.view().time() == before ? timeless + 1 : 0;
        return command;
    }
}
