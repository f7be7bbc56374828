package charnel.engine.rules;

import charnel.engine.measure.ActorNames;
import charnel.engine.measure.GameState;
import charnel.engine.world.Actor;
import charnel.engine.world.Author;
import charnel.engine.world.Level;
import charnel.grid.Pos;
import org.jspecify.annotations.Nullable;

/**
 * The cause of some damage or of an effect.
 *
 * @param actor who gets the credit and whose side it is on; absent for a trap, a haunt or the long gone
 * @param blame what a morgue would name as the killer
 * @param lethal whether its damage can take the last hit point
 * @param bonesId the one of the dead who is behind it
 * @param author who answers for it, even when {@code actor} is absent or only a summons
 */
public record Source(
        @Nullable Actor actor,
        Pos origin,
        String blame,
        Means means,
        boolean lethal,
        @Nullable String bonesId,
        @Nullable Author author) {
    /** How the harm is delivered. Only {@code BLOW} and {@code MAGIC} trigger retaliation, so retaliations cannot loop.
     */
    public enum Means {
        BLOW,
        MAGIC,
        AFTERMATH,
        LINGERING
    }

    public static Source of(GameState now, Actor actor, Means means) {
        String name = ActorNames.blame(now, actor);
        Author caller = callerOf(now, actor);
        Author author = caller != null ? caller : own(now, actor);
        return new Source(
                actor,
                actor.pos,
                caller == null ? name : name + " called by " + caller.name(),
                means,
                true,
                author.bonesId(),
                author);
    }

    /** Older saves keep only the summoner's id. */
    private static @Nullable Author callerOf(GameState now, Actor actor) {
        if (!actor.isSummoned() || actor.bonesId != null) {
            return null;
        }
        Actor summoner = now.actor(actor.summoner);
        return actor.caller != null || summoner == null ? actor.caller : own(now, summoner);
    }

    private static Author own(GameState now, Actor actor) {
        return actor.bonesId != null
                ? ghost(now, actor.bonesId)
                : new Author(ActorNames.blame(now, actor), actor.isHero() ? null : actor.kind, null);
    }

    static Author ghost(GameState now, String bonesId) {
        return new Author(now.dead.ghost(now.world.encounter(bonesId)).title(), null, bonesId);
    }

    public static Source impersonal(Pos origin, String blame) {
        return bodiless(origin, blame, true, new Author(blame, null, null));
    }

    /** What no actor on the floor does: a haunt's act, or a trap. */
    public static Source bodiless(Pos origin, String blame, boolean lethal, Author author) {
        return new Source(null, origin, blame, Means.AFTERMATH, lethal, author.bonesId(), author);
    }

    /** A status on an actor, on behalf of whoever gave it if they are still here. */
    static Source lingering(GameState now, Actor bearer, Actor.Affliction held) {
        return new Source(
                now.actor(held.giver()),
                bearer.pos,
                held.blame(),
                Means.LINGERING,
                held.lethal(),
                held.bonesId(),
                held.author());
    }

    /** The same for a cloud. */
    static Source lingering(GameState now, Pos pos, Level.Puff puff) {
        String bonesId = puff.bonesId();
        Author author = puff.author() == null && bonesId != null ? ghost(now, bonesId) : puff.author();
        String cloud = now.catalogue.clouds().get(puff.cloud()).name();
        String blame = puff.maker() == Actor.HERO_ID
                ? "their own " + cloud
                : author == null ? cloud : "the " + cloud + " of " + author.name();
        return new Source(now.actor(puff.maker()), pos, blame, Means.LINGERING, true, bonesId, author);
    }

    Source sparingLife() {
        return new Source(actor, origin, blame, means, false, bonesId, author);
    }

    public boolean isHero() {
        return actor != null && actor.isHero();
    }

    public int actorId() {
        return actor == null ? Actor.NOBODY : actor.id;
    }
}
