package charnel.bones;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bequest as one ghost gives it.
 *
 * @param bequest an id, as is {@code burden}
 * @param from the id of the giver's bones
 * @param line the names of all who have handed it on, from the first to the giver
 * @param spell for a spell, its id
 * @param item for an heirloom, the id of the weapon, and {@code brand} its brand; absent for bare hands
 */
public record Inherited(
        String bequest,
        String burden,
        String from,
        List<String> line,
        @Nullable String spell,
        @Nullable String item,
        @Nullable String brand) {
    /** A line can go on for ever, but only its founder and its latest names are kept. */
    public static final int LONGEST_LINE = 40;

    /** Whose life it first came from. */
    public String founder() {
        return line.isEmpty() ? "the dead" : line.get(0);
    }

    public String giver() {
        return line.isEmpty() ? founder() : line.get(line.size() - 1);
    }

    /** An heirloom's own name, by which the item is known to be it. */
    public String artefactName() {
        return "of " + founder();
    }
}
