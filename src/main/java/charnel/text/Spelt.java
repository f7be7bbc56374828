package charnel.text;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** Numbers and dates as prose writes them. */
public final class Spelt {
    private static final List<String> SMALL = List.of(
            "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");
    private static final DateTimeFormatter DAY =
            DateTimeFormatter.ofPattern("d MMMM u", Locale.ENGLISH).withZone(ZoneOffset.UTC);

    private Spelt() {}

    public static String number(long number) {
        return number >= 0 && number < SMALL.size()
                ? SMALL.get((int) number)
                : String.format(Locale.ROOT, "%,d", number);
    }

    public static String count(long number, String noun) {
        return number(number) + " " + (number == 1 ? noun : English.plural(noun));
    }

    public static String times(long number) {
        return number == 1 ? "once" : number == 2 ? "twice" : count(number, "time");
    }

    /** As in "25 December 2026". */
    public static String day(String instant) {
        return DAY.format(Instant.parse(instant));
    }
}
