package charnel.protocol;

import charnel.content.basic.Colour;
import charnel.content.basic.Place;
import charnel.grid.Pos;
import java.util.List;

/** What came of a command, in order. */
public sealed interface Report {
    /** A line for the log. */
    record Message(String text, Tone tone) implements Report {}

    /** The command was not carried out, and no time passed. */
    record Refusal(String reason) implements Report {}

    /** Something flew along a path and burst over an area. Only tiles in sight are given. */
    record Flight(List<Pos> path, List<Pos> area, Colour colour) implements Report {}

    /** The messages have told of something unseen on a tile beside the hero, or of its death there. */
    record Unseen(Place place, Pos pos, boolean slain) implements Report {}

    /** How a message bears on the hero. Exploring and resting stop for any that is not {@code PLAIN}. */
    enum Tone {
        PLAIN,
        GOOD,
        NEWS,
        GHOSTLY,
        HURT,
        DANGER
    }
}
