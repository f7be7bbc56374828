package charnel.ui.hud;

import charnel.bot.tally.FightForecast;
import charnel.protocol.GhostView;
import charnel.protocol.HeroView;
import charnel.protocol.MonsterView;
import charnel.protocol.View;
import charnel.travel.Threat;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Text;
import charnel.ui.game.Forecasts;
import charnel.ui.game.Playthrough;
import java.util.Optional;

/** The one word for how dangerous a monster is. For a ghost, it comes from the forecast if the fight can be played out. */
public final class ThreatWords {
    private ThreatWords() {}

    public static Text of(Playthrough play, MonsterView monster) {
        View view = play.view();
        if (view.isOnlooker()) {
            return new Text();
        }
        if (monster.ally()) {
            return Text.of("ally", Ink.GOOD);
        }
        GhostView ghost = monster.ghost();
        return ghost == null
                ? word(Threat.of(view, monster))
                : played(play, ghost).orElseGet(() -> hedged(view, ghost, Threat.of(view, monster)));
    }

    /** Nothing if the fight cannot be played out. */
    public static Optional<Text> played(Playthrough play, GhostView ghost) {
        Forecasts.Outlook outlook = play.forecasts().of(ghost);
        return outlook.latest()
                .map(forecast -> hedged(play.view(), ghost, threat(play.view().hero(), forecast)))
                .or(() -> outlook.pending() ? Optional.of(Text.of("...", Ink.FAINT)) : Optional.empty());
    }

    private static Threat threat(HeroView hero, FightForecast forecast) {
        double lost = forecast.medianHpLostPercent() / 100.0 * hero.maxHp();
        return Threat.ofFights(lost / Math.max(1, hero.hp()), forecast.fights(), forecast.died());
    }

    /** A ghost is never called safe outright while it may be hiding something. */
    private static Text hedged(View view, GhostView ghost, Threat threat) {
        if (ghost.studied() || threat.compareTo(Threat.HIGH) >= 0) {
            return word(threat);
        }
        boolean caster = view.catalogue()
                .backgrounds()
                .find(ghost.departed().bones().hero().background())
                .filter(background -> !background.spells().isEmpty())
                .isPresent();
        return caster
                ? Text.of("unknown", Ink.GHOSTLY)
                : word(threat).and(view.ruleSet().lives() ? "?" : "", Ink.GHOSTLY);
    }

    static Text word(Threat threat) {
        return Text.of(
                threat.word(),
                switch (threat) {
                    case TRIVIAL -> Ink.FAINT;
                    case LOW -> Ink.TEXT;
                    case MODERATE -> Ink.KEY;
                    case HIGH -> Ink.BAD;
                    case DEADLY -> Ink.BAD.reversed();
                });
    }
}
