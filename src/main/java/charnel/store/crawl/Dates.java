package charnel.store.crawl;

import charnel.store.crawl.DumpText.Line;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.Locale;

/** Days as Crawl writes them: "Aug 3, 2017", "Sept 14, 2024". */
final class Dates {
    static final String DAY = "[A-Z][a-z]{2,8} \\d{1,2}, \\d{4}";

    private static final DateTimeFormatter FORMAT =
            DateTimeFormatter.ofPattern("MMM d, uuuu", Locale.US).withResolverStyle(ResolverStyle.STRICT);

    private Dates() {}

    static LocalDate read(Line line, String day) {
        try {
            return LocalDate.parse(day.replaceFirst("(?<=^\\w{3})\\w+", ""), FORMAT);
        } catch (DateTimeParseException noSuchDay) {
            throw line.unreadable("the date");
        }
    }
}
