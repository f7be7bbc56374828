package charnel.ghost;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Departed;
import charnel.bones.Origin;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.text.Clean;
import charnel.text.English;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a ghost can speak of, by the names that patterns of speech give to them. */
public final class Facts {
    private static final Pattern SLOT = Pattern.compile("\\{([a-z-]+)}([.!?]?)");
    private static final Pattern SENTENCE_ENDED = Pattern.compile("|.*[.!?] ");
    private static final Pattern ARTICLE = Pattern.compile("^[Aa]n? ");
    private static final Pattern MEANS = Pattern.compile("^(?:an?|the) .+ (?:of|by) ");
    private static final int LONGEST_EPITAPH = 60;

    private final Map<String, String> known = new HashMap<>();

    private Facts() {}

    /** "the ogre", for one who was killed by an ogre. A cloud, a trap, a summons or a haunt gives way to whoever was behind it. */
    public static String theKiller(Bones bones, Catalogue catalogue) {
        Killer killer = Killer.of(bones, catalogue);
        String name = bones.killer();
        Matcher means = MEANS.matcher(name);
        if (killer.ghost()) {
            name = means.replaceFirst("").replaceFirst(" haunt$", " ghost");
        } else if (killer.kind() != null
                && means.replaceFirst("").equals(killer.kind().indefinite())) {
            name = killer.kind().indefinite();
        }
        return ARTICLE.matcher(name).replaceFirst("the ");
    }

    public static Facts of(Departed departed, Catalogue catalogue) {
        Bones bones = departed.bones();
        DeadHero hero = bones.hero();
        Facts facts = new Facts().with("name", hero.name()).with("player", bones.player());
        if (!bones.won()) {
            facts.with("killer", bones.killer().replaceFirst("^their ", "my "))
                    .with("the-killer", theKiller(bones, catalogue).replaceFirst("^their ", "my "));
        }
        facts.with(
                "place",
                catalogue
                        .findPlace(bones.place())
                        .filter(place -> place.floor() == Place.ONLY_FLOOR)
                        .map(place -> catalogue.branch(place).definite())
                        .orElse(bones.place()));
        Optional.ofNullable(hero.weapon()).ifPresent(weapon -> facts.with("weapon", weapon.name()));
        BequestRule.favouriteSpell(hero, catalogue).ifPresent(spell -> facts.with("spell", spell.name()));
        catalogue.gods().find(hero.god()).ifPresent(god -> facts.with("god", god.name()));
        Origin origin = bones.origin();
        if (origin != null) {
            facts.with("place", origin.exactPlace());
            Optional.ofNullable(origin.god()).ifPresent(god -> facts.with("god", god));
        }
        departed.epitaph().ifPresent(words -> facts.with("epitaph", "'" + Clean.excerpt(words, LONGEST_EPITAPH) + "'"));
        Renown.of(departed, catalogue).victims().forEach(victim -> facts.with("victim", victim));
        bones.lived().bequests().forEach(inherited -> facts.with("forebear", inherited.giver()));
        return facts;
    }

    public Facts with(String name, String value) {
        known.put(name, value);
        return this;
    }

    /** Adds a common noun, both bare and as {@code a-name} with its article. */
    public Facts withNoun(String name, String noun) {
        return with(name, noun).with("a-" + name, English.a(noun));
    }

    public static boolean holdsAny(String pattern) {
        return SLOT.matcher(pattern).find();
    }

    /** Nothing if a fact is missing. It makes one pass over the pattern, so a name with braces in it stays a name. */
    public Optional<String> fill(String pattern) {
        Matcher slots = SLOT.matcher(pattern);
        StringBuilder text = new StringBuilder();
        while (slots.find()) {
            String value = known.get(slots.group(1));
            if (value == null) {
                return Optional.empty();
            }
            // An account's name is spelt as its owner spells it, wherever it stands.
            boolean opens =
                    SENTENCE_ENDED.matcher(pattern.substring(0, slots.start())).matches()
                            && !slots.group(1).equals("player");
            // A name can end with a stop of its own.
            String stop = slots.group(2);
            boolean stopped = value.endsWith(stop) || (stop.equals(".") && value.matches(".*[!?]"));
            slots.appendReplacement(
                    text,
                    Matcher.quoteReplacement((opens ? English.capitalise(value) : value) + (stopped ? "" : stop)));
        }
        return Optional.of(slots.appendTail(text).toString());
    }
}
