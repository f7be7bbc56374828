package charnel.cli.bones;

import charnel.bones.Departed;
import charnel.bot.tally.Bout;
import charnel.bot.tally.FightForecast;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.basic.Terrain;
import charnel.engine.Engine;
import charnel.grid.Direction;
import charnel.protocol.Command;
import charnel.protocol.View;
import charnel.store.bones.StoredBones;
import charnel.text.English;
import charnel.text.Ids;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What came of the bot fighting one ghost many times, as varied heroes fit for its depth.
 *
 * @param forecastHpLostPercent the median of the forecasts that those heroes were shown, after reading the morgue
 * @param acts how often the ghost did each thing
 */
public record Trials(
        String id,
        String name,
        String place,
        Path file,
        int trials,
        int heroWins,
        int heroDeaths,
        int medianTurns,
        int medianHpLostPercent,
        int forecastHpLostPercent,
        Map<String, Integer> acts) {

    private record Trial(Bout bout, int forecast, Map<String, Integer> acts) {}

    public static Trials run(Catalogue catalogue, StoredBones stored, long firstSeed, int count) {
        Departed ghost = stored.departed();
        List<Trial> trials = IntStream.range(0, count)
                .parallel()
                .mapToObj(index -> fight(
                        catalogue,
                        ghost,
                        Rng.stream(firstSeed + index, ghost.id()).nextLong()))
                .toList();
        List<Bout> bouts = trials.stream().map(Trial::bout).toList();
        Map<String, Integer> acts = new TreeMap<>();
        trials.forEach(trial -> trial.acts().forEach((act, times) -> acts.merge(act, times, Integer::sum)));
        return new Trials(
                ghost.id(),
                ghost.name(),
                ghost.bones().place(),
                stored.file(),
                count,
                (int) bouts.stream().filter(Bout::won).count(),
                (int) bouts.stream().filter(Bout::died).count(),
                Bout.median(bouts, Bout::turns),
                Bout.median(bouts, Bout::hpLostPercent),
                trials.stream().mapToInt(Trial::forecast).sorted().toArray()[count / 2],
                acts);
    }

    /** The hero starts at the runed door, and does what a careful player would: reads the morgue, then opens it. */
    private static Trial fight(Catalogue catalogue, Departed ghost, long seed) {
        Engine duel = Engine.trial(catalogue, seed, ghost);
        View view = duel.view();
        duel.submit(new Command.ReadMorgue(ghost.id()));
        int forecast = view.sparring(ghost.id())
                .map(FightForecast::of)
                .map(FightForecast::medianHpLostPercent)
                .orElse(0);
        for (Direction way : Direction.ALL) {
            if (view.floor().terrain(view.hero().pos().plus(way)) == Terrain.RUNED_DOOR) {
                duel.submit(new Command.Move(way));
                duel.submit(new Command.Confirm());
            }
        }
        return new Trial(Bout.play(duel), forecast, duel.ghostActs());
    }

    List<String> lines() {
        return List.of(
                "The bot fought " + English.possessive(name) + " ghost " + English.count(trials, "time") + ", won "
                        + heroWins + " and died in " + heroDeaths + ".",
                "At the median a fight took " + English.count(medianTurns, "turn") + " and " + medianHpLostPercent
                        + "% of the hero's HP. The forecast was " + forecastHpLostPercent + "%.",
                "The ghost's acts: "
                        + acts.entrySet().stream()
                                .sorted(Map.Entry.<String, Integer>comparingByValue()
                                        .reversed())
                                .map(act -> Ids.words(act.getKey()) + " " + act.getValue())
                                .collect(Collectors.joining(", "))
                        + ".");
    }
}
