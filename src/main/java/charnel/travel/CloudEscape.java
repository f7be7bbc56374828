package charnel.travel;

import charnel.content.basic.Stat;
import charnel.content.power.Cloud;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.protocol.FloorView;
import charnel.protocol.View;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Leads the hero out of a harmful cloud by the shortest way. */
final class CloudEscape {
    private final View view;
    private final Walker walker;

    /** A cloud that blocks sight hides the tiles just left, which would then seem the nearest clear ones. */
    private final Set<Pos> foul = new HashSet<>();

    CloudEscape(View view, Exclusions exclusions) {
        this.view = view;
        this.walker = new Walker(view, exclusions, List.of(Obstacle.MONSTER, Obstacle.TRAP));
    }

    /** Nothing when the hero stands in no harm. */
    Optional<Step> step() {
        Optional<Cloud> cloud = Harm.underfoot(view);
        if (cloud.isEmpty()) {
            foul.clear();
        }
        return cloud.map(this::outOf);
    }

    private Step outOf(Cloud cloud) {
        if (view.hero().stats().has(Stat.HELD)) {
            return new Step.Stop("You are held fast in the " + cloud.name() + ".");
        }
        FloorView floor = view.floor();
        Pos here = view.hero().pos();
        for (Pos tile : here.square(FieldOfView.RADIUS)) {
            if (Harm.at(view, tile).isPresent()) {
                foul.add(tile);
            } else if (floor.isVisible(tile)) {
                foul.remove(tile);
            }
        }
        return walker.route(tile -> !foul.contains(floor.size().pos(tile)))
                .flatMap(route -> route.firstMove(here))
                .<Step>map(Step.Act::new)
                .orElseGet(() -> new Step.Stop("You know no way out of the " + cloud.name() + " on foot."));
    }
}
