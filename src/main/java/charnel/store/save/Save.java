package charnel.store.save;

import charnel.content.Aliases;
import charnel.content.Catalogue;
import charnel.engine.Engine;
import charnel.engine.world.World;
import charnel.grid.FieldOfView;
import charnel.protocol.Exclusion;
import charnel.store.bones.BonesFile;
import charnel.store.json.Bounds;
import charnel.store.json.Decoder;
import charnel.store.json.Document;
import charnel.store.json.Encoder;
import charnel.store.json.Format;
import charnel.store.json.Json;
import charnel.store.upgrade.EmbeddedBones;
import charnel.store.upgrade.FirstOutline;
import charnel.store.upgrade.GameCatalogue;
import charnel.store.upgrade.SaveIds;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * A game in progress. Its plain fields come first, so that a menu can list it without reading the rest.
 *
 * @param started in milliseconds since 1970; it tells this game from another of the same name
 * @param altered it has at some time been played on content whose rules were altered, and so is unscored
 */
public record Save(
        int format,
        String name,
        String summary,
        long started,
        boolean altered,
        Edition edition,
        World world,
        List<Exclusion> exclusions,
        Moves moves) {
    public static final Format FORMAT = new Format(List.of());

    /**
     * A save as it is under the present content.
     *
     * @param catalogue the content to resume it with, in the shape of its own world
     * @param lost the ids of what it held that the content no longer has
     */
    public record Opened(Save save, Catalogue catalogue, Set<String> lost) {}

    /** Throws a {@link UserError} if the save is damaged, or its hero is or has something that is unknown. */
    public static Opened open(Document document, Catalogue present) {
        return document.read(tree -> {
            ObjectNode root = EmbeddedBones.upgrade(tree, FORMAT, BonesFile.FORMAT);
            FirstOutline.supply(root, present);
            Set<String> lost = SaveIds.rename(root, new Aliases(present));
            Save save = Decoder.STRICT.read(root, Save.class);
            Bounds.within("world", save.world(), world -> Bounds.within("atlas", world.atlas, OutlineCheck::check));
            Catalogue catalogue = GameCatalogue.of(present, save.world());
            Bounds.within("world", save.world(), new WorldCheck(catalogue, present)::world);
            Bounds.each(
                    "exclusions",
                    save.exclusions(),
                    Integer.MAX_VALUE,
                    exclusion -> Bounds.range("radius", exclusion.radius(), 0, FieldOfView.RADIUS));
            Bounds.within("moves", save.moves(), Moves::check);
            Bounds.require(
                    "moves", save.moves().checks().size() > save.moves().steps().size(), "lack their last check");
            return new Opened(save, catalogue, lost);
        });
    }

    /** Copies the world now, while it stands still. The slower rest is left to whoever asks for the bytes. */
    public static Function<Edition, byte[]> snapshot(
            Engine engine, long started, boolean altered, List<Exclusion> exclusions, Moves moves) {
        World world = engine.world();
        Catalogue catalogue = engine.view().catalogue();
        String summary = "XL " + world.hero.xl + " "
                + catalogue.species().get(world.setup.species()).name() + " "
                + catalogue.backgrounds().get(world.setup.background()).name() + " on " + world.place;
        ObjectNode tree = JsonNodeFactory.instance
                .objectNode()
                .put("format", FORMAT.current())
                .put("name", world.setup.name())
                .put("summary", summary)
                .put("started", started)
                .put("altered", altered);
        JsonNode copy = Encoder.STORED.write(world);
        return edition -> {
            tree.set("edition", Encoder.STORED.write(edition));
            tree.set("world", copy);
            tree.set("exclusions", Encoder.STORED.write(exclusions));
            tree.set("moves", Encoder.STORED.write(moves));
            return Json.compact(tree);
        };
    }
}
