package charnel.store.crawl;

import charnel.content.Catalogue;
import charnel.content.basic.Skill;
import charnel.content.floor.Branch;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The sorts of thing that have a table of equivalents. */
public enum Sort {
    SPECIES("species"),
    BACKGROUND("backgrounds"),
    GOD("gods"),
    SKILL("skills"),
    BRAND("brands"),
    SPELL("spells"),
    ITEM("items"),
    KILLER("killers"),
    PLACE("places");

    private final String table;

    Sort(String table) {
        this.table = table;
    }

    /** The name of its table, which is also its plural. */
    public String table() {
        return table;
    }

    Map<String, List<String>> in(CrawlTables tables) {
        return switch (this) {
            case SPECIES -> tables.species();
            case BACKGROUND -> tables.backgrounds();
            case GOD -> tables.gods();
            case SKILL -> tables.skills();
            case BRAND -> tables.brands();
            case SPELL -> tables.spells();
            case ITEM -> tables.items();
            case KILLER -> tables.killers();
            case PLACE -> tables.places();
        };
    }

    boolean has(Catalogue catalogue, String id) {
        return switch (this) {
            case SPECIES -> catalogue.species().has(id);
            case BACKGROUND -> catalogue.backgrounds().has(id);
            case GOD -> catalogue.gods().has(id);
            case SKILL ->
                Arrays.stream(Skill.values()).anyMatch(skill -> skill.id().equals(id));
            case BRAND -> catalogue.brands().has(id);
            case SPELL -> catalogue.spells().has(id);
            case ITEM -> catalogue.items().has(id);
            case KILLER -> catalogue.monsters().has(id);
            case PLACE ->
                catalogue.branches().find(id).filter(Branch::holdsBones).isPresent();
        };
    }
}
