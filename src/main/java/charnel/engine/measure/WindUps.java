package charnel.engine.measure;

import charnel.engine.world.Actor;
import charnel.grid.Pos;
import java.util.List;

/** Where an announced move will land, and what it takes to stop it. */
public final class WindUps {
    /** The share of its greatest hit points that a monster must lose to be interrupted. */
    private static final int INTERRUPTING_SHARE = 6;

    private WindUps() {}

    public static List<Pos> area(GameState now, Actor.WindUp windUp) {
        return PowerArea.of(now, now.catalogue.talent(windUp.talent()).power(), windUp.from(), windUp.target())
                .area();
    }

    /** The hit points that it has still to lose. */
    public static int toInterrupt(GameState now, Actor monster, Actor.WindUp windUp) {
        return monster.hp - windUp.hp() + (now.maxHp(monster) + INTERRUPTING_SHARE - 1) / INTERRUPTING_SHARE;
    }
}
