package charnel.cli;

import charnel.content.Branch;
import charnel.content.Catalogue;
import charnel.content.Definition;
import charnel.content.Index;
import charnel.content.Place;
import charnel.text.Clean;
import charnel.text.Ids;
import java.util.Iterator;
import java.util.List;

/** Finds what an option names in the catalogue, however it is spelt, or lists what it could have named. */
final class Lookup {
    private Lookup() {}

    static <T extends Definition> T one(String option, String spelling, Index<T> index) {
        String id = Ids.normalise(spelling);
        return index.find(id)
                .or(() -> index.all().stream()
                        .filter(choice -> Ids.normalise(choice.name()).equals(id))
                        .findFirst())
                .orElseThrow(() -> refusal(option, spelling, ids(index)));
    }

    static Place place(String spelling, Catalogue catalogue) {
        return catalogue
                .findPlace(spelling)
                .orElseThrow(() -> refusal(
                        "--place",
                        spelling,
                        catalogue.branches().all().stream()
                                .map(branch -> branch.place(1)
                                        + (branch.floors() > 1 ? " to " + branch.place(branch.floors()) : ""))
                                .toList()));
    }

    /** A floor, or every floor of a branch. */
    static List<Place> places(String spelling, Catalogue catalogue) {
        return catalogue.branches().all().stream()
                .filter(branch ->
                        branch.id().equalsIgnoreCase(spelling) || branch.name().equalsIgnoreCase(spelling))
                .findFirst()
                .map(Branch::places)
                .orElseGet(() -> List.of(place(spelling, catalogue)));
    }

    private static List<String> ids(Index<?> index) {
        return index.all().stream().map(Definition::id).toList();
    }

    private static WrongCall refusal(String option, String spelling, List<String> choices) {
        return new WrongCall(
                option + " cannot be '" + Clean.line(spelling) + "'. Choose from: " + String.join(", ", choices) + ".");
    }

    /** For shell completion, as are the three below. */
    record OfSpecies(Call call) implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return ids(call.catalogue().species()).iterator();
        }
    }

    record OfBackground(Call call) implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return ids(call.catalogue().backgrounds()).iterator();
        }
    }

    record OfRuleSet(Call call) implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return ids(call.catalogue().ruleSets()).iterator();
        }
    }

    /** Written as D-5, since bash breaks words at a colon. */
    record OfPlace(Call call) implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return call.catalogue().places().stream()
                    .map(place -> place.toString().replace(':', '-'))
                    .iterator();
        }
    }
}
