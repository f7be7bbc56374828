package charnel.bot.tally;

import charnel.content.Catalogue;
import charnel.content.basic.Definition;
import charnel.content.basic.Index;
import charnel.content.basic.Place;
import charnel.content.dead.Bequest;
import charnel.ghost.Temperament;
import charnel.protocol.Setup;
import charnel.text.English;
import charnel.text.Ids;
import charnel.text.Wrap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The results of a run, as lines of text. */
public final class Summary {
    private static final int KILLERS_SHOWN = 10;
    /** Depths for the summary. Deaths down to EARLY leave no bones; MIDWAY marks a hero who is well under way. */
    private static final int EARLY = 2;

    private static final int MIDWAY = 8;

    /** The last floor on which the first of the awaited can lie. */
    private static final int FIRST_BAND = 5;

    private final Catalogue catalogue;
    private final List<Result> results;
    private final List<Result> deaths;

    public Summary(Catalogue catalogue, List<Result> results) {
        this.catalogue = catalogue;
        this.results = List.copyOf(results);
        this.deaths = results.stream()
                .filter(result -> result.outcome() == Result.Outcome.DIED)
                .toList();
    }

    public List<String> lines() {
        return Stream.of(
                        outcomes(),
                        heroes("Species", catalogue.species(), Setup::species),
                        heroes("Background", catalogue.backgrounds(), Setup::background),
                        floors(),
                        killers(),
                        ghostFights(),
                        dealings(),
                        wishes(),
                        bequests(),
                        ScaleTable.lines(results),
                        temperaments(),
                        faults())
                .filter(section -> section.size() > 1)
                .flatMap(section -> Stream.concat(Stream.of(""), section.stream()))
                .skip(1)
                .toList();
    }

    private List<String> outcomes() {
        List<String> lines = new ArrayList<>(List.of(English.count(results.size(), "bot game") + ", "
                + English.count(results.stream().mapToLong(Result::turns).sum(), "turn")));
        for (Result.Outcome outcome : Result.Outcome.values()) {
            lines.add(share(Ids.of(outcome), count(results, result -> result.outcome() == outcome), results.size()));
        }
        lines.add(share(
                "got past " + floor(EARLY), count(results, result -> result.gotPast(floor(EARLY))), results.size()));
        return lines;
    }

    private <T extends Definition> List<String> heroes(String heading, Index<T> all, Function<Setup, String> choice) {
        List<String> lines =
                new ArrayList<>(List.of(row("%-26s %6s %10s %6s", heading, "games", "past " + floor(MIDWAY), "won")));
        for (T one : all.all()) {
            List<Result> games = results.stream()
                    .filter(result -> choice.apply(result.setup()).equals(one.id()))
                    .toList();
            if (!games.isEmpty()) {
                lines.add(row(
                        "  %-24s %6d %10d %6d",
                        one.name(),
                        games.size(),
                        count(games, result -> result.gotPast(floor(MIDWAY))),
                        count(games, result -> result.outcome() == Result.Outcome.WON)));
            }
        }
        return lines;
    }

    private List<String> floors() {
        List<String> lines = new ArrayList<>(
                List.of(row("%-26s %6s %7s %9s %10s", "Deaths by floor", "died", "share", "arrived", "median XL")));
        for (Place place : catalogue.places()) {
            List<HeroFigures> arrivals = results.stream()
                    .flatMap(result -> result.builds().stream())
                    .filter(build -> build.place().equals(place))
                    .toList();
            if (!arrivals.isEmpty()) {
                lines.add(share(
                                place.toString(),
                                count(deaths, death -> death.place().equals(place)),
                                deaths.size())
                        + row(" %9d %10d", arrivals.size(), Bout.median(arrivals, HeroFigures::xl)));
            }
        }
        return lines;
    }

    private List<String> killers() {
        Map<String, Long> counts = deaths.stream()
                .collect(Collectors.groupingBy(
                        death -> String.valueOf(death.killer()), TreeMap::new, Collectors.counting()));
        Stream<String> worst = counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(KILLERS_SHOWN)
                .map(killer -> share(killer.getKey(), killer.getValue(), deaths.size()));
        return Stream.concat(Stream.of("Deaths by killer"), worst).toList();
    }

    private List<String> ghostFights() {
        List<String> lines =
                new ArrayList<>(List.of(row("%-26s %6s %7s %9s", "Ghost fights", "lost", "share", "fought")));
        for (boolean unjudged : List.of(true, false)) {
            List<GhostFight> fights = results.stream()
                    .flatMap(result -> result.ghostFights().stream())
                    .filter(fight -> fight.unjudged() == unjudged)
                    .toList();
            lines.add(share(
                            unjudged ? "opened on arrival" : "judged first",
                            count(fights, GhostFight::lost),
                            fights.size())
                    + row(" %9d", fights.size()));
        }
        return lines;
    }

    private List<String> dealings() {
        List<Dealings> games = results.stream()
                .filter(result -> result.gotPast(floor(FIRST_BAND)))
                .map(Result::dealings)
                .toList();
        return games.isEmpty()
                ? List.of()
                : List.of(
                        "Games past " + floor(FIRST_BAND),
                        share("met a ghost", count(games, game -> game.ghostsMet() > 0), games.size()),
                        share("met one of their own", count(games, game -> game.ownGhostsMet() > 0), games.size()),
                        share("inherited", count(games, game -> !game.bequests().isEmpty()), games.size()));
    }

    private List<String> wishes() {
        List<Dealings.Told> told = results.stream()
                .flatMap(result -> result.dealings().wishes().stream())
                .toList();
        Stream<String> kinds = catalogue.wishes().all().stream()
                .map(kind -> row("  %-24s", kind.id())
                        + byFate(fate -> Collections.frequency(told, new Dealings.Told(kind.id(), fate))));
        return told.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of(row("%-26s", "Wishes told") + byFate(Ids::of)), kinds)
                        .toList();
    }

    private static String byFate(Function<Dealings.Fate, Object> cell) {
        return Arrays.stream(Dealings.Fate.values())
                .map(fate -> row(" %7s", cell.apply(fate)))
                .collect(Collectors.joining());
    }

    private List<String> bequests() {
        List<Bequest.Kind> chosen = results.stream()
                .flatMap(result -> result.dealings().bequests().stream())
                .map(id -> catalogue.bequests().get(id).kind())
                .toList();
        Stream<String> shares = Arrays.stream(Bequest.Kind.values())
                .map(kind -> share(Ids.of(kind), Collections.frequency(chosen, kind), chosen.size()));
        return chosen.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of("Bequests chosen"), shares).toList();
    }

    private List<String> temperaments() {
        List<Temperament> left = deaths.stream()
                .map(Result::temperament)
                .filter(Objects::nonNull)
                .toList();
        Stream<String> shares = Arrays.stream(Temperament.values())
                .map(temperament -> share(temperament.id(), Collections.frequency(left, temperament), left.size()));
        return left.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of("Temperaments of the ghosts left"), shares)
                        .toList();
    }

    private List<String> faults() {
        Stream<String> faults = results.stream()
                .filter(result ->
                        result.outcome() == Result.Outcome.STALLED || result.outcome() == Result.Outcome.CRASHED)
                .map(result -> "  seed " + result.setup().seed() + " " + Ids.of(result.outcome()) + " on "
                        + result.place() + (result.killer() == null ? "" : ": " + result.killer()));
        return Stream.concat(Stream.of("Faults"), faults).toList();
    }

    private Place floor(int number) {
        return catalogue.branch(catalogue.start()).place(number);
    }

    private static <T> long count(List<T> all, Predicate<T> test) {
        return all.stream().filter(test).count();
    }

    private static String share(String label, long count, long of) {
        return row("  %s %6d %6.1f%%", Wrap.fit(label, 24), count, 100.0 * count / Math.max(1, of));
    }

    @SuppressWarnings("AnnotateFormatMethod") // Error Prone wants @FormatMethod here, which is not on the class path.
    private static String row(String format, Object... cells) {
        return String.format(Locale.ROOT, format, cells);
    }
}
