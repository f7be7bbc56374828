package charnel.content.creature;

import charnel.content.basic.Colour;
import charnel.content.basic.Definition;
import charnel.content.basic.Prose;
import charnel.content.power.Effect;
import java.util.List;
import java.util.Map;

/**
 * A god.
 *
 * @param title follows the name: "of the Long Table"
 * @param deeds the tenths of piety gained for each deed, or lost
 * @param wrath what happens to a hero who leaves
 */
public record God(
        String id,
        @Prose String name,
        @Prose String title,
        @Prose String description,
        Colour colour,
        Map<Deed, Integer> deeds,
        List<Boon> boons,
        boolean refusesUndead,
        List<Effect> wrath)
        implements Definition {
    public static final int MAX_PIETY = 200;

    /** The piety at which each star is won. */
    public static final List<Integer> STARS = List.of(30, 50, 75, 100, 130, 160);

    public static int stars(int piety) {
        int stars = 0;
        while (stars < STARS.size() && piety >= STARS.get(stars)) {
            stars++;
        }
        return stars;
    }
}
