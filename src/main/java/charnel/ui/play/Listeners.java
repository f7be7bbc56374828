package charnel.ui.play;

import charnel.content.dead.WishKind;
import charnel.protocol.Chronicle;
import charnel.protocol.GhostView;
import charnel.protocol.Landmark;
import charnel.protocol.View;
import charnel.protocol.WishView;
import java.util.List;

/** The ghosts with whom the hero has something to settle. */
record Listeners(View view) {
    /** Those who can be spoken with from where the hero stands. */
    List<GhostView> all() {
        return view.chronicle().ghosts().stream()
                .filter(this::listens)
                .map(Chronicle.Meeting::ghost)
                .toList();
    }

    /** The resting places found on this floor whose ghosts the hero would have to go to. */
    List<Landmark> outOfEarshot() {
        return view.floor()
                .landmarks(Landmark.Kind.RESTING_PLACE)
                .filter(mark ->
                        all().stream().noneMatch(ghost -> ghost.departed().id().equals(mark.subject())))
                .toList();
    }

    private boolean listens(Chronicle.Meeting met) {
        GhostView ghost = met.ghost();
        WishView wish = ghost.wish();
        String id = ghost.departed().id();
        boolean waitsInSight = view.floor()
                .landmarks(Landmark.Kind.RESTING_PLACE)
                .anyMatch(mark -> mark.subject().equals(id) && view.floor().isVisible(mark.pos()));
        if (ghost.offering() || waitsInSight) {
            return true;
        }
        if (wish == null) {
            return false;
        }
        WishKind.Task task = wish.wish().kind().task();
        return switch (wish.state()) {
            case TOLD -> walksInSight(id) || (task == WishKind.Task.OFFERING && isAtAltarOf(ghost));
            case TAKEN_UP ->
                task == WishKind.Task.FINISH || met.place().equals(view.floor().place());
            case GRANTED, FAILED -> false;
        };
    }

    /** One that has been hurt will no longer hear of its wish. */
    private boolean walksInSight(String id) {
        return view.monsters().stream().anyMatch(monster -> monster.isGhostOf(id) && monster.hp() >= monster.maxHp());
    }

    private boolean isAtAltarOf(GhostView ghost) {
        return view.floor()
                .landmarksAt(view.hero().pos())
                .findFirst()
                .filter(mark -> mark.kind() == Landmark.Kind.ALTAR
                        && mark.subject().equals(ghost.departed().bones().hero().god()))
                .isPresent();
    }
}
