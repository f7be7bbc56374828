package charnel.bones;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The facts of one death. A ghost is worked out from them, never stored in them.
 *
 * @param seed the source of every roll that makes the ghost
 * @param diedAt an instant in ISO 8601
 * @param killer with its article: "an ogre"
 * @param won the hero did not die but won, and so may be the Keeper
 * @param bot the hero was played by the bot
 * @param mayReturn whether the floor of the death may come back in a later game
 * @param companions the ids of the ghosts on the floor that had not been laid to rest
 * @param dump the file name of the morgue dump
 * @param life absent in bones from release 1.0; {@link #lived} never is
 * @param origin absent unless the hero died in another game
 */
public record Bones(
        int format,
        String id,
        long seed,
        String diedAt,
        String place,
        String player,
        String killer,
        DeadHero hero,
        Nature nature,
        int turns,
        boolean won,
        boolean wizard,
        boolean bot,
        boolean mayReturn,
        List<Belonging> belongings,
        List<String> companions,
        @Nullable String dump,
        List<Moment> lastMoments,
        @Nullable Deathplace level,
        @Nullable Life life,
        @Nullable Origin origin) {
    public static final int FORMAT = 1;

    /** With only the facts that release 1.0 had. */
    public Bones(
            int format,
            String id,
            long seed,
            String diedAt,
            String place,
            String player,
            String killer,
            DeadHero hero,
            Nature nature,
            int turns,
            boolean won,
            boolean wizard,
            boolean bot,
            boolean mayReturn,
            List<Belonging> belongings,
            List<String> companions,
            @Nullable String dump,
            List<Moment> lastMoments,
            @Nullable Deathplace level) {
        this(
                format,
                id,
                seed,
                diedAt,
                place,
                player,
                killer,
                hero,
                nature,
                turns,
                won,
                wizard,
                bot,
                mayReturn,
                belongings,
                companions,
                dump,
                lastMoments,
                level,
                null,
                null);
    }

    public Life lived() {
        return life == null ? Life.UNKNOWN : life;
    }

    /** These bones with the id, time and dump name that the store assigns. */
    public Bones stamped(String newId, String at, @Nullable String dumpName) {
        return new Bones(
                format,
                newId,
                seed,
                at,
                place,
                player,
                killer,
                hero,
                nature,
                turns,
                won,
                wizard,
                bot,
                mayReturn,
                belongings,
                companions,
                dumpName,
                lastMoments,
                level,
                life,
                origin);
    }

    /** These bones with other bulky parts. */
    public Bones withBulk(List<Belonging> newBelongings, List<Moment> newMoments, @Nullable Deathplace newLevel) {
        return new Bones(
                format,
                id,
                seed,
                diedAt,
                place,
                player,
                killer,
                hero,
                nature,
                turns,
                won,
                wizard,
                bot,
                mayReturn,
                newBelongings,
                companions,
                dump,
                newMoments,
                newLevel,
                life,
                origin);
    }

    /** Without the belongings, the last moments and the level, which are nearly all of its size. */
    public Bones abridged() {
        return withBulk(List.of(), List.of(), null);
    }
}
