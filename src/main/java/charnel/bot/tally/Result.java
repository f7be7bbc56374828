package charnel.bot.tally;

import charnel.bones.Bones;
import charnel.bot.BotGame;
import charnel.bot.PlayStyle;
import charnel.content.basic.Place;
import charnel.content.creature.God;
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
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How one bot game went.
 *
 * @param killer for a crash, what was thrown
 * @param temperament that of the ghost left behind, and {@code wish} the id of its wish
 * @param builds the hero on first reaching each floor
 * @param god the id of the one worshipped at the end
 */
public record Result(
        Setup setup,
        Outcome outcome,
        Place place,
        int xl,
        int turns,
        @Nullable String killer,
        @Nullable Temperament temperament,
        @Nullable String wish,
        List<HeroFigures> builds,
        List<GhostFight> ghostFights,
        Dealings dealings,
        List<Stay> stays,
        int blows,
        @Nullable String god) {
    /** How a bot game can end. */
    public enum Outcome {
        WON,
        DIED,
        STALLED,
        CRASHED
    }

    /** Has the bot play a game to its end. A fault in the game is a result like any other, but not a {@link UserError}. */
    public static Result ofPlaying(Game game, PlayStyle style, @Nullable String god) {
        View view = game.view();
        Dealings.Watch watch = new Dealings.Watch(view);
        Map<Place, HeroFigures> builds = new LinkedHashMap<>();
        Stay.Watch stays = new Stay.Watch(view);
        try {
            BotGame botGame = new BotGame(game, style, god);
            while (!botGame.isOver()) {
                builds.computeIfAbsent(view.floor().place(), place -> HeroFigures.of(view));
                watch.after(botGame.step());
                stays.note();
            }
        } catch (UserError withFiles) {
            throw withFiles;
        } catch (RuntimeException | StackOverflowError fault) {
            StackTraceElement[] trace = fault.getStackTrace();
            return of(view, Outcome.CRASHED, fault + (trace.length > 0 ? " at " + trace[0] : ""), builds, watch, stays);
        }
        return view.ending()
                .map(ending -> ending.outcome() == Ending.Outcome.WON
                        ? of(view, Outcome.WON, null, builds, watch, stays)
                        : of(view, Outcome.DIED, ending.killer(), builds, watch, stays))
                .orElseGet(() -> of(view, Outcome.STALLED, null, builds, watch, stays));
    }

    private static Result of(
            View view,
            Outcome outcome,
            @Nullable String killer,
            Map<Place, HeroFigures> builds,
            Dealings.Watch watch,
            Stay.Watch stays) {
        God god = view.hero().god();
        GhostFactory factory = new GhostFactory(view.catalogue());
        Optional<Bones> left = view.ending().map(Ending::bones);
        return new Result(
                view.setup(),
                outcome,
                view.floor().place(),
                view.hero().xl(),
                view.turn(),
                killer,
                left.map(bones -> factory.build(bones, false).temperament()).orElse(null),
                left.filter(bones -> !bones.won())
                        .flatMap(bones -> factory.wishes(bones).stream().findFirst())
                        .map(first -> first.kind().id())
                        .orElse(null),
                List.copyOf(builds.values()),
                GhostFight.in(view, outcome == Outcome.DIED),
                watch.dealings(),
                stays.stays(),
                view.chronicle().blows(),
                god == null ? null : god.id());
    }

    /** The ids of the branches, in the order first entered. */
    public List<String> route() {
        return stays.stream().map(stay -> stay.place().branch()).distinct().toList();
    }

    /** The deepest floor reached in the branch where the game began. */
    public int depth() {
        return builds.stream()
                .map(HeroFigures::place)
                .filter(reached -> reached.branch().equals(builds.get(0).place().branch()))
                .mapToInt(Place::number)
                .max()
                .orElse(0);
    }

    /** Whether the hero went deeper into a branch than this floor of it. */
    public boolean gotPast(Place floor) {
        return builds.stream()
                .map(HeroFigures::place)
                .anyMatch(reached -> reached.branch().equals(floor.branch()) && reached.number() > floor.number());
    }
}
