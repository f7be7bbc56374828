package charnel.engine.wish;

import charnel.content.dead.WishKind;
import charnel.engine.measure.GameState;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Encounter;
import charnel.engine.world.WishProgress;
import charnel.protocol.Report.Tone;
import charnel.protocol.WishView;

/** The wish for a vigil: the hero stays by the resting place while the floor's monsters come for it. */
final class Vigil {

    private static final int TURNS_BETWEEN_VISITORS = 4;

    /** The last visitor must have time to arrive. */
    private static final int QUIET_TURNS = 12;

    /** A hero who is dragged or thrown from the place has time to get back. */
    private static final int TURNS_OF_GRACE = 3;

    private Vigil() {}

    static boolean isDeserted(WishProgress wish) {
        return wish.turnsAway > TURNS_OF_GRACE;
    }

    static boolean isAtPost(GameState now, Encounter encounter) {
        return now.hero.body.pos.distanceTo(encounter.remains) <= WishView.NEAR;
    }

    static void tick(PlayContext play, Encounter encounter, WishProgress wish, WishKind kind) {
        if (!isAtPost(play, encounter)) {
            if (wish.turnsAway++ == 0) {
                play.log.say(Tone.DANGER, "You are off your watch. Get back to it quickly.");
            }
            return;
        }
        wish.turnsAway = 0;
        if (wish.turns % TURNS_BETWEEN_VISITORS == 0 && wish.turns <= kind.amount() - QUIET_TURNS) {
            Pursuers.send(play, encounter.remains);
        }
        wish.turns++;
    }
}
