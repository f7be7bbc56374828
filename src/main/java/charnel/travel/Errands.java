package charnel.travel;

import charnel.content.dead.WishKind;
import charnel.grid.Pos;
import charnel.protocol.View;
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
}
