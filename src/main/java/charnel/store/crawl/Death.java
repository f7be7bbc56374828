package charnel.store.crawl;

import charnel.store.bones.BonesCheck;
import charnel.store.crawl.DumpText.Line;
import charnel.text.Clean;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How a hero died.
 *
 * @param cause Crawl's first line about it, without the damage
 * @param killer who or what is to blame, as it reads after "killed by"
 * @param damage that of the last blow, or 0 if none is given
 */
record Death(String cause, String killer, int damage) {
    private static final Pattern WON = Pattern.compile("^\\s*Escaped\\b");
    private static final Pattern GAVE_UP =
            Pattern.compile("^\\s*(Quit the game|(Safely got|Got) out of the dungeon|Entered wizard mode)");
    private static final Pattern DAMAGE = Pattern.compile("\\((\\d{1,6}) damage\\)");
    private static final Pattern AUTHOR =
            Pattern.compile("^\\s*\\.\\.\\. (?:invoked|caused|awakened|generated|created|reflected|set off) by (.+)");
    private static final Pattern AGENT =
            Pattern.compile("^(?:.* by|Succumbed to|Impaled on|Collided with) (?:triggering )?(.+)");
    private static final Pattern OWNER = Pattern.compile("^(.+?)'s? (?!ghost|illusion)\\p{Ll}");
    private static final Pattern OWN_DOING = Pattern.compile("\\b(them|him|her|it)sel(f|ves)\\b");
    private static final String ASIDES = " *\\([^()]*\\)";

    /** The deaths whose sentence names no killer, by a word of it. */
    private static final List<Map.Entry<String, String>> MISHAPS = List.of(
            Map.entry("lava", "lava"),
            Map.entry("Drowned", "deep water"),
            Map.entry("Starved", "hunger"),
            Map.entry("Xom", "Xom"),
            Map.entry("Fell down", "a fall"),
            Map.entry("Burnt", "fire"),
            Map.entry("Frozen", "cold"),
            Map.entry("Rotted", "rot"),
            Map.entry("Drained", "draining"),
            Map.entry("stone", "petrification"));

    static boolean isWin(Heading heading) {
        return heading.ending().get(0).has(WON);
    }

    static boolean isGivingUp(Heading heading) {
        return heading.ending().get(0).has(GAVE_UP);
    }

    static Death read(Heading heading) {
        Line first = heading.ending().get(0);
        String cause = first.text().replaceAll(ASIDES, "").strip();
        if (cause.isEmpty() || !Character.isUpperCase(cause.charAt(0))) {
            throw first.unreadable("the cause of death");
        }
        String killer = search(heading, AUTHOR)
                .map(author -> author.replaceAll(ASIDES, ""))
                .or(() -> agent(cause))
                .orElseGet(() -> mishap(cause));
        return new Death(
                cause,
                Clean.excerpt(killer.strip(), BonesCheck.LONGEST_NAME),
                search(heading, DAMAGE).map(Integer::parseInt).orElse(0));
    }

    boolean isByGhost() {
        return killer.endsWith("'s ghost");
    }

    boolean isFromAfar() {
        return cause.matches("(Killed from afar|Shot|Hit) .*");
    }

    private static Optional<String> search(Heading heading, Pattern pattern) {
        return heading.ending().stream()
                .flatMap(line -> line.find(pattern).stream())
                .map(match -> match.group(1))
                .findFirst();
    }

    /** The adder is to blame for "an adder's poison". */
    private static Optional<String> agent(String cause) {
        Matcher agent = AGENT.matcher(cause);
        if (!agent.find()) {
            return Optional.empty();
        }
        Matcher owner = OWNER.matcher(agent.group(1));
        return Optional.of(agent.group(1).replaceFirst("('s ghost)'s .*", "$1"))
                .map(whole -> !whole.endsWith("'s ghost") && owner.find() ? owner.group(1) : whole);
    }

    private static String mishap(String cause) {
        return OWN_DOING.matcher(cause).find()
                ? "their own hand"
                : MISHAPS.stream()
                        .filter(mishap -> cause.contains(mishap.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse("misadventure");
    }
}
