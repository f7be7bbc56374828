package charnel.engine.mind;

import charnel.engine.rules.PlayContext;
import charnel.engine.world.Actor;
import charnel.grid.FieldOfView;
import charnel.grid.Pos;
import charnel.protocol.MonsterView;
import charnel.protocol.Report.Tone;

/** A monster that is led a long dance picks up its pace, so that walking round a pillar is no way to rest. */
final class Pursuit {
    /** Steps in a row. It is more than crossing the field of view takes, so a plain approach or retreat is not affected. */
    private static final int PATIENCE = 20;

    private static final int MOST_COUNTED = PATIENCE + 10;
    private static final int FORGOTTEN_A_TURN = 2;
    private static final int QUICKENED_PERCENT = 70;

    private Pursuit() {}

    /** Counts what a monster has just done, having stood on {@code from}, and gives how long that took. */
    static int pace(PlayContext play, Actor monster, Pos from, int delay) {
        if (!isChasing(play, monster, from)) {
            monster.chased = Math.max(0, monster.chased - FORGOTTEN_A_TURN);
            return delay;
        }
        monster.chased = Math.min(MOST_COUNTED, monster.chased + 1);
        if (monster.chased == PATIENCE) {
            monster.chased = MOST_COUNTED;
            play.log.tell(Tone.DANGER, "{subject} <tire> of the chase, and <put> on a spurt!", monster);
        }
        return monster.chased > PATIENCE ? delay * QUICKENED_PERCENT / 100 : delay;
    }

    private static boolean isChasing(PlayContext play, Actor monster, Pos from) {
        Pos hero = play.hero.body.pos;
        return monster.activity == MonsterView.Activity.HUNTING
                && from.isAdjacentTo(monster.pos)
                && monster.pos.distanceTo(hero) <= Math.min(FieldOfView.RADIUS, from.distanceTo(hero))
                && !play.onlooker
                && !play.isOnHerosSide(monster)
                && !play.level().separates(monster.pos, hero);
    }
}
