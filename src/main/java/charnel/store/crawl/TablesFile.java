package charnel.store.crawl;

import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.protocol.UserError;
import charnel.store.disk.FileReads;
import charnel.store.json.Bounds;
import charnel.store.json.Decoder;
import charnel.store.json.Document;
import charnel.store.json.FieldError;
import charnel.store.json.Limit;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads and checks crawl.json. A folder of content that lacks it uses the bundled one, as far as it has the ids. */
public final class TablesFile {
    private static final String NAME = "crawl.json";
    private static final int MOST_DAMAGE = 100;

    private TablesFile() {}

    /** Throws a {@link UserError}, with a line for each problem, if the tables are unsound. */
    public static void check(Catalogue catalogue, @Nullable Path data) {
        read(catalogue, data);
    }

    static CrawlTables read(Catalogue catalogue, @Nullable Path data) {
        Optional<Path> own =
                Optional.ofNullable(data).map(folder -> folder.resolve(NAME)).filter(Files::exists);
        Document document = own.map(file -> FileReads.document(file, Limit.DATA))
                .orElseGet(() ->
                        new Document("data/" + NAME, FileReads.bundled(NAME).orElseThrow()));
        CrawlTables tables = document.read(tree -> Decoder.STRICT.read(tree, CrawlTables.class));
        List<FieldError> faults = new ArrayList<>();
        if (data == null || own.isPresent()) {
            Arrays.stream(Sort.values()).forEach(sort -> checkNames(sort, tables, catalogue, faults));
            IntStream.range(0, tables.weapons().size()).forEach(index -> checkWeapon(index, tables, catalogue, faults));
        }
        if (!faults.isEmpty()) {
            throw new UserError(faults.stream()
                    .map(fault -> document.explain(fault).message())
                    .collect(Collectors.joining("\n")));
        }
        return tables;
    }

    private static void checkNames(Sort sort, CrawlTables tables, Catalogue catalogue, List<FieldError> faults) {
        Set<String> seen = new HashSet<>();
        sort.in(tables).forEach((id, names) -> {
            Consumer<String> fault =
                    reason -> faults.add(new FieldError(reason).under(id).under(sort.table()));
            if (!id.equals(CrawlTables.NONE) && !sort.has(catalogue, id)) {
                fault.accept("is not among the " + sort.table() + " that a ghost can have");
            }
            names.stream()
                    .filter(name -> !seen.add(NameTable.key(name)))
                    .forEach(name -> fault.accept("\"" + name + "\" is given twice"));
        });
    }

    private static void checkWeapon(int index, CrawlTables tables, Catalogue catalogue, List<FieldError> faults) {
        CrawlTables.Weapon weapon = tables.weapons().get(index);
        try {
            Bounds.require(
                    "item",
                    catalogue.items().find(weapon.item()).map(ItemKind::weapon).isPresent(),
                    "is no weapon");
            Bounds.require(
                    "skills",
                    !weapon.skills().isEmpty()
                            && weapon.skills().stream().allMatch(name -> lists(tables.skills(), name)),
                    "must be names from the table of skills");
            Bounds.require(
                    "brand",
                    weapon.brand() == null || lists(tables.brands(), weapon.brand()),
                    "must be a name from the table of brands");
            Bounds.range("damage", weapon.damage(), 0, MOST_DAMAGE);
            weapon.since().values().forEach(damage -> Bounds.range("since", damage, 0, MOST_DAMAGE));
        } catch (FieldError fault) {
            faults.add(fault.under(index).under("weapons"));
        }
    }

    private static boolean lists(Map<String, List<String>> table, String name) {
        return table.values().stream().anyMatch(names -> names.contains(name));
    }
}
