package charnel.sheet;

import charnel.content.Catalogue;
import charnel.content.basic.Definition;
import charnel.content.floor.Branch;
import charnel.protocol.Archive;
import charnel.text.English;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a player has won with, and what they have yet to.
 *
 * @param wins how many games they have won
 * @param routes the branches that a winner may take or leave
 */
public record WinRecord(
        int wins,
        List<Tally> species,
        List<Tally> backgrounds,
        List<Tally> gods,
        List<Tally> routes,
        List<Tally> vows) {
    public static final WinRecord EMPTY = new WinRecord(0, List.of(), List.of(), List.of(), List.of(), List.of());

    /** One choice, and how many games were won with it. */
    public record Tally(String id, String name, int wins) {}

    /** The choices of one sort. */
    public record Group(String title, List<Tally> tallies) {
        public String heading() {
            return title + ": "
                    + tallies.stream().filter(tally -> tally.wins() > 0).count() + " of " + tallies.size();
        }

        /** The names of those with a win, and the number if there are several; empty if there are none. */
        public String won() {
            return tallies.stream()
                    .filter(tally -> tally.wins() > 0)
                    .map(tally -> tally.name() + (tally.wins() > 1 ? " (" + tally.wins() + ")" : ""))
                    .collect(Collectors.joining(", "));
        }

        public String notYet() {
            return tallies.stream()
                    .filter(tally -> tally.wins() == 0)
                    .map(Tally::name)
                    .collect(Collectors.joining(", "));
        }
    }

    public static WinRecord of(Catalogue catalogue, List<Archive.Win> wins) {
        List<Branch> routes = catalogue.branches().all().stream()
                .filter(branch -> isChoice(catalogue, branch))
                .toList();
        return new WinRecord(
                wins.size(),
                tallies(catalogue.species().all(), wins, Archive.Win::species),
                tallies(catalogue.backgrounds().all(), wins, Archive.Win::background),
                tallies(catalogue.gods().all(), wins, Archive.Win::god),
                tallies(routes, wins, Archive.Win::route),
                tallies(catalogue.vows().all(), wins, Archive.Win::vows));
    }

    public static boolean hasWin(List<Tally> tallies, String id) {
        return tallies.stream().anyMatch(tally -> tally.id().equals(id) && tally.wins() > 0);
    }

    /** Those that the content has any of. */
    public List<Group> groups() {
        return Stream.of(
                        new Group("Species", species),
                        new Group("Backgrounds", backgrounds),
                        new Group("Gods", gods),
                        new Group("Routes", routes),
                        new Group("Vows", vows))
                .filter(group -> !group.tallies().isEmpty())
                .toList();
    }

    /** The number of wins, and a hero who would add to the record. */
    public String summary(Catalogue catalogue) {
        if (wins == 0) {
            return "No scored game has been won yet." + (vows.isEmpty() ? "" : " The first win opens the vows.");
        }
        return English.count(wins, "win") + "."
                + suggestion(catalogue)
                        .map(hero -> " Next, try " + English.a(hero) + ".")
                        .orElse("");
    }

    public List<String> lines(Catalogue catalogue) {
        PlainPage page = new PlainPage().text(summary(catalogue));
        for (Group group : groups()) {
            page.blank().text(group.heading());
            if (!group.won().isEmpty()) {
                page.field("Won", group.won());
            }
            if (!group.notYet().isEmpty()) {
                page.field("Not yet", group.notYet());
            }
        }
        return page.lines();
    }

    /** The pair that is newest to the record, and of those the first that its background recommends. */
    private Optional<String> suggestion(Catalogue catalogue) {
        String best = null;
        int most = 0;
        for (Tally trade : backgrounds) {
            for (Tally body : species) {
                int fresh = (trade.wins() == 0 ? 1 : 0) + (body.wins() == 0 ? 1 : 0);
                boolean suits =
                        catalogue.backgrounds().get(trade.id()).recommended().contains(body.id());
                int worth = fresh * 2 + (suits ? 1 : 0);
                if (fresh > 0 && worth > most) {
                    most = worth;
                    best = body.name() + " " + trade.name();
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static boolean isChoice(Catalogue catalogue, Branch branch) {
        Branch.Entrance entrance = branch.entrance();
        boolean offCrossroads = entrance != null
                && branch.role() == Branch.Role.ORDINARY
                && catalogue.branches().get(entrance.branch()).role() == Branch.Role.CROSSROADS;
        return offCrossroads
                || branch.role() == Branch.Role.PORTAL
                || catalogue.rivalOf(branch).isPresent();
    }

    private static List<Tally> tallies(
            List<? extends Definition> all, List<Archive.Win> wins, Function<Archive.Win, List<String>> used) {
        return all.stream()
                .map(choice -> new Tally(choice.id(), choice.name(), (int) wins.stream()
                        .filter(win -> used.apply(win).contains(choice.id()))
                        .count()))
                .toList();
    }
}
