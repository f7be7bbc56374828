package charnel.store.crawl;

import charnel.store.crawl.DumpText.Line;
import charnel.text.English;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the hero carried, as far as a ghost has a use for it. */
record Inventory(@Nullable Entry weapon, List<Entry> worn, List<Entry> consumables) {
    private static final Pattern START = Pattern.compile("^\\s*(Inventory:|You (aren't|weren't) carrying anything)");
    private static final Pattern END =
            Pattern.compile("^\\s*(Skills:|Message History$|Notes$|You (knew|didn't know) )");
    private static final Pattern ITEM = Pattern.compile(
            "^ ?([a-zA-Z]) - (?:(an?|the|\\d{1,4}) )?(?:(?:un)?cursed )?(?:([+-]\\d{1,2}|\\+\u221e) )?([^{]+)(?:\\{(.*))?");
    private static final Pattern WEAPON_SHELF = Pattern.compile("^(Hand Weapons|Magical Staves)$");
    private static final Pattern SHELF = Pattern.compile("^[A-Z][A-Za-z ]{2,20}$");
    private static final Pattern CONSUMABLE = Pattern.compile("^(potion|scroll|wand)s? of ");
    private static final Pattern CHARGES = Pattern.compile("\\((\\d{1,3})[/)]");
    private static final Pattern OUT_OF_HAND = Pattern.compile("\\((offhand|melded|in )");
    private static final String WIELDED = "(weapon)";

    /**
     * One line of the inventory.
     *
     * @param name in the singular, without its article, enchantment or remarks
     * @param remarks all that follows the enchantment, up to any braces
     * @param braces an artefact's powers, then any inscription
     */
    record Entry(
            Line line,
            String letter,
            int count,
            boolean artefact,
            @Nullable Integer plus,
            String name,
            String remarks,
            String braces) {
        /** A wand that does not show its charges is taken to have one. */
        int charges() {
            Matcher charges = CHARGES.matcher(remarks);
            return charges.find() ? Integer.parseInt(charges.group(1)) : 1;
        }

        String fullName() {
            return plus == null ? name : English.signed(plus) + " " + name;
        }
    }

    static Inventory read(DumpText text, Vitals vitals) {
        Line start = text.require(START, "the inventory");
        List<Entry> all = new ArrayList<>();
        boolean weapons = false;
        for (Line line : text.between(start, END)) {
            weapons = line.has(SHELF) ? line.has(WEAPON_SHELF) : weapons;
            Entry entry = line.find(ITEM).map(item -> entry(line, item)).orElse(null);
            if (entry == null) {
                if (line.text().contains(WIELDED)) {
                    throw line.unreadable("the weapon");
                }
                continue;
            }
            if (weapons
                    && entry.letter().equals(vitals.inHand())
                    && !isWielded(entry)
                    && !OUT_OF_HAND.matcher(entry.remarks()).find()) {
                throw line.fault("the equipment above has this in hand, but it is not marked " + WIELDED);
            }
            all.add(entry);
        }
        if (vitals.inHand() != null
                && all.stream().noneMatch(entry -> entry.letter().equals(vitals.inHand()))) {
            throw start.fault("the inventory lacks item " + vitals.inHand() + ", which the equipment above shows");
        }
        List<Entry> wielded = all.stream().filter(Inventory::isWielded).toList();
        if (wielded.size() > 1) {
            throw wielded.get(1).line().fault("a second item is marked " + WIELDED);
        }
        return new Inventory(
                wielded.isEmpty() ? null : wielded.get(0),
                all.stream().filter(entry -> entry.remarks().contains("(worn)")).toList(),
                all.stream()
                        .filter(entry -> CONSUMABLE.matcher(entry.name()).find())
                        .toList());
    }

    private static boolean isWielded(Entry entry) {
        return entry.remarks().contains(WIELDED);
    }

    private static Entry entry(Line line, MatchResult item) {
        String article = Objects.requireNonNullElse(item.group(2), "the");
        String plus = item.group(3);
        return new Entry(
                line,
                item.group(1),
                Character.isDigit(article.charAt(0)) ? Math.max(1, Integer.parseInt(article)) : 1,
                article.equals("the"),
                plus == null || plus.endsWith("\u221e") ? null : Integer.valueOf(plus),
                CONSUMABLE
                        .matcher(item.group(4).replaceFirst(" \\(.*", "").strip())
                        .replaceFirst("$1 of "),
                item.group(4),
                Objects.requireNonNullElse(item.group(5), ""));
    }
}
