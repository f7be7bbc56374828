package charnel.cli.shell;

import charnel.content.Alias;
import charnel.content.Aliases;
import charnel.content.Catalogue;
import charnel.content.basic.Definition;
import charnel.content.basic.Index;
import charnel.content.basic.Place;
import charnel.content.floor.Branch;
import charnel.text.Clean;
import charnel.text.Ids;
import java.util.Iterator;
import java.util.List;

/** Finds what an option names in the catalogue, however it is spelt, or lists what it could have named. */
public final class Lookup {
    private Lookup() {}

    /** The present id of what an option names, which may be by a former id. */
    public static String id(String option, String spelling, Alias.Sort sort, Catalogue catalogue) {
        String id = Ids.normalise(spelling);
        Aliases aliases = new Aliases(catalogue);
        Index<?> index = aliases.index(sort);
        return aliases.successor(sort, id)
                .or(() -> index.all().stream()
                        .filter(choice -> Ids.normalise(choice.name()).equals(id))
                        .map(Definition::id)
                        .findFirst())
                .orElseThrow(() -> refusal(option, spelling, ids(index)));
    }

    public static Place place(String spelling, Catalogue catalogue) {
        return new Aliases(catalogue)
                .place(spelling)
                .orElseThrow(() -> refusal(
                        "--place",
                        spelling,
                        catalogue.branches().all().stream()
                                .map(branch -> branch.place(1)
                                        + (branch.floors() > 1 ? " to " + branch.place(branch.floors()) : ""))
                                .toList()));
    }

    /** A floor, or every floor of a branch. */
    public static List<Place> places(String spelling, Catalogue catalogue) {
        String id =
                new Aliases(catalogue).successor(Alias.Sort.BRANCH, spelling).orElse(spelling);
        return catalogue.branches().all().stream()
                .filter(branch ->
                        branch.id().equalsIgnoreCase(id) || branch.name().equalsIgnoreCase(spelling))
                .findFirst()
                .map(Branch::places)
                .orElseGet(() -> List.of(place(spelling, catalogue)));
    }

    private static List<String> ids(Index<?> index) {
        return index.all().stream().map(Definition::id).toList();
    }

    private static UsageError refusal(String option, String spelling, List<String> choices) {
        return new UsageError(option + " cannot be '" + Clean.line(spelling) + "'. "
                + (choices.isEmpty() ? "This content has none." : "Choose from: " + String.join(", ", choices) + "."));
    }

    /** For shell completion, as are those below. */
    public record OfSpecies(CommandContext context) implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return ids(context.catalogue().species()).iterator();
        }
    }

    public record OfBackground(CommandContext context) implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return ids(context.catalogue().backgrounds()).iterator();
        }
    }

    public record OfGod(CommandContext context) implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return ids(context.catalogue().gods()).iterator();
        }
    }

    public record OfRuleSet(CommandContext context) implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return ids(context.catalogue().ruleSets()).iterator();
        }
    }

    public record OfVow(CommandContext context) implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return ids(context.catalogue().vows()).iterator();
        }
    }

    /** Written as D-5, since bash breaks words at a colon. */
    public record OfPlace(CommandContext context) implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return context.catalogue().places().stream()
                    .map(place -> place.toString().replace(':', '-'))
                    .iterator();
        }
    }
}
