package charnel.store.crawl;

import charnel.content.Catalogue;
import charnel.text.Clean;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/** The equivalents for one hero, with a note of each name that had none. */
final class Lookups {
    private final Equivalents equivalents;
    private final Set<Lack> lacks = new LinkedHashSet<>();

    /** A name with no equivalent. */
    record Lack(Sort sort, String name) {}

    Lookups(Equivalents equivalents) {
        this.equivalents = equivalents;
    }

    Equivalents equivalents() {
        return equivalents;
    }

    Catalogue catalogue() {
        return equivalents.catalogue();
    }

    Optional<String> find(Sort sort, String name) {
        Optional<String> id = equivalents.of(sort, name);
        if (id.isEmpty()) {
            lacks.add(new Lack(sort, Clean.line(name)));
        }
        return id;
    }

    Set<Lack> lacks() {
        return lacks;
    }
}
