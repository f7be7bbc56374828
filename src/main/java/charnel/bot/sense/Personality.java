package charnel.bot.sense;

import charnel.chance.Rng;

/**
 * Seeded quirks that make bot games differ from each other.
 *
 * @param rash it opens every vault as soon as it finds it, without judging it
 * @param curious it drinks unknown potions to learn them
 * @param godless it joins no god
 * @param taste breaks ties between gods, branches and bequests
 * @param proud it would rather fight a ghost than grant its wish, if it expects to win
 */
public record Personality(
        boolean rash, boolean curious, boolean robsGraves, boolean godless, long taste, boolean proud) {
    public static Personality of(long seed) {
        Rng rng = Rng.stream(seed, "disposition");
        return new Personality(rng.oneIn(4), rng.oneIn(3), rng.oneIn(5), rng.oneIn(12), rng.nextLong(), rng.oneIn(3));
    }

    /** A factor from 1 to 2 for a god or a branch, by its id. */
    public double liking(String id) {
        return 1 + Rng.stream(taste, id).below(100) / 100.0;
    }
}
