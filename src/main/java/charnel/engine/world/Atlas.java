package charnel.engine.world;

import charnel.content.basic.Place;
import java.util.List;
import java.util.Map;

/**
 * What the seed decides about the whole world.
 *
 * @param entrances the floor that holds each branch's entrance, by branch id
 * @param uniques the floor on which each unique monster lives, by id; not all appear in a game
 * @param outline its branches as they were when the game began
 */
public record Atlas(Map<String, Place> entrances, Map<String, Place> uniques, List<BranchOutline> outline) {
    /** Counts floors from the first, which is 1. */
    public int depth(Place place) {
        Place entrance = entrances.get(place.branch());
        return place.number() + (entrance == null ? 0 : depth(entrance));
    }
}
