package charnel.bot.quest;

import charnel.bot.sense.Situation;
import charnel.bot.sense.Tactic;
import charnel.content.Branch;
import charnel.content.Catalogue;
import charnel.content.Place;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.travel.Goal;
import charnel.travel.Stairways;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Goes on to the least dangerous floor that is not yet done. With none left, it tries them all again, more boldly. */
public final class Descend implements Tactic {
    private final Set<Place> done = new HashSet<>();
    private @Nullable Leg leg;

    private record Leg(Place from, Goal stairs) {}

    @Override
    public Optional<Command> propose(Situation now) {
        FloorView floor = now.floor();
        if (leg == null || !leg.from().equals(floor.place())) {
            done.add(floor.place());
            leg = destination(now)
                    .flatMap(place -> Stairways.nextFloor(now.view(), place))
                    .map(next -> new Leg(floor.place(), Stairways.leadingTo(floor, next)))
                    .orElse(null);
        }
        Optional<Command> command = Optional.ofNullable(leg)
                .map(Leg::stairs)
                .flatMap(stairs -> stairs.isMetAt(floor.size().index(now.here()))
                        ? Optional.of(new Command.Traverse())
                        : now.paths().toward(stairs));
        if (command.isEmpty()) {
            lookAgain(now);
        }
        if (command.isEmpty() || command.get() instanceof Command.Traverse) {
            leg = null;
        }
        return command;
    }

    private void lookAgain(Situation now) {
        Place place = now.floor().place();
        if (!now.paths().exclusions().clear(place)) {
            done.clear();
            now.view().floors().forEach(floor -> now.paths().exclusions().clear(floor.place()));
        }
        now.watch().embolden();
    }

    private Optional<Place> destination(Situation now) {
        Catalogue catalogue = now.view().catalogue();
        return now.view().floors().stream()
                .flatMap(floor -> Stairways.exits(floor).stream())
                .filter(place -> !done.contains(place) && isWorthEntering(now, catalogue.branch(place)))
                .min(Comparator.comparingInt(place -> catalogue.branch(place).role() == Branch.Role.SANCTUARY
                        ? 0
                        : catalogue.danger(place) * 2
                                + (place.branch().equals(now.floor().place().branch()) ? 0 : 3)));
    }

    private static boolean isWorthEntering(Situation now, Branch branch) {
        return branch.keysNeeded() <= now.hero().keys().size()
                && (branch.role() != Branch.Role.SANCTUARY || Worship.isSeeking(now));
    }
}
