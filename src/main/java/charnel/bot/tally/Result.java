package charnel.bot.tally;

import charnel.bot.BotGame;
import charnel.content.basic.Place;
import charnel.ghost.GhostFactory;
import charnel.ghost.Temperament;
import charnel.protocol.Ending;
import charnel.protocol.Game;
import charnel.protocol.Setup;
import charnel.protocol.UserError;
import charnel.protocol.View;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How one bot game went.
 *
 * @param killer for a crash, what was thrown
 * @param temperament that of the ghost left behind
 * @param builds the hero on first reaching each floor
 */
public record Result(
        Setup setup,
        Outcome outcome,
        Place place,
        int xl,
        int turns,
        @Nullable String killer,
        @Nullable Temperament temperament,
        List<HeroFigures> builds,
        List<GhostFight> ghostFights) {
    /** How a bot game can end. */
    public enum Outcome {
        WON,
        DIED,
        STALLED,
        CRASHED
    }

    /** Has the bot play a game to its end. A fault in the game is a result like any other, but not a {@link UserError}. */
    public static Result ofPlaying(Game game) {
        View view = game.view();
        Map<Place, HeroFigures> builds = new LinkedHashMap<>();
        try {
            BotGame botGame = new BotGame(game);
            while (!botGame.isOver()) {
                builds.computeIfAbsent(view.floor().place(), place -> HeroFigures.of(view));
                botGame.step();
            }
        } catch (UserError withFiles) {
            throw withFiles;
        } catch (RuntimeException | StackOverflowError fault) {
            StackTraceElement[] trace = fault.getStackTrace();
            return of(view, Outcome.CRASHED, fault + (trace.length > 0 ? " at " + trace[0] : ""), builds);
        }
        return view.ending()
                .map(ending -> ending.outcome() == Ending.Outcome.WON
                        ? of(view, Outcome.WON, null, builds)
                        : of(view, Outcome.DIED, ending.killer(), builds))
                .orElseGet(() -> of(view, Outcome.STALLED, null, builds));
    }

    private static Result of(View view, Outcome outcome, @Nullable String killer, Map<Place, HeroFigures> builds) {
        Temperament temperament = view.ending()
                .map(Ending::bones)
                .map(bones ->
                        new GhostFactory(view.catalogue()).build(bones, false).temperament())
                .orElse(null);
        return new Result(
                view.setup(),
                outcome,
                view.floor().place(),
                view.hero().xl(),
                view.turn(),
                killer,
                temperament,
                List.copyOf(builds.values()),
                GhostFight.in(view, outcome == Outcome.DIED));
    }

    /** Whether the hero went deeper into a branch than this floor of it. */
    public boolean gotPast(Place floor) {
        return builds.stream()
                .map(HeroFigures::place)
                .anyMatch(reached -> reached.branch().equals(floor.branch()) && reached.number() > floor.number());
    }
}
