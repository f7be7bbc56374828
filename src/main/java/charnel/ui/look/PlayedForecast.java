package charnel.ui.look;

import charnel.bot.tally.FightForecast;
import charnel.protocol.GhostView;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.game.Forecasts;
import charnel.ui.game.Playthrough;
import java.util.Optional;

/** Says how a fight with a ghost went when it was played out. */
final class PlayedForecast {
    /** The wait takes up as many lines as most results, so that the page holds still when one comes. */
    private static final int LINES = 2;

    private PlayedForecast() {}

    /** Nothing if the fight cannot be played out. */
    static Optional<Page> field(Playthrough play, GhostView ghost) {
        Forecasts.Outlook outlook = play.forecasts().of(ghost);
        Optional<Text> words = outlook.pending()
                ? Optional.of(Text.of("Playing the fight out...", Ink.FAINT))
                : outlook.latest()
                        .map(forecast -> Text.withNumbers(result(forecast))
                                .and(ghost.studied() ? "" : " That lacks what its morgue would tell.", Ink.GHOSTLY));
        return words.map(text -> {
            Page page = new Page().field("Forecast", text);
            return page.lines().size() < LINES ? page.add("") : page;
        });
    }

    private static String result(FightForecast forecast) {
        String opening = "Played out " + forecast.fights() + " times, you ";
        String deaths = "died in " + (forecast.died() == forecast.fights() ? "all" : forecast.died());
        String wins =
                "won " + (forecast.won() == forecast.fights() ? "all" : forecast.won() == 0 ? "none" : forecast.won());
        if (2 * forecast.died() > forecast.fights()) {
            return opening + wins + " and " + deaths + ".";
        }
        String items =
                forecast.medianItemsUsed() == 0 ? "" : ", using " + English.count(forecast.medianItemsUsed(), "item");
        return opening + wins + (forecast.died() == 0 ? "" : ", " + deaths + ",") + " and lost about "
                + forecast.medianHpLostPercent() + "% of your HP" + items + ".";
    }
}
