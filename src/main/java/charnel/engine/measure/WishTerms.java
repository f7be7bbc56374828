package charnel.engine.measure;

import charnel.content.dead.WishKind;
import charnel.engine.world.Encounter;
import charnel.engine.world.WishProgress;
import charnel.ghost.Facts;
import charnel.grid.Pos;
import charnel.protocol.WishView;
import charnel.sheet.Wording;
import charnel.text.English;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says what a wish takes, from where the hero now is. */
public final class WishTerms {
    private WishTerms() {}

    public static Optional<WishView> of(GameState now, Encounter encounter) {
        WishProgress told = encounter.wish;
        return told == null
                ? Optional.empty()
                : now.dead
                        .wish(encounter)
                        .map(wish -> new WishView(
                                wish,
                                told.state,
                                terms(now, encounter, told, wish.kind()),
                                told.floor,
                                goal(now, encounter, told, wish.kind()),
                                now.dead.deferredTo(encounter, wish.kind()).isPresent(),
                                told.letFall));
    }

    private static @Nullable Pos goal(GameState now, Encounter encounter, WishProgress told, WishKind kind) {
        if (!told.isOpen() || !encounter.place.equals(now.world.place)) {
            return null;
        }
        return kind.task() == WishKind.Task.VIGIL ? encounter.remains : told.goal;
    }

    private static String terms(GameState now, Encounter encounter, WishProgress told, WishKind kind) {
        return task(now, encounter, told, kind)
                + now.dead
                        .deferredTo(encounter, kind)
                        .map(home -> " Find the ghost again " + Wording.where(now.catalogue, home.toString())
                                + ", and take this up there.")
                        .orElse("");
    }

    private static String task(GameState now, Encounter encounter, WishProgress told, WishKind kind) {
        return switch (kind.task()) {
            case AVENGE ->
                "Kill " + Facts.theKiller(now.dead.departed(encounter).bones(), now.catalogue) + ".";
            case FINISH -> "Carry the keepsake to " + (told.floor == null ? "a deeper floor" : told.floor) + ".";
            case OFFERING -> "Give up something that you would miss.";
            case REMATCH -> "Win with no potion, scroll or ally.";
            case COMPANY -> "Bring the ghost safely across the floor.";
            case VIGIL -> "Keep watch for " + English.count(Math.max(0, kind.amount() - told.turns), "turn") + ".";
        };
    }
}
