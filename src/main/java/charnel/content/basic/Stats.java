package charnel.content.basic;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An immutable amount of each {@link Stat}. In data it is a map: {@code {"ac": 2, "flying": 1}}. */
@SuppressWarnings("EnumOrdinal") // An array keeps summing stats cheap, which every blow needs.
public final class Stats {
    private static final List<Stat> ALL = List.of(Stat.values());

    public static final Stats NONE = new Stats(new int[ALL.size()]);

    private final int[] amounts;

    private Stats(int[] amounts) {
        this.amounts = amounts;
    }

    public static Stats of(Map<Stat, Integer> amounts) {
        int[] array = new int[ALL.size()];
        amounts.forEach((stat, amount) -> array[stat.ordinal()] = amount);
        return new Stats(array);
    }

    public int get(Stat stat) {
        return amounts[stat.ordinal()];
    }

    public boolean has(Stat flag) {
        return get(flag) > 0;
    }

    public Stats plus(Stat stat, int amount) {
        int[] sum = amounts.clone();
        sum[stat.ordinal()] += amount;
        return new Stats(sum);
    }

    public Stats plus(Stats other) {
        int[] sum = amounts.clone();
        for (int i = 0; i < sum.length; i++) {
            sum[i] += other.amounts[i];
        }
        return new Stats(sum);
    }

    /** The stats that are not zero, in their declared order. */
    public Map<Stat, Integer> asMap() {
        Map<Stat, Integer> map = new EnumMap<>(Stat.class);
        for (Stat stat : ALL) {
            if (get(stat) != 0) {
                map.put(stat, get(stat));
            }
        }
        return map;
    }

    public boolean isLiving() {
        return !isUnholy() && !has(Stat.NONLIVING);
    }

    public boolean isUnholy() {
        return has(Stat.UNDEAD) || has(Stat.DEMONIC);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Stats stats && Arrays.equals(amounts, stats.amounts);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(amounts);
    }

    @Override
    public String toString() {
        return asMap().toString();
    }
}
