package charnel.travel;

import charnel.content.dead.WishKind;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.View;
import charnel.protocol.WishView;
import java.util.Optional;
import java.util.stream.Stream;

/** Where the wishes that the hero has taken up lead on this floor. */
public final class Errands {

    private Errands() {}

    /** The tile of a wish of this sort that is under way here. */
    public static Optional<Pos> goal(View view, WishKind.Task task) {
        return view.wishesUnderWay().stream()
                .flatMap(ghost -> Stream.ofNullable(ghost.wish()))
                .filter(wish -> wish.wish().kind().task() == task)
                .flatMap(wish -> Stream.ofNullable(wish.goal()))
                .findFirst();
    }

    /** Whether this is a step off the lit tiles of a vigil. A blow at a foe beyond them is not. */
    public static boolean leavesWatch(View view, Command command) {
        if (!(command instanceof Command.Move move)) {
            return false;
        }
        Pos to = view.hero().pos().plus(move.direction());
        return goal(view, WishKind.Task.VIGIL)
                        .filter(post -> post.distanceTo(to) > WishView.NEAR
                                && post.distanceTo(view.hero().pos()) <= WishView.NEAR)
                        .isPresent()
                && view.floor().terrain(to).isGround()
                && view.monsters().stream()
                        .noneMatch(foe -> foe.isThreat() && foe.pos().equals(to));
    }

    /** The step, or a refusal if it would leave a vigil. */
    public static Step keepingWatch(View view, Step step) {
        return step instanceof Step.Act act && leavesWatch(view, act.command())
                ? new Step.Stop("That step would leave your watch.")
                : step;
    }
}
