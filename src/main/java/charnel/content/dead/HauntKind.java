package charnel.content.dead;

import charnel.content.basic.Definition;
import charnel.content.basic.Prose;
import charnel.content.power.Effect;
import java.util.List;

/**
 * How a haunt (a beaten ghost that has risen again) of one temperament behaves.
 *
 * @param id the temperament's
 * @param rises a {@link Sentence} about the haunt
 */
public record HauntKind(
        String id,
        @Prose String name,
        @Prose String description,
        Roaming roaming,
        @Prose String rises,
        List<Act> acts) implements Definition {
    /** The ids that must each have a haunt. */
    public static final List<String> TEMPERAMENTS = List.of(
            "murderous",
            "sadistic",
            "violent",
            "moaning",
            "howling",
            "angry",
            "energetic",
            "secretive",
            "troublesome",
            "restless",
            "forlorn");

    /** Where a haunt goes. */
    public enum Roaming {
        /** After the hero, a little slower than a walk. */
        HUNTS,
        /** After the hero, but now and then back to its old places. */
        FOLLOWS,
        /** About the floor near the hero. */
        CIRCLES,
        /** Between its remains and its old places. */
        LINGERS
    }

    /**
     * One thing that it does to the hero or an ally, at the potency of its hit dice.
     *
     * @param message a {@link Sentence} about the haunt and its victim
     * @param range how near the victim must be; 0 is anywhere on the floor
     * @param disabling it takes the victim's turns or choices away, so it never follows another that does
     * @param lethal its damage can kill; any other act leaves a hit point
     */
    public record Act(
            String id,
            @Prose String message,
            int frequency,
            int range,
            boolean disabling,
            boolean lethal,
            List<Effect> effects) {}
}
