package charnel.bot.tally;

import charnel.bones.Inherited;
import charnel.bot.sense.KnownDead;
import charnel.protocol.Chronicle;
import charnel.protocol.Command;
import charnel.protocol.GhostView;
import charnel.protocol.View;
import charnel.protocol.WishView;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What passed between one hero and the dead. The Keeper is left out, and so are graves that were only seen.
 *
 * @param bequests the ids of all that were chosen, in order, though some were later let go
 */
public record Dealings(int ghostsMet, int ownGhostsMet, List<Told> wishes, List<String> bequests) {
    /** A wish that was told, by the id of its kind. */
    public record Told(String kind, Fate fate) {}

    /** What came of a wish. */
    public enum Fate {
        GRANTED,
        /** It was taken up, and then broken or never finished. */
        FAILED,
        /** The ghost was fought instead. */
        REFUSED,
        /** The ghost came up to tell it, and was not found again on its own floor. */
        DEFERRED,
        IGNORED
    }

    public int wishesGranted() {
        return (int) wishes.stream().filter(wish -> wish.fate() == Fate.GRANTED).count();
    }

    /** Notes what the view will have forgotten by the end of the game. */
    static final class Watch {
        private final View view;
        private final Set<String> takenUp = new HashSet<>();
        private final Set<Inherited> inherited = new LinkedHashSet<>();

        Watch(View view) {
            this.view = view;
        }

        void after(Command command) {
            if (command instanceof Command.Choose || command instanceof Command.TakeUpWish) {
                inherited.addAll(view.hero().bequests());
                met().filter(ghost ->
                                KnownDead.wishOf(ghost, WishView.State.TAKEN_UP).isPresent())
                        .forEach(ghost -> takenUp.add(ghost.departed().id()));
            }
        }

        Dealings dealings() {
            List<GhostView> met = met().toList();
            return new Dealings(
                    met.size(),
                    (int) met.stream()
                            .filter(ghost ->
                                    ghost.departed().belongsTo(view.setup().player()))
                            .count(),
                    met.stream()
                            .flatMap(ghost -> Stream.ofNullable(ghost.wish())
                                    .map(wish -> new Told(wish.wish().kind().id(), fate(ghost, wish))))
                            .toList(),
                    inherited.stream().map(Inherited::bequest).toList());
        }

        private Stream<GhostView> met() {
            return view.chronicle().ghosts().stream()
                    .filter(meeting -> view.catalogue().branch(meeting.place()).holdsBones())
                    .map(Chronicle.Meeting::ghost)
                    .filter(ghost -> !isOnlyAGrave(ghost));
        }

        private static boolean isOnlyAGrave(GhostView ghost) {
            return ghost.wish() == null
                    && (ghost.standing() == Chronicle.Standing.IN_GRAVE
                            || ghost.standing() == Chronicle.Standing.AT_REST);
        }

        private Fate fate(GhostView ghost, WishView wish) {
            if (wish.state() == WishView.State.GRANTED) {
                return Fate.GRANTED;
            }
            if (takenUp.contains(ghost.departed().id())) {
                return Fate.FAILED;
            }
            return wish.state() == WishView.State.FAILED
                    ? Fate.REFUSED
                    : wish.deferred() ? Fate.DEFERRED : Fate.IGNORED;
        }
    }
}
