package charnel.protocol;

import charnel.bones.Inherited;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question that the game needs answered before an action can go ahead.
 *
 * @param choices for {@code CHOOSE}
 * @param aiming for {@code AIM}, what is being aimed
 * @param topic for a question that one of the dead asks, and {@code bonesId} which of them
 */
public record Prompt(
        Kind kind,
        String question,
        List<Choice> choices,
        @Nullable Aimed aiming,
        @Nullable Topic topic,
        @Nullable String bonesId) {

    public Prompt(Kind kind, String question, List<Choice> choices, @Nullable Aimed aiming) {
        this(kind, question, choices, aiming, null, null);
    }

    /** What the dead ask about. */
    public enum Topic {
        /** The choices are among {@link #TAKE_UP}, {@link #FIGHT} and {@link #GIVE_UP}. */
        WISH,
        CALL_OUT,
        /** The choices are carried items, and {@link #BLOOD}. */
        OFFERING,
        /** The choices are bequests, and {@link #NONE}. */
        BEQUEST,
        /** The choices are the bequests that the hero holds. */
        REPLACE;

        public static final char TAKE_UP = 'a';
        public static final char FIGHT = 'f';
        public static final char GIVE_UP = 'g';
        public static final char BLOOD = '!';
        public static final char NONE = 'n';
    }
    /** The answer that it takes. */
    public enum Kind {
        CONFIRM,
        CHOOSE,
        AIM
    }

    /** One option. For an item, its key is its inventory letter. */
    public record Choice(char key, String label, @Nullable Inherited bequest) {
        public Choice(char key, String label) {
            this(key, label, null);
        }
    }
}
