package charnel.engine.wish;

import charnel.content.dead.WishKind;
import charnel.engine.measure.GameState;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Encounter;
import charnel.engine.world.WishProgress;
import charnel.protocol.WishView;

/** The wish for a vigil: the hero stays by the resting place while the floor's monsters come for it. */
final class Vigil {

    private static final int TURNS_BETWEEN_VISITORS = 4;

    /** The last visitor must have time to arrive. */
    private static final int QUIET_TURNS = 12;

    private Vigil() {}

    static boolean isAtPost(GameState now, Encounter encounter) {
        return now.hero.body.pos.distanceTo(encounter.remains) <= WishView.NEAR;
    }

    static void tick(PlayContext play, Encounter encounter, WishProgress wish, WishKind kind) {
        if (wish.turns % TURNS_BETWEEN_VISITORS == 0 && wish.turns <= kind.amount() - QUIET_TURNS) {
            Pursuers.send(play, encounter.remains);
        }
        wish.turns++;
    }
}
