package charnel.content.dead;

import charnel.content.basic.Definition;
import charnel.content.basic.Prose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the ghosts of one temperament say.
 *
 * @param id the temperament's, or {@link #ANY} for the lines that all of them share
 */
public record Voice(
        String id,
        @Prose String name,
        @Prose String description,
        @Prose(counted = false) List<Line> lines) implements Definition {
    public static final String ANY = "any";

    /** The facts that a line can hold, each written in braces. A line is said only by a ghost that has all of its facts. */
    public static final List<String> FACTS = List.of(
            "name",
            "killer",
            "the-killer",
            "place",
            "weapon",
            "regret",
            "a-regret",
            "spell",
            "god",
            "epitaph",
            "victim",
            "forebear",
            "player",
            "you",
            "your-species",
            "a-your-species",
            "your-background",
            "a-your-background");

    /** A pattern of speech, without its quotation marks. {@code to} limits who says it to whom. */
    public record Line(Occasion when, @Nullable Listener to, String text) {}

    /** When a ghost speaks. */
    public enum Occasion {
        SIGHT,
        HURT,
        SIGNATURE,
        /** It uses something that it died without using. */
        REGRET,
        VICTORY,
        DEFEAT,
        /** Its wish is granted, or it is buried. */
        THANKS,
        /** Its wish was taken up, and then broken. */
        BETRAYED
    }

    /** Who the hero is to a ghost. */
    public enum Listener {
        /** The player was once this ghost. */
        SELF,
        /** It is another player's. */
        OTHER,
        /** Of its own species. */
        KIN,
        /** Of its own god. */
        BELIEVER,
        /** Come to take the Keeper's post from it. */
        CHALLENGER
    }
}
