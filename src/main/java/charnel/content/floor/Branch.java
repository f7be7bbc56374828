package charnel.content.floor;

import charnel.content.basic.Colour;
import charnel.content.basic.Definition;
import charnel.content.basic.Place;
import charnel.content.basic.Prose;
import charnel.content.power.Stage;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A run of floors.
 *
 * @param id as written in a place: "D", "Lair"
 * @param name as it reads after "the"
 * @param name one that reads well after "the"
 * @param danger for each floor, the experience level of a hero who is fit to arrive there
 * @param entrance absent for the branch in which the game starts
 * @param keysNeeded how many keys open its entrance
 * @param pooled its floors share one pool of bones
 * @param rival the id of an earlier branch that starts on the same floor; entering either closes the other
 * @param timer for a portal, the turns that it stays open beyond those that the walk to it takes
 * @param office for the last branch, the stages in which its Keeper fights with the hall
 * @param arrival what the hero is told on first entering
 */
public record Branch(
        String id,
        String name,
        @Prose String description,
        Role role,
        List<Integer> danger,
        @Nullable Entrance entrance,
        int keysNeeded,
        boolean pooled,
        Colour wallColour,
        Colour floorColour,
        @Prose String arrival,
        FloorDesign design,
        List<Stage> office,
        @Nullable String rival,
        int timer)
        implements Definition {
    /** What a branch is for. */
    public enum Role {
        ORDINARY,
        /** Safe, with every altar. No bones are left or shown. */
        SANCTUARY,
        /** Holds the entrances to other branches, so its floors never come back from bones. */
        CROSSROADS,
        /** Open for a short while after the hero first comes to its floor, and for one visit. It never returns. */
        PORTAL,
        /** Holds the Keeper. No other bones are left or shown. */
        FINAL
    }

    /** The entrance is on one of the floors {@code from} to {@code to} of another branch. */
    public record Entrance(String branch, int from, int to) {}

    public String definite() {
        return "the " + name;
    }

    public int floors() {
        return danger.size();
    }

    public Place place(int number) {
        return new Place(id, floors() == 1 ? Place.ONLY_FLOOR : number);
    }

    public List<Place> places() {
        return IntStream.rangeClosed(1, floors()).mapToObj(this::place).toList();
    }

    public boolean holdsBones() {
        return role != Role.SANCTUARY && role != Role.FINAL;
    }
}
