package charnel.content.basic;

import org.jspecify.annotations.Nullable;

/**
 * A floor of the world, written {@code D:5} or {@code Temple}.
 *
 * @param floor from 1, or {@link #ONLY_FLOOR} in a branch that has no other
 */
public record Place(String branch, int floor) {
    public static final int ONLY_FLOOR = 0;

    /** Reads the exact written form. {@link Catalogue#findPlace} forgives other spellings. */
    public static Place parse(String written) {
        int colon = written.indexOf(':');
        return colon < 0
                ? new Place(written, ONLY_FLOOR)
                : new Place(written.substring(0, colon), Integer.parseInt(written.substring(colon + 1)));
    }

    /** How many floors into its branch this is, from 1. */
    public int number() {
        return Math.max(1, floor);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Place place && place.floor == floor && place.branch.equals(branch);
    }

    @Override
    public int hashCode() {
        return branch.hashCode() * 31 + floor;
    }

    @Override
    public String toString() {
        return floor == ONLY_FLOOR ? branch : branch + ":" + floor;
    }
}
