package charnel.bot.tally;

import charnel.protocol.Game;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;

/** How a fight went when the bot played it out many times, on a copy of what the player knows. */
public record FightForecast(int fights, int won, int died, int medianHpLostPercent, int medianItemsUsed) {
    public static final int FIGHTS = 21;

    /** The seeds are fixed, so the same knowledge always gives the same forecast. */
    public static FightForecast of(LongFunction<Game> sparring) {
        List<Bout> bouts =
                LongStream.range(0, FIGHTS).mapToObj(sparring).map(Bout::play).toList();
        return new FightForecast(
                FIGHTS,
                (int) bouts.stream().filter(Bout::won).count(),
                (int) bouts.stream().filter(Bout::died).count(),
                Bout.median(bouts, Bout::hpLostPercent),
                Bout.median(bouts, Bout::itemsUsed));
    }
}
