package charnel.store.crawl;

import charnel.bones.DeadHero;
import charnel.content.basic.Skill;
import charnel.protocol.UserError;
import charnel.text.Clean;
import java.util.Locale;
import java.util.Optional;

/**
 * The weapon in hand, with Crawl's figures for it.
 *
 * @param skill the hero's level in the one skill of Crawl's that wields it
 */
record Armament(DeadHero.Weapon weapon, int skill) {
    /** No ghost can be made without the base damage, so a weapon that the table lacks is a {@link UserError}. */
    static Armament of(Inventory.Entry held, Reading.Dump dump, Lookups lookups) {
        Equivalents equivalents = lookups.equivalents();
        // A Coglin's weapon has a name in quotes, though it is no artefact.
        String plain = held.artefact() ? held.name() : held.name().replaceFirst(" \".*", "");
        Optional<String> adjective = held.artefact()
                ? Optional.empty()
                : Optional.of(plain)
                        .filter(name -> equivalents.weapons().starting(name).isEmpty() && name.contains(" "))
                        .map(name -> name.substring(0, name.indexOf(' ')))
                        .filter(word ->
                                equivalents.table(Sort.BRAND).exact(word).isPresent());
        String name = plain.substring(adjective.map(word -> word.length() + 1).orElse(0));
        NameTable.Found<CrawlTables.Weapon> found = base(name, held, equivalents)
                .orElseThrow(() -> held.line()
                        .fault("the base damage of \"" + Clean.excerpt(held.name(), 60) + "\" is not known"));
        CrawlTables.Weapon kind = found.value();
        Optional<String> brand = Optional.ofNullable(kind.brand())
                .or(() -> adjective)
                .or(() -> held.artefact() ? inBraces(held, equivalents) : suffix(name, found.words()));
        String skill = kind.skills().stream()
                .flatMap(one -> equivalents.of(Sort.SKILL, one).stream())
                .findFirst()
                .orElse(Skill.FIGHTING.id());
        return new Armament(
                new DeadHero.Weapon(
                        found.words(),
                        kind.damageIn(dump.banner().release()),
                        skill,
                        brand.flatMap(one -> lookups.find(Sort.BRAND, one)).orElse(null),
                        kind.item()),
                kind.skills().stream()
                        .mapToInt(one -> dump.skills().getOrDefault(one, 0))
                        .max()
                        .orElse(0));
    }

    /** A random artefact's own name has capitals, so "the staff of Fire" is no staff of fire. */
    private static Optional<NameTable.Found<CrawlTables.Weapon>> base(
            String name, Inventory.Entry held, Equivalents equivalents) {
        return equivalents
                .weapons()
                .starting(name)
                .flatMap(found -> held.artefact()
                                && !found.value().names().contains(found.words())
                                && found.words().contains(" of ")
                        ? equivalents.weapons().starting(name.substring(0, name.indexOf(" of ")))
                        : Optional.of(found));
    }

    /** A magical staff's school is no brand, unless the table says so. */
    private static Optional<String> suffix(String name, String base) {
        return Optional.of(name.substring(base.length()))
                .filter(rest -> rest.startsWith(" of ") && !base.equals("staff"))
                .map(rest -> rest.substring(" of ".length()));
    }

    /** The brand comes first, in lower case. Powers such as "Harm" and the player's own notes can stand there too. */
    private static Optional<String> inBraces(Inventory.Entry held, Equivalents equivalents) {
        return Optional.of(held.braces().replaceFirst("[,}].*", ""))
                .filter(first -> first.equals(first.toLowerCase(Locale.ROOT))
                        && equivalents.table(Sort.BRAND).exact(first).isPresent());
    }
}
