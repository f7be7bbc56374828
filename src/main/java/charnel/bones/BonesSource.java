package charnel.bones;

import java.util.List;
import java.util.Optional;

/** Where a game finds the dead. Ids come apart from bones so that only those drawn need be read. */
public interface BonesSource {
    /** The groups that can be drawn from. */
    enum Shelf {
        HAUNTING,
        GRAVEYARD,
        STRANGERS
    }

    /** The ids in a pool, in order. */
    List<String> ids(Shelf shelf, String pool);

    /** The same, but a huge store may give only a few, so that a new game starts quickly. */
    default List<String> someIds(Shelf shelf, String pool) {
        return ids(shelf, pool);
    }

    /** Empty if the bones are no longer in that group, or are unusable. */
    Optional<Departed> read(Shelf shelf, String pool, String id);

    /** A player's own dead who still haunt, latest first. Of a huge store it may give only the recent ones. */
    default List<Lead> ownDead(String player) {
        return List.of();
    }

    /** Where to read some bones. */
    record Lead(String pool, String id) {}

    /** The latest winner in the store. */
    Optional<Departed> latestWinner();

    /** The Keeper that comes with the game. */
    Bones bundledKeeper();
}
