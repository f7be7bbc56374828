package charnel.content;

import charnel.content.basic.Colour;
import charnel.content.basic.Definition;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Prose;
import charnel.content.basic.Skill;
import charnel.content.basic.Slot;
import charnel.content.basic.Stats;
import charnel.content.power.Power;
import charnel.content.power.Trigger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kind of item.
 *
 * @param name in full, with no article: "potion of curing", "pair of boots". It is not prose, since bones name a weapon by it
 * @param stats what it gives when equipped; the AC of armour and the block of a shield grow with skill
 * @param encumbrance how much armour or a shield hampers dodging, stealth and spells, from 0 to about 20
 * @param power what using it does
 * @param charges the uses in a full wand or tool; a tool with none is spent by one use
 * @param spells what a book teaches
 * @param fromDanger the least danger of a floor on which it lies
 * @param frequency its weight among all items found; 0 is never at random
 * @param fixed makes it an artefact of which a game has at most one
 */
public record ItemKind(
        String id,
        String name,
        @Prose String description,
        ItemCategory category,
        Colour colour,
        @Nullable Slot slot,
        @Nullable Weapon weapon,
        Stats stats,
        int encumbrance,
        @Nullable Power power,
        int charges,
        List<String> spells,
        int price,
        int fromDanger,
        int frequency,
        @Nullable Fixed fixed)
        implements Definition {
    private static final int LIGHT_ARMOUR = 5;
    /**
     * How a weapon hits.
     *
     * @param delay tenths of a turn for a blow; two levels of skill take one off, down to half or 5
     * @param range how far a launcher shoots, which needs no ammunition; 0 for any other weapon
     * @param verb in its "you" form; for a launcher, the name of its missile
     */
    public record Weapon(
            Skill skill,
            int damage,
            int accuracy,
            int delay,
            boolean twoHanded,
            int range,
            @Prose String verb) {
        public boolean isLauncher() {
            return range > 0;
        }
    }

    /** A fixed artefact's enchantment and brand, and the powers that go off while it is in use. */
    public record Fixed(int plus, @Nullable String brand, List<Trigger> triggers) {}

    public List<Trigger> triggers() {
        return fixed == null ? List.of() : fixed.triggers();
    }

    public boolean isHeavyArmour() {
        return slot == Slot.BODY && encumbrance > LIGHT_ARMOUR;
    }

    /** Whether it goes by its looks until identified. */
    public boolean isDisguised() {
        return fixed == null && category.isDisguised();
    }
}
