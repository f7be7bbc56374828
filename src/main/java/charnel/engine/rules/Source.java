package charnel.engine.rules;

import charnel.engine.measure.ActorNames;
import charnel.engine.measure.GameState;
import charnel.engine.world.Actor;
import charnel.grid.Pos;
import org.jspecify.annotations.Nullable;

/**
 * The cause of some damage or of an effect.
 *
 * @param actor who gets the credit and whose side it is on; absent for a trap, a haunt or the long gone
 * @param blame what a morgue would name as the killer
 * @param lethal whether its damage can take the last hit point
 * @param bonesId the one of the dead who is behind it
 */
public record Source(
        @Nullable Actor actor,
        Pos origin,
        String blame,
        Means means,
        boolean lethal,
        @Nullable String bonesId) {
    /**
     * How the harm is delivered. Only {@code BLOW} and {@code MAGIC} trigger retaliation, so retaliations cannot loop.
     */
    public enum Means {
        BLOW,
        MAGIC,
        AFTERMATH,
        LINGERING
    }

    public static Source of(GameState now, Actor actor, Means means) {
        String bonesId = bonesBehind(now, actor.id);
        String blame = ActorNames.blame(now, actor);

        return new Source(
                actor,
                actor.pos,
                bonesId != null && actor.bonesId == null ? blame + " called by " + title(now, bonesId) : blame,
                means,
                true,
                actor.bonesId != null ? actor.bonesId : bonesId);
    }

    /** The ghost that an actor is, or was called by. */
    static @Nullable String bonesBehind(GameState now, int actorId) {
        Actor actor = now.actor(actorId);
        Actor caller = actor != null && actor.isSummoned() ? now.actor(actor.summoner) : actor;
        return caller == null ? null : caller.bonesId;
    }

    static String title(GameState now, String bonesId) {
        return now.dead.ghost(now.world.encounter(bonesId)).title();
    }

    public static Source impersonal(Pos origin, String blame) {
        return new Source(null, origin, blame, Means.AFTERMATH, true, null);
    }

    /** A status or a cloud, on behalf of whoever caused it if they are still here. */
    public static Source lingering(
            @Nullable Actor giver, Pos origin, String blame, boolean lethal, @Nullable String bonesId) {
        return new Source(giver, origin, blame, Means.LINGERING, lethal, bonesId);
    }

    public boolean isHero() {
        return actor != null && actor.isHero();
    }

    public int actorId() {
        return actor == null ? Actor.NOBODY : actor.id;
    }
}
