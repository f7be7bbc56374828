package charnel.protocol;

import charnel.content.basic.Stats;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Talent;
import charnel.ghost.GhostBody;
import charnel.grid.Pos;
import charnel.judge.Body;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A monster in sight.
 *
 * @param id names it for as long as it is on this floor
 * @param name with no article
 * @param kind for a ghost, with only the brand and talents that the player knows of
 * @param stats including its statuses
 * @param sealed a vault's seal lies between it and the hero
 * @param windUp the heavy move that it has announced
 */
public record MonsterView(
        int id,
        Pos pos,
        String name,
        MonsterKind kind,
        int hp,
        int maxHp,
        Stats stats,
        List<StatusView> statuses,
        Activity activity,
        boolean ally,
        boolean summoned,
        boolean sealed,
        @Nullable GhostView ghost,
        @Nullable WindUp windUp) {

    /** A move that lands on these tiles at the monster's next turn, unless it first loses {@code toInterrupt} hit points. */
    public record WindUp(Talent talent, List<Pos> area, int toInterrupt) {}

    /** Whether a heavy move of its own is about to land on a tile. */
    public boolean isAboutToHit(Pos tile) {
        return windUp != null && windUp.area().contains(tile);
    }
    /** Whether it is a ghost that has not been turned into something else. */
    public boolean hasGhostShape() {
        return ghost != null && kind.id().equals(GhostBody.KIND);
    }

    public boolean isGhostOf(String bonesId) {
        return ghost != null && ghost.departed().id().equals(bonesId);
    }

    /** What it is doing. */
    public enum Activity {
        ASLEEP,
        WANDERING,
        HUNTING,
        FLEEING
    }

    public Body body(FloorView floor) {
        return new Body(stats, hp, StatusView.ids(statuses), floor.terrain(pos), false);
    }

    /** Whether it is hostile and free to come at the hero. */
    public boolean isThreat() {
        return !ally && !sealed;
    }
}
