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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The dead whom the hero has met or is awaited by, and the wishes of theirs that are under way. */
public final class KnownDead {
    private final View view;
    private final Map<String, Place> floors = new LinkedHashMap<>();
    private List<GhostView> here = List.of();
    private List<GhostView> promised = List.of();

    KnownDead(View view) {
        this.view = view;
        view.awaited().forEach(awaited -> floors.put(awaited.departed().id(), Place.parse(awaited.place())));
        view.chronicle()
                .ghosts()
                .forEach(met -> floors.put(met.ghost().departed().id(), met.place()));
    }

    void observe(List<MonsterView> monsters) {
        Place place = view.floor().place();
        for (MonsterView monster : monsters) {
            if (monster.ghost() != null && !monster.summoned()) {
                floors.put(monster.ghost().departed().id(), place);
            }
        }
        here = new ArrayList<>();
        promised = new ArrayList<>();
        floors.forEach((id, floor) -> view.ghost(id).ifPresent(ghost -> {
            if (floor.equals(place)) {
                here.add(ghost);
            }
            if (wishOf(ghost, WishView.State.TAKEN_UP).isPresent()
                    && (floor.equals(place) || task(ghost) == WishKind.Task.FINISH)) {
                promised.add(ghost);
            }
        }));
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
