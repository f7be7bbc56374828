package charnel.protocol;

import charnel.content.ItemKind;
import charnel.content.basic.Colour;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Stats;
import charnel.content.power.Brand;
import org.jspecify.annotations.Nullable;

/**
 * An item as far as it is known.
 *
 * @param letter its inventory letter; a space when not carried
 * @param name in full, with its count or article: "a +1 war axe of flaming", "2 murky potions"
 * @param kind absent while it goes by its looks
 * @param identified its enchantment, brand, powers and curse are known; until then they read as none
 * @param stats what it is known to give when equipped, before skill
 * @param potency that at which its power or its brand would work
 * @param price what a shop asks for it; 0 elsewhere
 * @param owner the name of the dead hero whose belonging it is
 * @param suspect it is a belonging from which no burial has lifted the curse
 */
public record ItemView(
        char letter,
        String name,
        ItemCategory category,
        Colour colour,
        int count,
        @Nullable ItemKind kind,
        boolean identified,
        int plus,
        @Nullable Brand brand,
        Stats stats,
        int charges,
        int potency,
        boolean artefact,
        boolean cursed,
        boolean equipped,
        int price,
        @Nullable String owner,
        boolean suspect,
        @Nullable String inscription) {
    /** As a list shows it, with its inscription. */
    public String label() {
        return name + Inscriptions.braced(inscription);
    }
}
