package charnel.content;

import charnel.content.Alias.Sort;
import charnel.content.basic.Index;
import charnel.content.basic.Place;
import charnel.content.floor.Branch;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what an id of earlier content means in a catalogue. */
public record Aliases(Catalogue catalogue) {
    private static final Pattern FLOOR = Pattern.compile("([A-Za-z]+)[-: ]?(\\d{1,4})?");

    public Index<?> index(Sort sort) {
        return switch (sort) {
            case SPECIES -> catalogue.species();
            case BACKGROUND -> catalogue.backgrounds();
            case GOD -> catalogue.gods();
            case SPELL -> catalogue.spells();
            case ABILITY -> catalogue.abilities();
            case STATUS -> catalogue.statuses();
            case BRAND -> catalogue.brands();
            case CLOUD -> catalogue.clouds();
            case TRAP -> catalogue.traps();
            case MONSTER -> catalogue.monsters();
            case ITEM -> catalogue.items();
            case BRANCH, FLOOR -> catalogue.branches();
            case GHOST_VAULT -> catalogue.ghostVaults();
            case RULE_SET -> catalogue.ruleSets();
            case WISH -> catalogue.wishes();
            case BEQUEST -> catalogue.bequests();
            case BURDEN -> catalogue.burdens();
            case VOW -> catalogue.vows();
        };
    }

    public Optional<Alias> find(Sort sort, String was) {
        return catalogue.aliases().stream()
                .filter(alias -> alias.sort() == sort && alias.was().equalsIgnoreCase(was))
                .findFirst();
    }

    /** The present id of the same thing. Nothing if it is retired or unknown. */
    public Optional<String> renamed(Sort sort, String id) {
        return index(sort).has(id)
                ? Optional.of(id)
                : find(sort, id).filter(alias -> !alias.retired()).map(Alias::now);
    }

    /** The present id of the same thing, or of what took its place. */
    public Optional<String> successor(Sort sort, String id) {
        return index(sort).has(id) ? Optional.of(id) : find(sort, id).map(Alias::now);
    }

    /** The floor that a spelling means: a present one, or the nearest to one that an alias accounts for. */
    public Optional<Place> place(String spelling) {
        return catalogue.findPlace(spelling).or(() -> parse(spelling).flatMap(this::moved));
    }

    /** The present floor that is most like one of a game whose world has another shape. */
    public Place nearest(String written, int danger) {
        return place(written)
                .or(() -> parse(written)
                        .flatMap(place -> catalogue
                                .branches()
                                .find(place.branch())
                                .map(branch -> within(branch, place.number()))))
                .orElseGet(() -> catalogue.places().stream()
                        .min(Comparator.comparing((Place floor) ->
                                        !catalogue.branch(floor).holdsBones())
                                .thenComparingInt(floor -> Math.abs(catalogue.danger(floor) - danger)))
                        .orElseThrow());
    }

    private static Optional<Place> parse(String spelling) {
        Matcher parts = FLOOR.matcher(spelling.strip());
        if (!parts.matches()) {
            return Optional.empty();
        }
        return Optional.of(new Place(
                parts.group(1), parts.group(2) == null ? Place.ONLY_FLOOR : Integer.parseInt(parts.group(2))));
    }

    private Optional<Place> moved(Place was) {
        Optional<Alias> floor = find(Sort.FLOOR, was.toString());
        Optional<String> branch = find(Sort.BRANCH, was.branch())
                .map(Alias::now)
                .or(() -> floor.map(alias -> Place.parse(alias.was()).branch()));
        return floor.map(Alias::now)
                .flatMap(catalogue::findPlace)
                .or(() -> branch.flatMap(catalogue.branches()::find).map(found -> within(found, was.number())));
    }

    private static Place within(Branch branch, int number) {
        return branch.place(Math.min(number, branch.floors()));
    }
}
