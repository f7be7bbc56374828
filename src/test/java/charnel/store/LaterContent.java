package charnel.store;

import charnel.content.Catalogue;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The content of release 1.0 as a later release might change it. Each is read from a folder, and passes its checks. */
enum LaterContent {
    UNCHANGED(2, data -> {}),
    ADDED(2, data -> {
        data.copy("branches", "Gehenna", "Tartarus");
        data.copy("items", "ember-key", "iron-key");
        data.copy("monsters", "gehenna-lord", "tartarus-lord");
        data.copy(
                "set-pieces",
                "foundry",
                "gaol",
                "Gehenna",
                "Tartarus",
                "ember-key",
                "iron-key",
                "gehenna-lord",
                "tartarus-lord");
        data.copy("monsters", "stoker", "turnkey", "Gehenna", "Tartarus")
                .withArray("habitats")
                .add(DataFolder.json("{'branch': 'Tartarus', 'from': 1, 'to': 3, 'frequency': 1}"));
        data.entry("set-pieces", "three-gates")
                .withArray("legend")
                .set(3, DataFolder.json("{'glyph': 'g', 'terrain': 'stairs-down', 'leadsTo': 'Tartarus'}"));
        data.floors("Gehenna", 22, 23, 24, 25);
        data.floors("Crypt", 16, 17, 18, 19);
        data.floors("Hell", 21, 21);
        data.copy("monsters", "grice", "grace");
        data.copy("items", "potion-of-curing", "potion-of-mending");
        ((ArrayNode) data.file("lexicon").at("/looks/potion")).add("brackish potion");
    }),
    RENAMED(2, data -> {
        data.rename("branch", "Gehenna", "Furnace", "Lair", "Den", "D", "Delve", "Hell", "Porch");
        data.rename("item", "ember-key", "coal-key", "rime-key", "frost-key", "potion-of-curing", "potion-of-mending");
        data.rename("monster", "grice", "grace", "orsolo", "ursula", "rat", "vole");
        data.rename("spell", "magic-dart", "mote");
        data.rename("species", "minotaur", "bullman");
        data.rename("background", "berserker", "reaver");
        data.rename("god", "gorm", "grum");
    }),
    FLOOR_AND_KEY_REMOVED(1, data -> {
        data.floors("Gehenna", 22, 25);
        data.floors("Cocytus", 25);
        data.floors("Lair", 10, 13);
        List.of("Gehenna:3", "Cocytus:2", "Cocytus:3", "Lair:3", "Lair:4")
                .forEach(floor -> data.retire("floor", floor, null));
        data.remove("rime-key", "grice", "orsolo", "potion-of-curing");
        data.retire("item", "rime-key", null);
        data.retire("monster", "grice", null);
        data.retire("item", "potion-of-curing", null);
        data.entry("branches", "Charnel").put("keysNeeded", 1);
    }),
    BRANCH_REMOVED(1, data -> {
        data.remove("Cocytus", "cocytus-lord", "rime-key", "Lair", "Temple", "potion-of-curing");
        data.retire("branch", "Cocytus", "Gehenna");
        data.retire("item", "potion-of-curing", "potion-of-might");
        data.entry("branches", "Charnel").put("keysNeeded", 1);
    });

    private static final Map<LaterContent, Catalogue> READ = new ConcurrentHashMap<>();

    /** How many keys a game of 1.0 has under it. */
    final int keys;

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas hold no state.
    private final Consumer<DataFolder> change;

    LaterContent(int keys, Consumer<DataFolder> change) {
        this.keys = keys;
        this.change = change;
    }

    Catalogue catalogue(Path scratch) {
        return READ.computeIfAbsent(this, unused -> {
            DataFolder data = new DataFolder();
            change.accept(data);
            return ContentReader.from(this == UNCHANGED ? ReleaseOne.DATA : data.write(scratch.resolve("data")));
        });
    }
}
