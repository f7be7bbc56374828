package charnel.protocol;

import charnel.bones.Departed;
import charnel.content.basic.Place;
import charnel.content.dead.WishKind;
import charnel.ghost.Adjective;
import org.jspecify.annotations.Nullable;

/**
 * Whose ghost something is. Show its spells and brand only from {@link MonsterView#kind}, which hides the unknown ones.
 *
 * @param studied its morgue has been read, so nothing of it is hidden
 * @param wish absent until it is told
 * @param levelsLeft how many levels the hero can still gain and have something left to them; negative once that is past
 * @param offering it is at rest, and its bequests are still to be chosen from
 */
public record GhostView(
        Departed departed,
        Adjective adjective,
        boolean studied,
        Place place,
        Chronicle.Standing standing,
        @Nullable WishView wish,
        int levelsLeft,
        boolean offering) {

    /** Whether laying it to rest would earn a bequest. */
    public boolean leavesSomething() {
        return levelsLeft >= 0 && (wish == null || !wish.letFall());
    }

    /** Whether a level gained now would count against its bequests. */
    public boolean canBeOutgrown() {
        boolean carried = wish != null
                && wish.state() == WishView.State.TAKEN_UP
                && wish.wish().kind().task() == WishKind.Task.FINISH;
        return !carried && (standing == Chronicle.Standing.WAITING || standing == Chronicle.Standing.WALKING);
    }
}
