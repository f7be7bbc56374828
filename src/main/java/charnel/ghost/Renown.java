package charnel.ghost;

import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.content.Catalogue;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a ghost has earned by killing heroes. It is read from its history alone.
 *
 * @param title follows its name: "the Dreaded"; absent until it has killed
 * @param victims their names, earliest first
 */
public record Renown(@Nullable String title, List<String> victims) {
    /** Release 1.0 named the victim only in a sentence, with their own title after. */
    private static final Pattern VICTIM = Pattern.compile(".* killed (.+ the .+) on \\S+");

    public static Renown of(Departed departed, Catalogue catalogue) {
        List<String> victims =
                kills(departed).map(kill -> victim(kill, catalogue)).toList();
        List<String> titles = catalogue.lexicon().renown();
        int rank = Math.min(victims.size(), titles.size());
        return new Renown(rank == 0 ? null : titles.get(rank - 1), victims);
    }

    /** A name with this title after it, if there is one. */
    public String titled(String name) {
        return title == null ? name : name + " " + title;
    }

    static Stream<HistoryEntry> kills(Departed departed) {
        return departed.history().stream().filter(entry -> entry.kind() == HistoryEntry.Kind.KILLED);
    }

    /** A name and a title can each hold "the", so a title that the content knows says where the name ends. */
    private static String victim(HistoryEntry kill, Catalogue catalogue) {
        if (kill.hero() != null) {
            return kill.hero();
        }
        Matcher sentence = VICTIM.matcher(kill.text());
        if (!sentence.matches()) {
            return "a nameless hero";
        }
        String titled = sentence.group(1);
        int end = catalogue.backgrounds().all().stream()
                .flatMap(background -> background.titles().stream())
                .map(title -> " the " + title)
                .filter(titled::endsWith)
                .mapToInt(titled::lastIndexOf)
                .min()
                .orElse(titled.lastIndexOf(" the "));
        return titled.substring(0, end);
    }
}
