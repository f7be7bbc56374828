package charnel.chance;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dice, written {@code 3d6}, {@code 2d4+1} or just {@code 5}. */
public record Dice(int count, int sides, int bonus) {
    private static final Pattern WRITTEN = Pattern.compile("(?:(\\d{1,3})d(\\d{1,4})(?:\\+(\\d{1,4}))?)|(\\d{1,5})");

    public static Dice parse(String text) {
        Matcher match = WRITTEN.matcher(text.strip());
        if (!match.matches()) {
            throw new IllegalArgumentException("dice are written like 3d6, 2d4+1 or 5");
        }
        return new Dice(
                number(match.group(1)), number(match.group(2)), number(match.group(3)) + number(match.group(4)));
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }

    /** These dice at a potency. Each point adds {@code growth} tenths to a die's sides, or to a plain number. */
    public Dice grown(int growth, int potency) {
        int gain = growth * potency / 10;
        return count == 0 ? new Dice(0, 0, bonus + gain) : new Dice(count, sides + gain, bonus);
    }

    public int roll(Rng rng) {
        int total = bonus;
        for (int i = 0; i < count && sides > 0; i++) {
            total += rng.between(1, sides);
        }
        return total;
    }

    /** The chance of each total, from 0 up to {@link #max}. */
    public double[] chances() {
        double[] chances = new double[max() + 1];
        chances[bonus] = 1;
        for (int die = 0; die < count && sides > 0; die++) {
            double[] before = chances.clone();
            double window = 0;
            for (int total = 0; total < chances.length; total++) {
                chances[total] = window / sides;
                window += before[total] - (total >= sides ? before[total - sides] : 0);
            }
        }
        return chances;
    }

    public int max() {
        return count * sides + bonus;
    }

    public double mean() {
        return (sides > 0 ? count * (sides + 1) / 2.0 : 0) + bonus;
    }

    @Override
    public String toString() {
        return count == 0 ? Integer.toString(bonus) : count + "d" + sides + (bonus > 0 ? "+" + bonus : "");
    }
}
