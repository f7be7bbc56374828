package charnel.cli.sim;

import charnel.bot.tally.Dealings;
import charnel.bot.tally.Result;
import charnel.protocol.Setup;
import charnel.text.Ids;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One game's line of the JSON report. {@code temperament} and {@code wish} are those of the ghost that it left. */
record GameLine(
        String seed,
        String species,
        String background,
        String outcome,
        String place,
        int xl,
        int turns,
        @Nullable String killer,
        int depth,
        int ghostsMet,
        int ownGhostsMet,
        int wishesGranted,
        List<String> bequests,
        List<Told> wishes,
        @Nullable String temperament,
        @Nullable String wish,
        @Nullable String god,
        List<String> route,
        int blows,
        List<Floor> floors) {
    record Told(String kind, String outcome) {}

    record Floor(String place, int xl, int turns, int lowestHpPercent) {}

    static GameLine of(Result result) {
        Setup setup = result.setup();
        Dealings dealings = result.dealings();
        return new GameLine(
                Long.toString(setup.seed()),
                setup.species(),
                setup.background(),
                Ids.of(result.outcome()),
                result.place().toString(),
                result.xl(),
                result.turns(),
                result.killer(),
                result.depth(),
                dealings.ghostsMet(),
                dealings.ownGhostsMet(),
                dealings.wishesGranted(),
                dealings.bequests(),
                dealings.wishes().stream()
                        .map(told -> new Told(told.kind(), Ids.of(told.fate())))
                        .toList(),
                result.temperament() == null ? null : result.temperament().id(),
                result.wish(),
                result.god(),
                result.route(),
                result.blows(),
                result.stays().stream()
                        .map(stay ->
                                new Floor(stay.place().toString(), stay.xl(), stay.turns(), stay.lowestHpPercent()))
                        .toList());
    }
}
