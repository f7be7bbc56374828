package charnel.protocol;

import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.power.Cloud;
import charnel.grid.Pos;
import charnel.grid.Size;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** One floor as the hero remembers it. Tiles off the map are unseen. */
public interface FloorView {
    Place place();

    Size size();

    Terrain terrain(Pos pos);

    /** By {@link Size#index}, for loops that cannot afford a position for each tile. */
    Terrain terrain(int index);

    /** A number that changes whenever the remembered terrain does, so that routes can be kept until then. */
    int revision();

    boolean isVisible(Pos pos);

    /** Whether a vault's seal lies between the hero and this tile; on another floor, whether it is sealed in. */
    boolean isSealedOff(Pos pos);

    /** Whether a known tile is on the inside of a seal, wherever the hero is. */
    boolean isSealedIn(Pos pos);

    /** Whether the hero has stood here. */
    boolean isTrodden(Pos pos);

    /** The remembered pile, in the order that {@link Command.PickUp} counts. */
    List<ItemView> items(Pos pos);

    /** The tiles with remembered items. */
    List<Pos> piles();

    /** A cloud in sight. */
    Optional<Cloud> cloud(Pos pos);

    /** The name of a monster whose corpse is in sight here. */
    Optional<String> corpse(Pos pos);

    /** The stairs, altars, shops, traps, seals, graves and remains that have been seen. */
    List<Landmark> landmarks();

    default Stream<Landmark> landmarks(Landmark.Kind kind) {
        return landmarks().stream().filter(mark -> mark.kind() == kind);
    }

    default Stream<Landmark> landmarksAt(Pos pos) {
        return landmarks().stream().filter(mark -> mark.pos().equals(pos));
    }

    /** The turns until the portal on a tile closes. */
    OptionalInt closesIn(Pos pos);

    boolean hasPortal();

    /** A shop's wares, once the hero has stood in it, in the order that {@link Command.Buy} counts. */
    List<ItemView> wares(Pos pos);

    /** Whether the ware with this index is on the shopping list. */
    boolean isListed(Pos shop, int index);

    List<Waypoint> waypoints();
}
