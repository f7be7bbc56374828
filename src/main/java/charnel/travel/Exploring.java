package charnel.travel;

import charnel.content.basic.Terrain;
import charnel.grid.Size;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.Landmark;
import charnel.protocol.View;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Goes to the nearest tile that has not been in sight, or to a wanted item, which it picks up. Shops come last. */
public final class Exploring implements TravelTask {
    private final View view;
    private final Walker walker;
    private final AutoPickup autoPickup;
    private final ShopVisits shops;
    private boolean hasExplored;
    private boolean leaving;
    private @Nullable SeenTiles seen;

    public Exploring(View view, Walker walker, AutoPickup autoPickup) {
        this.view = view;
        this.walker = walker;
        this.autoPickup = autoPickup;
        shops = new ShopVisits(view, walker);
    }

    @Override
    public Step next() {
        Optional<Step> inShop = shops.arrival();
        if (inShop.isPresent()) {
            return inShop.get();
        }
        leaving &= VaultExit.isNeeded(view);
        Optional<Command> command = leaving ? Optional.empty() : command().or(shops::step);
        if (command.isPresent()) {
            hasExplored = true;
            return new Step.Act(command.get());
        }
        if (!leaving && (!VaultExit.isNeeded(view) || walker.obstacleTo(goal()).isPresent())) {
            return new Step.Stop(whyNoFurther());
        }
        // It stops before it leaves, since the player may want more of the hoard than it fetches.
        leaving = !hasExplored;
        return leaving
                ? VaultExit.step(view, walker)
                : new Step.Stop("You have explored the vault. Explore again to leave it.");
    }

    /** The next command, for a caller who needs no reason when there is none, and does its own shopping. */
    public Optional<Command> command() {
        if (seen != null && seen.isOf(view.floor())) {
            seen.lookFrom(view.hero().pos());
        } else {
            seen = null;
        }
        return autoPickup.takeUnderfoot(view).or(() -> walker.step(goal())).or(this::towardWhatIsOnlyMapped);
    }

    /** Working out what has been in sight is slow, so it waits until no unseen edge is left. */
    private Optional<Command> towardWhatIsOnlyMapped() {
        if (seen != null) {
            return Optional.empty();
        }
        seen = new SeenTiles(view.floor());
        seen.lookFrom(view.hero().pos());
        return walker.step(goal());
    }

    private Goal goal() {
        FloorView floor = view.floor();
        Size size = floor.size();
        BitSet piles = new BitSet();
        floor.piles().forEach(pos -> piles.set(size.index(pos)));
        return tile -> (bordersUnseen(floor, size, tile) && !floor.isTrodden(size.pos(tile)))
                || (seen != null && !seen.hasSeen(tile))
                || (piles.get(tile) && autoPickup.firstWanted(view, size.pos(tile)) >= 0);
    }

    private static boolean bordersUnseen(FloorView floor, Size size, int tile) {
        int width = size.width();
        int x = tile % width;
        int y = tile / width;
        for (int row = Math.max(0, y - 1); row <= Math.min(size.height() - 1, y + 1); row++) {
            for (int column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
                if (floor.terrain(row * width + column) == Terrain.UNSEEN) {
                    return true;
                }
            }
        }
        return false;
    }

    private String whyNoFurther() {
        Goal goal = goal();
        Optional<Obstacle> obstacle = walker.obstacleTo(goal);
        if (obstacle.isPresent()) {
            return obstacle.get().bars("what is left to explore");
        }
        FloorView floor = view.floor();
        if (floor.landmarks().stream().anyMatch(mark -> mark.kind() == Landmark.Kind.SEAL)) {
            return "You have explored all that lies this side of the seal.";
        }
        boolean beyondReach = IntStream.range(0, floor.size().area())
                .anyMatch(tile -> floor.terrain(tile).isGround() && goal.isMetAt(tile));
        return beyondReach ? "You have explored all that you can reach." : "You have explored the whole floor.";
    }
}
