package charnel.bot.sense;

import charnel.content.basic.Place;
import charnel.content.dead.WishKind;
import charnel.protocol.Chronicle;
import charnel.protocol.GhostView;
import charnel.protocol.ItemView;
import charnel.protocol.MonsterView;
import charnel.protocol.View;
import charnel.protocol.WishView;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The dead whom the hero has met or is awaited by, and the wishes of theirs that are under way. */
public final class KnownDead {
    private final View view;
    private final Set<String> ids = new LinkedHashSet<>();
    /** Those who can matter no more until the hero changes floor. */
    private final Set<String> elsewhere = new HashSet<>();

    private @Nullable Place lastPlace;
    private List<GhostView> here = List.of();
    private List<GhostView> promised = List.of();

    KnownDead(View view) {
        this.view = view;
        view.awaited().forEach(awaited -> ids.add(awaited.departed().id()));
        view.chronicle().ghosts().forEach(met -> ids.add(met.ghost().departed().id()));
    }

    void observe(List<MonsterView> monsters) {
        Place place = view.floor().place();
        for (MonsterView monster : monsters) {
            if (monster.ghost() != null && !monster.summoned()) {
                ids.add(monster.ghost().departed().id());
            }
        }
        if (!place.equals(lastPlace)) {
            lastPlace = place;
            elsewhere.clear();
        }
        here = new ArrayList<>();
        promised = new ArrayList<>();
        for (String id : ids) {
            if (!elsewhere.contains(id)) {
                view.ghost(id).ifPresent(ghost -> sort(ghost, place));
            }
        }
    }

    private void sort(GhostView ghost, Place place) {
        boolean takenUp = wishOf(ghost, WishView.State.TAKEN_UP).isPresent();
        boolean isHere = ghost.place().equals(place);
        if (isHere) {
            here.add(ghost);
        }
        if (takenUp && (isHere || task(ghost) == WishKind.Task.FINISH)) {
            promised.add(ghost);
        } else if (!isHere) {
            elsewhere.add(ghost.departed().id());
        }
    }

    /** Those that have been seen on this floor. */
    public List<GhostView> here() {
        return here;
    }

    /** Those whose wish has been taken up: on this floor, or anywhere for a keepsake. */
    public List<GhostView> promised() {
        return promised;
    }

    public Optional<GhostView> promised(WishKind.Task task) {
        return promised.stream().filter(ghost -> task(ghost) == task).findFirst();
    }

    /** Whether taking an item would rob a ghost that is at peace with the hero. */
    boolean isInTrust(ItemView item) {
        return item.owner() != null
                && here.stream()
                        .anyMatch(ghost -> ghost.departed().name().equals(item.owner())
                                && (promised.contains(ghost) || ghost.standing() == Chronicle.Standing.WAITING));
    }

    public static Optional<WishView> wishOf(GhostView ghost, WishView.State state) {
        return Optional.ofNullable(ghost.wish()).filter(wish -> wish.state() == state);
    }

    public static WishKind.@Nullable Task task(GhostView ghost) {
        return ghost.wish() == null ? null : ghost.wish().wish().kind().task();
    }
}
