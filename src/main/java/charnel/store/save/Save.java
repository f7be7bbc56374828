package charnel.store.save;

import charnel.content.Catalogue;
import charnel.engine.Engine;
import charnel.engine.world.World;
import charnel.grid.FieldOfView;
import charnel.protocol.Exclusion;
import charnel.store.json.Bounds;
import charnel.store.json.Decoder;
import charnel.store.json.Document;
import charnel.store.json.Encoder;
import charnel.store.json.Format;
import charnel.store.json.Json;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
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

    /** Throws a {@link UserError} if the save is damaged, or names content that the catalogue lacks. */
    public static Save read(Document document, Catalogue catalogue) {
        return document.read(tree -> {
            Save save = Decoder.STRICT.read(FORMAT.upgrade(tree), Save.class);
            Bounds.within("world", save.world(), new WorldCheck(catalogue)::world);
            Bounds.each(
                    "exclusions",
                    save.exclusions(),
                    Integer.MAX_VALUE,
                    exclusion -> Bounds.range("radius", exclusion.radius(), 0, FieldOfView.RADIUS));
            Bounds.within("moves", save.moves(), Moves::check);
            Bounds.require(
                    "moves", save.moves().checks().size() > save.moves().steps().size(), "lack their last check");
            return save;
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
