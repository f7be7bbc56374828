package charnel.chance;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** SplitMix64. It is written here because a save needs the state, which no JDK generator gives. */
public final class Rng {
    private static final long GAMMA = 0x9e3779b97f4a7c15L;

    private long state;

    public Rng(long state) {
        this.state = state;
    }

    /** A separate generator for one purpose, so that draws for other purposes never change its numbers. */
    public static Rng stream(long seed, String purpose) {
        long state = mix(seed + GAMMA);
        for (int i = 0; i < purpose.length(); i++) {
            state = mix(state + GAMMA + purpose.charAt(i));
        }
        return new Rng(state);
    }

    public long state() {
        return state;
    }

    public long nextLong() {
        state += GAMMA;
        return mix(state);
    }

    /** From 0 up to, but not including, the bound. */
    public int below(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("nothing is below " + bound);
        }
        return (int) ((nextLong() >>> 1) % bound);
    }

    /** From low to high, both included. */
    public int between(int low, int high) {
        return low + below(high - low + 1);
    }

    public boolean percent(int chance) {
        return below(100) < chance;
    }

    public boolean oneIn(int odds) {
        return below(odds) == 0;
    }

    /** Divides, rounding at random: 7 / 4 gives 2 three times in four, and otherwise 1. */
    public int divide(int amount, int by) {
        return amount / by + (below(by) < amount % by ? 1 : 0);
    }

    public <T> T pick(List<T> options) {
        return options.get(below(options.size()));
    }

    public <T> Optional<T> pickAny(List<T> options) {
        return options.isEmpty() ? Optional.empty() : Optional.of(pick(options));
    }

    /** Picks in proportion to weight, or nothing when no option has any. */
    public <T> Optional<T> weighted(Collection<T> options, ToIntFunction<T> weight) {
        int total = 0;
        for (T option : options) {
            total += weight.applyAsInt(option);
        }
        int roll = total > 0 ? below(total) : 0;
        for (T option : options) {
            roll -= weight.applyAsInt(option);
            if (roll < 0) {
                return Optional.of(option);
            }
        }
        return Optional.empty();
    }

    public <T> List<T> shuffled(Collection<T> items) {
        List<T> order = new ArrayList<>(items);
        for (int i = order.size() - 1; i > 0; i--) {
            Collections.swap(order, i, below(i + 1));
        }
        return order;
    }

    private static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
