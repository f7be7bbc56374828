package charnel.store.crawl;

import charnel.content.Catalogue;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The tables, ready for looking up, and held to one catalogue. */
final class Equivalents {
    private final Catalogue catalogue;
    private final Map<Sort, NameTable<String>> ids = new EnumMap<>(Sort.class);
    private final NameTable<CrawlTables.Weapon> weapons = new NameTable<>();

    Equivalents(CrawlTables tables, Catalogue catalogue) {
        this.catalogue = catalogue;
        for (Sort sort : Sort.values()) {
            NameTable<String> table = new NameTable<>();
            sort.in(tables).forEach((id, names) -> table.put(names, id));
            ids.put(sort, table);
        }
        tables.weapons().forEach(weapon -> weapons.put(weapon.names(), weapon));
    }

    Catalogue catalogue() {
        return catalogue;
    }

    NameTable<String> table(Sort sort) {
        return Objects.requireNonNull(ids.get(sort));
    }

    NameTable<CrawlTables.Weapon> weapons() {
        return weapons;
    }

    /** Our id for one of Crawl's names, if this content has one. */
    Optional<String> of(Sort sort, String name) {
        NameTable<String> table = table(sort);
        Optional<String> id = switch (sort) {
            case SPELL -> table.cut(name);
            // Jiyva has a second name, and armour an ego.
            case GOD, ITEM -> table.starting(name).map(NameTable.Found::value);
            case KILLER -> killer(name);
            default -> table.exact(name);
        };
        return id.filter(found -> sort.has(catalogue, found));
    }

    /** The longer match wins, and of equals the last words: a deep elf knight is no mere knight, but a yak zombie is a zombie. */
    private Optional<String> killer(String name) {
        NameTable<String> table = table(Sort.KILLER);
        String bare = NameTable.key(name);
        return Stream.concat(table.ending(bare).stream(), table.starting(bare).stream())
                .max(Comparator.comparingLong(found ->
                        found.words().chars().filter(letter -> letter == ' ').count()))
                .map(NameTable.Found::value);
    }
}
