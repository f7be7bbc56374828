package charnel.cli.morgue;

import charnel.protocol.Ending;
import charnel.protocol.LogEntry;
import charnel.store.morgue.Morgue;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The JSON report of one finished game.
 *
 * @param bones the id of the bones that it left
 */
record GameReport(
        String id,
        String name,
        String player,
        String species,
        String background,
        int xl,
        String place,
        int turns,
        int points,
        Ending.Outcome outcome,
        String killer,
        String cause,
        long seed,
        String ghosts,
        boolean scored,
        boolean bot,
        String endedAt,
        @Nullable String bones,
        String dump,
        Path file,
        @Nullable String god,
        List<String> route,
        List<String> vows,
        @Nullable String daily) {
    static Stream<GameReport> of(List<LogEntry> games, Morgue morgue) {
        return games.stream()
                .map(game -> new GameReport(
                        game.id(),
                        game.name(),
                        game.player(),
                        game.species(),
                        game.background(),
                        game.xl(),
                        game.place(),
                        game.turns(),
                        game.points(),
                        game.outcome(),
                        game.killer(),
                        game.cause(),
                        game.seed(),
                        game.ghosts(),
                        game.scored(),
                        game.bot(),
                        game.endedAt(),
                        game.leftBones() ? game.id() : null,
                        game.dump(),
                        morgue.file(game.dump()),
                        game.god(),
                        game.route(),
                        game.vows(),
                        game.daily()));
    }
}
