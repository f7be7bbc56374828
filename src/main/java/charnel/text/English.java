package charnel.text;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Articles, plurals and the other small agreements of English. */
public final class English {
    private static final Pattern VOWEL_SOUND =
            Pattern.compile("(?i)(?!uni[cfqot]|use|eu|one\\b)[aeiou].*|(hour|honest|heir).*|(8|11|18)\\b.*");
    private static final Map<String, String> ODD_PLURALS = Map.ofEntries(
            Map.entry("staff", "staves"),
            Map.entry("wolf", "wolves"),
            Map.entry("elf", "elves"),
            Map.entry("thief", "thieves"),
            Map.entry("knife", "knives"),
            Map.entry("fungus", "fungi"),
            Map.entry("louse", "lice"),
            Map.entry("mouse", "mice"),
            Map.entry("dwarf", "dwarves"),
            Map.entry("foot", "feet"),
            Map.entry("hero", "heroes"),
            Map.entry("cyclops", "cyclopes"));

    private English() {}

    public static String a(String noun) {
        return (VOWEL_SOUND.matcher(noun).matches() ? "an " : "a ") + noun;
    }

    public static String capitalise(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    public static String possessive(String noun) {
        return noun + "'s";
    }

    /** Pluralises the head of the phrase: "potions of curing", "scrolls labelled ZUN". */
    public static String plural(String noun) {
        for (String joint : List.of(" of ", " labelled ")) {
            int at = noun.indexOf(joint);
            if (at > 0) {
                return plural(noun.substring(0, at)) + noun.substring(at);
            }
        }
        int lastWord = noun.lastIndexOf(' ') + 1;
        String word = noun.substring(lastWord);
        return noun.substring(0, lastWord) + ODD_PLURALS.getOrDefault(word, byEnding(word));
    }

    private static String byEnding(String word) {
        if (word.endsWith("man") && !word.endsWith("human") && !word.endsWith("shaman")) {
            return word.substring(0, word.length() - "an".length()) + "en";
        }
        return word.endsWith("fish") ? word : withS(word);
    }

    /** A number with its noun: "1 turn", "3 turns". */
    public static String count(long number, String noun) {
        return number + " " + (number == 1 ? noun : plural(noun));
    }

    /** The form of a verb that follows "it". In "gnaw at", only the first word changes. */
    public static String thirdPerson(String verb) {
        int space = verb.indexOf(' ');
        if (space > 0) {
            return thirdPerson(verb.substring(0, space)) + verb.substring(space);
        }
        return switch (verb) {
            case "are" -> "is";
            case "have" -> "has";
            case "do", "go" -> verb + "es";
            default -> withS(verb);
        };
    }

    /** Joins as "a, b and c". */
    public static String list(List<String> items) {
        return joined(items, " and ");
    }

    /** Joins as "a, b or c". */
    public static String either(List<String> items) {
        return joined(items, " or ");
    }

    private static String joined(List<String> items, String lastJoint) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + lastJoint + items.get(last);
    }

    public static String signed(int number) {
        return number < 0 ? Integer.toString(number) : "+" + number;
    }

    /** Tenths with their decimal point: 20 is "2.0". */
    public static String tenths(int tenths) {
        return tenths / 10 + "." + tenths % 10;
    }

    private static String withS(String word) {
        if (word.endsWith("s")
                || word.endsWith("x")
                || word.endsWith("z")
                || word.endsWith("sh")
                || word.endsWith("ch")) {
            return word + "es";
        }
        boolean consonantThenY =
                word.length() > 1 && word.endsWith("y") && "aeiou".indexOf(word.charAt(word.length() - 2)) < 0;
        return consonantThenY ? word.substring(0, word.length() - 1) + "ies" : word + "s";
    }
}
