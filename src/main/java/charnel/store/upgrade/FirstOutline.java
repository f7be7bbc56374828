package charnel.store.upgrade;

import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.floor.Branch;
import charnel.content.floor.Branch.Entrance;
import charnel.content.floor.Branch.Role;
import charnel.engine.world.BranchOutline;
import charnel.store.json.Encoder;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;

/** Supplies the outline of its world to a save of release 1.0, which kept none. */
public final class FirstOutline {
    /** The digest in the edition of the content that came with 1.0. */
    private static final String BUNDLED_CONTENT = "847f5a856906";

    private static final Entrance HELL = new Entrance("Hell", 1, 1);
    private static final List<BranchOutline> BUNDLED = List.of(
            new BranchOutline(
                    "D",
                    "Dungeon",
                    Role.ORDINARY,
                    List.of(1, 2, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14),
                    null,
                    0,
                    List.of()),
            open("Temple", "Ecumenical Temple", Role.SANCTUARY, List.of(6), new Entrance("D", 4, 6)),
            open("Lair", "Lair", Role.ORDINARY, List.of(10, 11, 12, 13), new Entrance("D", 6, 8)),
            open("Orc", "Orcish Mines", Role.ORDINARY, List.of(12, 13), new Entrance("D", 7, 9)),
            open("Crypt", "Crypt", Role.ORDINARY, List.of(16, 18, 19), new Entrance("D", 12, 12)),
            open("Hell", "Vestibule of Hell", Role.CROSSROADS, List.of(21), new Entrance("Crypt", 3, 3)),
            open("Gehenna", "Pits of Gehenna", Role.ORDINARY, List.of(22, 23, 25), HELL, "ember-key"),
            open("Cocytus", "Wastes of Cocytus", Role.ORDINARY, List.of(22, 23, 25), HELL, "rime-key"),
            new BranchOutline("Charnel", "Charnel House", Role.FINAL, List.of(27), HELL, 2, List.of()));

    private FirstOutline() {}

    /** A game that was played on other content takes that of the catalogue, if its floors agree with it. */
    public static void supply(ObjectNode save, Catalogue catalogue) {
        JsonNode world = save.path("world");
        if (world.path("atlas") instanceof ObjectNode atlas && !atlas.has("outline")) {
            boolean own =
                    !save.path("edition").path("content").asText().equals(BUNDLED_CONTENT) && agrees(world, catalogue);
            atlas.set("outline", Encoder.STORED.write(own ? BranchOutline.of(catalogue) : BUNDLED));
        }
    }

    private static boolean agrees(JsonNode world, Catalogue catalogue) {
        JsonNode entrances = world.path("atlas").path("entrances");
        List<Branch> branches = catalogue.branches().all();
        return entrances.size() == branches.size() - 1
                && branches.stream().skip(1).allMatch(branch -> entrances.has(branch.id()))
                && catalogue.places().stream()
                        .allMatch(place -> agrees(world.path("levels").path(place.toString()), place, catalogue));
    }

    /** Whether a floor, if it has been built, has stairs to the next just when the catalogue has a next. */
    private static boolean agrees(JsonNode level, Place place, Catalogue catalogue) {
        JsonNode next = TextNode.valueOf(new Place(place.branch(), place.number() + 1).toString());
        boolean goesOn = new TreeEdits(level).at("subjects.*").contains(next);
        return level.isMissingNode()
                || goesOn == (place.number() < catalogue.branch(place).floors());
    }

    private static BranchOutline open(
            String id, String name, Role role, List<Integer> danger, Entrance entrance, String... keys) {
        return new BranchOutline(id, name, role, danger, entrance, 0, List.of(keys));
    }
}
