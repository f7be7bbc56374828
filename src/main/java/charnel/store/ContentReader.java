package charnel.store;

import charnel.content.Alias;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.Lexicon;
import charnel.content.basic.Definition;
import charnel.content.basic.Index;
import charnel.content.check.ContentCheck;
import charnel.content.check.Problem;
import charnel.content.creature.Background;
import charnel.content.creature.God;
import charnel.content.creature.MonsterKind;
import charnel.content.creature.Progression;
import charnel.content.creature.Species;
import charnel.content.creature.Vow;
import charnel.content.dead.Bequest;
import charnel.content.dead.Burden;
import charnel.content.dead.HauntKind;
import charnel.content.dead.RuleSet;
import charnel.content.dead.Voice;
import charnel.content.dead.WishKind;
import charnel.content.floor.Branch;
import charnel.content.floor.Layout;
import charnel.content.floor.Trap;
import charnel.content.power.Ability;
import charnel.content.power.Brand;
import charnel.content.power.Cloud;
import charnel.content.power.Spell;
import charnel.content.power.Status;
import charnel.protocol.UserError;
import charnel.store.bones.Strangers;
import charnel.store.disk.FileReads;
import charnel.store.json.Decoder;
import charnel.store.json.Document;
import charnel.store.json.FieldError;
import charnel.store.json.FileProblem;
import charnel.store.json.Limit;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the catalogue. Its {@link UserError} has a line for each problem, naming the file, the line and the field. */
public final class ContentReader {
    private final @Nullable Path folder;
    private final Map<String, Document> documents = new HashMap<>();
    private final List<String> problems = new ArrayList<>();

    private ContentReader(@Nullable Path folder) {
        this.folder = folder;
    }

    /** The content that comes with the game. The build has checked its references. */
    public static Catalogue bundled() {
        return new ContentReader(null).read();
    }

    /** The content in a folder, with its references checked. */
    public static Catalogue from(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw FileProblem.error(folder, "is not a folder");
        }
        ContentReader reader = new ContentReader(folder);
        Catalogue catalogue = reader.read();
        ContentCheck.of(catalogue).forEach(reader::locate);
        reader.refuseProblems();
        reader.problems.addAll(new Strangers(catalogue, folder).problems());
        reader.refuseProblems();
        return catalogue;
    }

    private Catalogue read() {
        Lexicon lexicon = single("lexicon.json", Lexicon.class);
        Progression progression = single("progression.json", Progression.class);
        Catalogue catalogue = new Catalogue(
                index("species.json", Species.class),
                index("backgrounds.json", Background.class),
                index("gods.json", God.class),
                index("spells.json", Spell.class),
                index("abilities.json", Ability.class),
                index("statuses.json", Status.class),
                index("brands.json", Brand.class),
                index("clouds.json", Cloud.class),
                index("traps.json", Trap.class),
                index("monsters.json", MonsterKind.class),
                index("items.json", ItemKind.class),
                index("haunts.json", HauntKind.class),
                index("branches.json", Branch.class),
                index("ghost-vaults.json", Layout.class),
                index("set-pieces.json", Layout.class),
                index("rule-sets.json", RuleSet.class),
                lexicon == null ? new Lexicon(Map.of(), List.of(), List.of(), List.of(), List.of()) : lexicon,
                progression == null ? new Progression(List.of(), 0) : progression,
                optional("aliases.json", Alias.class),
                new Index<>(optional("voices.json", Voice.class)),
                new Index<>(optional("wishes.json", WishKind.class)),
                new Index<>(optional("bequests.json", Bequest.class)),
                new Index<>(optional("burdens.json", Burden.class)),
                new Index<>(optional("vows.json", Vow.class)));
        refuseProblems();
        return catalogue;
    }

    private void locate(Problem problem) {
        Document document = Objects.requireNonNull(documents.get(problem.file()));
        problems.add(document.explain(new FieldError(problem.pointer(), problem.message()))
                .message());
    }

    private void refuseProblems() {
        if (!problems.isEmpty()) {
            throw new UserError(String.join("\n", problems));
        }
    }

    private <T> @Nullable T single(String file, Class<T> type) {
        try {
            return open(file).read(tree -> Decoder.STRICT.read(tree, type));
        } catch (UserError error) {
            problems.add(error.getMessage());
            return null;
        }
    }

    private <T extends Definition> Index<T> index(String file, Class<T> type) {
        return new Index<>(list(file, type));
    }

    /** A file that release 1.0 did not have. A folder may lack it, and the bundled one would name ids that it lacks. */
    private <T> List<T> optional(String file, Class<T> type) {
        if (folder != null && Files.notExists(folder.resolve(file), LinkOption.NOFOLLOW_LINKS)) {
            documents.put(file, new Document(folder.resolve(file).toString(), "[]".getBytes(StandardCharsets.UTF_8)));
            return List.of();
        }
        return list(file, type);
    }

    /** Each entry is read on its own, so that one run reports them all. */
    private <T> List<T> list(String file, Class<T> type) {
        List<T> entries = new ArrayList<>();
        try {
            Document document = open(file);
            JsonNode tree = document.tree();
            if (!tree.isArray()) {
                throw document.explain(new FieldError("must be a list")).error();
            }
            for (int i = 0; i < tree.size(); i++) {
                try {
                    entries.add(Decoder.STRICT.read(tree.get(i), type));
                } catch (FieldError fault) {
                    problems.add(document.explain(fault.under(i)).message());
                }
            }
        } catch (UserError error) {
            problems.add(error.getMessage());
        }
        return List.copyOf(entries);
    }

    private Document open(String file) {
        Document document = folder != null
                ? FileReads.document(folder.resolve(file), Limit.DATA)
                : new Document(
                        "data/" + file,
                        FileReads.bundled(file).orElseThrow(() -> FileProblem.error("data/" + file, "is missing")));
        documents.put(file, document);
        return document;
    }
}
