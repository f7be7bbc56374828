package charnel.bot.tally;

import charnel.bot.BotGame;
import charnel.protocol.Command;
import charnel.protocol.Ending;
import charnel.protocol.Game;
import charnel.protocol.View;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * One fight that the bot played to its end.
 *
 * @param hpLostPercent of the hero's greatest hit points, from the start to the lowest that they fell; a death is 100
 * @param itemsUsed the potions, scrolls and charges that it took
 */
public record Bout(boolean won, boolean died, int turns, int hpLostPercent, int itemsUsed) {
    /** A fight that neither side can end is called off. */
    private static final int LONGEST = 300;

    public static Bout play(Game game) {
        View view = game.view();
        int began = view.turn();
        int start = health(view);
        int lowest = start;
        int itemsUsed = 0;
        BotGame bot = new BotGame(game);
        while (!bot.isOver() && view.turn() - began < LONGEST) {
            long before = view.time();
            itemsUsed += bot.step() instanceof Command.Use && view.time() > before ? 1 : 0;
            lowest = Math.min(lowest, health(view));
        }
        Ending.Outcome outcome = view.ending().map(Ending::outcome).orElse(Ending.Outcome.QUIT);
        boolean died = outcome == Ending.Outcome.DIED;
        return new Bout(
                outcome == Ending.Outcome.WON, died, view.turn() - began, died ? 100 : start - lowest, itemsUsed);
    }

    public static <T> int median(List<T> results, ToIntFunction<T> figure) {
        return results.stream().mapToInt(figure).sorted().toArray()[results.size() / 2];
    }

    private static int health(View view) {
        return 100 * view.hero().hp() / view.hero().maxHp();
    }
}
