package charnel.bot.quest;

import charnel.bot.sense.BotContext;
import charnel.content.basic.Place;
import charnel.content.floor.Branch;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** Which branches the hero means to go through: one of each pair of rivals, and no more Hells than it needs keys. */
public final class Itinerary {
    private final Predicate<BotContext> seeksGod;

    public Itinerary(Predicate<BotContext> seeksGod) {
        this.seeksGod = seeksGod;
    }

    /** Those of the branches with known stairs that are on the route. Portals are left to {@link RunForPortal}. */
    List<Branch> among(BotContext now, List<Branch> known) {
        return known.stream().filter(branch -> includes(now, branch, known)).toList();
    }

    private boolean includes(BotContext now, Branch branch, List<Branch> known) {
        if (keysNeeded(now, branch) > now.hero().keys().size()) {
            return false;
        }
        return switch (branch.role()) {
            case SANCTUARY -> seeksGod.test(now);
            case PORTAL -> now.floor().place().branch().equals(branch.id());
            case FINAL, CROSSROADS -> true;
            case ORDINARY -> isHell(now, branch) ? isChosenHell(now, branch, known) : beatsRival(now, branch, known);
        };
    }

    private static boolean beatsRival(BotContext now, Branch branch, List<Branch> known) {
        return now.view()
                .catalogue()
                .rivalOf(branch)
                .filter(known::contains)
                .filter(rival -> preference(now).compare(rival, branch) < 0)
                .isEmpty();
    }

    private static boolean isChosenHell(BotContext now, Branch branch, List<Branch> known) {
        int keys = now.view().catalogue().branches().all().stream()
                .mapToInt(any -> keysNeeded(now, any))
                .max()
                .orElse(0);
        return known.stream()
                .filter(other -> isHell(now, other))
                .sorted(preference(now))
                .limit(keys)
                .anyMatch(branch::equals);
    }

    /** Best first: what is already begun, then where the dead wait, then what suits the hero and the seed's taste. */
    private static Comparator<Branch> preference(BotContext now) {
        return Comparator.comparing((Branch branch) -> isBegun(now, branch))
                .thenComparingLong(branch -> now.view().awaited().stream()
                        .filter(awaited -> Place.parse(awaited.place()).branch().equals(branch.id()))
                        .count())
                .thenComparingDouble(
                        branch -> BranchFit.of(now, branch) * now.personality().liking(branch.id()))
                .thenComparing(Branch::id)
                .reversed();
    }

    private static boolean isBegun(BotContext now, Branch branch) {
        return now.view().floors().stream()
                .anyMatch(floor -> floor.place().branch().equals(branch.id()));
    }

    private static boolean isHell(BotContext now, Branch branch) {
        Branch.Entrance entrance = branch.entrance();
        return branch.role() == Branch.Role.ORDINARY
                && entrance != null
                && now.view().catalogue().branches().get(entrance.branch()).role() == Branch.Role.CROSSROADS;
    }

    private static int keysNeeded(BotContext now, Branch branch) {
        return now.view().catalogue().keysNeeded(branch, now.view().setup().vows());
    }
}
