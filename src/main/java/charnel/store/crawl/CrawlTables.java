package charnel.store.crawl;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The file crawl.json. Each map gives, for one of our ids, the names in Crawl to which it is nearest. Those under {@link #NONE}
 * are known to have no equivalent.
 *
 * @param undead the species that leave no ghost, and {@code sanctuaries} the places where nobody does
 * @param items consumables and armour
 * @param places by the id of a branch
 */
record CrawlTables(
        List<String> undead,
        List<String> sanctuaries,
        Map<String, List<String>> species,
        Map<String, List<String>> backgrounds,
        Map<String, List<String>> gods,
        Map<String, List<String>> skills,
        Map<String, List<String>> brands,
        Map<String, List<String>> spells,
        Map<String, List<String>> items,
        Map<String, List<String>> killers,
        Map<String, List<String>> places,
        List<Weapon> weapons) {
    static final String NONE = "none";

    /**
     * Weapons that have the same figures.
     *
     * @param names how their names begin
     * @param skills Crawl's names for the skill that wields them
     * @param damage their base damage, and {@code since} what it became in later releases
     * @param brand Crawl's name for one that they always give a ghost
     */
    record Weapon(
            List<String> names,
            String item,
            List<String> skills,
            int damage,
            Map<Integer, Integer> since,
            @Nullable String brand) {
        int damageIn(int release) {
            return since.entrySet().stream()
                    .filter(change -> change.getKey() <= release)
                    .max(Map.Entry.comparingByKey())
                    .map(Map.Entry::getValue)
                    .orElse(damage);
        }
    }

    /** {@code build} is a species, then a background. */
    boolean isUndead(String build) {
        return undead.stream().anyMatch(name -> build.startsWith(name + " "));
    }

    boolean isSanctuary(String place) {
        return sanctuaries.stream().anyMatch(name -> NameTable.key(name).equals(NameTable.key(place)));
    }
}
