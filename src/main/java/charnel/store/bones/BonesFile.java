package charnel.store.bones;

import charnel.bones.Bones;
import charnel.content.Aliases;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.protocol.UserError;
import charnel.store.disk.FileNames;
import charnel.store.disk.FileReads;
import charnel.store.json.Bounds;
import charnel.store.json.Decoder;
import charnel.store.json.Document;
import charnel.store.json.Encoder;
import charnel.store.json.FieldError;
import charnel.store.json.Format;
import charnel.store.json.Json;
import charnel.store.json.Limit;
import charnel.store.upgrade.BonesIds;
import charnel.text.Clean;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads and writes one bones file. What it reads is clean, is spelt as the game spells, and cannot hurt the engine. */
public final class BonesFile {
    public static final String SUFFIX = ".json";
    public static final Format FORMAT = new Format(List.of());
    private static final Set<String> BULKY = Set.of("belongings", "lastMoments", "level");

    private final Catalogue catalogue;
    private final Map<String, Place> places = new HashMap<>();
    private final Set<String> pools = new HashSet<>();

    public BonesFile(Catalogue catalogue) {
        this.catalogue = catalogue;
        for (Place place : catalogue.places()) {
            places.put(place.toString(), place);
            pools.add(catalogue.pool(place));
        }
    }

    /** Throws a {@link UserError} that names the file, line and field if the bones are unusable. */
    public Bones read(Path file) {
        return read(FileReads.document(file, Limit.BONES));
    }

    /** The same, but it leaves out the belongings, the last moments and the level, unchecked. */
    Bones skim(Path file) {
        Document document = FileReads.document(file, Limit.BONES);
        try {
            return read(document.treeWithout(BULKY));
        } catch (UserError | FieldError fault) {
            // So that a listing gives the same reason as any other command.
            return read(document);
        }
    }

    public Bones read(Document document) {
        return document.read(this::read);
    }

    private Bones read(JsonNode tree) {
        ObjectNode root = FORMAT.upgrade(tree);
        BonesNormaliser.tidy(root);
        new BonesIds(new Aliases(catalogue)).rename(root);
        String written = Decoder.FORGIVING.field(root, "place", String.class);
        root.put(
                "place",
                place(written)
                        .orElseThrow(
                                () -> new FieldError("/place", Clean.quoted(written) + " is no floor of this game"))
                        .toString());
        Bones bones = Decoder.FORGIVING.read(root, Bones.class);
        BonesCheck.check(bones);
        return bones;
    }

    /** Checks bones that came inside another file, where nothing is forgiven. Throws a {@link FieldError}. */
    public void check(Bones bones) {
        Bounds.require("place", places.containsKey(bones.place()), "is no floor of this game");
        Bounds.require(
                "diedAt",
                BonesNormaliser.instant(bones.diedAt()).equals(bones.diedAt()),
                "must be in UTC, to the second");
        BonesCheck.check(bones);
    }

    public static byte[] bytes(Bones bones) {
        return Json.readable(Encoder.STORED.write(bones));
    }

    /** Where bones go in a folder of pools: {@code D-5/mira-7f3a9c21.json}. */
    public String path(Bones bones) {
        return pool(bones.place()).orElseThrow() + "/" + name(bones);
    }

    static String name(Bones bones) {
        return FileNames.marked(bones.hero().name(), bones.id()) + SUFFIX;
    }

    Optional<String> pool(String place) {
        return place(place).map(catalogue::pool);
    }

    boolean isPool(String name) {
        return pools.contains(name);
    }

    private Optional<Place> place(String spelling) {
        return Optional.ofNullable(places.get(spelling)).or(() -> new Aliases(catalogue).place(spelling));
    }
}
