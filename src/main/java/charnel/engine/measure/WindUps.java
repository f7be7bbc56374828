package charnel.engine.measure;

import charnel.engine.world.Actor;
import charnel.grid.Pos;
import java.util.List;

/** Where an announced move will land, and what it takes to stop it. */
public final class WindUps {
    /** The share of its greatest hit points that a ghost or a unique must lose to be interrupted. */
    private static final int NAMED_SHARE = 6;

    /** The same for the rest, who are so much frailer that any plain blow would take a sixth. */
    private static final int COMMON_SHARE = 3;

    private WindUps() {}

    public static List<Pos> area(GameState now, Actor.WindUp windUp) {
        return PowerArea.of(now, now.catalogue.talent(windUp.talent()).power(), windUp.from(), windUp.target())
                .area();
    }

    /** The hit points that it has still to lose. */
    public static int toInterrupt(GameState now, Actor monster, Actor.WindUp windUp) {
        int share = monster.bonesId != null || now.kind(monster).unique() ? NAMED_SHARE : COMMON_SHARE;
        return monster.hp - windUp.hp() + (now.maxHp(monster) + share - 1) / share;
    }
}
