package charnel.engine.measure;

import charnel.content.ItemKind;
import charnel.content.basic.Skill;
import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What equipment is worth to the hero who wears it. */
public final class Gear {
    /** What a curse takes from a weapon's or armour's enchantment, or from the EV of whoever wears cursed jewellery. */
    public static final int CURSE = 2;

    private static final int ARMOUR_SKILL_TO_DOUBLE = 22;

    private Gear() {}

    /** The weapon that the hero fights with, if any. */
    public static Optional<Item> weapon(GameState now) {
        return now.has(now.hero.body, Stat.NO_WEAPON)
                ? Optional.empty()
                : now.hero.pack.in(Slot.WEAPON).filter(item -> now.kind(item).weapon() != null);
    }

    /** What would have to come off first: whatever fills the slot, and whatever needs the same hand. */
    public static List<Character> inTheWay(GameState now, char letter, Slot slot) {
        Pack pack = now.hero.pack;
        List<Character> others =
                new ArrayList<>(pack.lettersIn(slot).size() >= slot.capacity() ? pack.lettersIn(slot) : List.of());
        if (isTwoHanded(now, pack.get(letter))) {
            others.addAll(pack.lettersIn(Slot.SHIELD));
        }
        if (slot == Slot.SHIELD) {
            pack.lettersIn(Slot.WEAPON).stream()
                    .filter(weapon -> isTwoHanded(now, pack.get(weapon)))
                    .forEach(others::add);
        }
        return others;
    }

    private static boolean isTwoHanded(GameState now, Item item) {
        ItemKind.Weapon weapon = now.kind(item).weapon();
        return weapon != null && weapon.twoHanded();
    }

    /** Whether it is body armour that is too heavy for one with these stats. */
    public static boolean isForbidden(ItemKind kind, Stats wearer) {
        return wearer.has(Stat.NO_HEAVY_ARMOUR) && kind.isHeavyArmour();
    }

    static int enchantment(Item item) {
        return item.plus() - (item.cursed() ? CURSE : 0);
    }

    static Stats worn(GameState now, Item item) {
        ItemKind kind = now.kind(item);
        Stats stats = kind.stats().plus(item.stats());
        if (kind.slot() == Slot.SHIELD) {
            return stats.plus(Stat.BLOCK, now.hero.skill(Skill.SHIELDS) + 2 * enchantment(item));
        }
        return switch (kind.category()) {
            case ARMOUR ->
                stats.plus(
                        Stat.AC,
                        kind.stats().get(Stat.AC) * now.hero.skill(Skill.ARMOUR) / ARMOUR_SKILL_TO_DOUBLE
                                + enchantment(item));
            case RING, AMULET -> stats.plus(Stat.EV, item.cursed() ? -CURSE : 0);
            default -> stats;
        };
    }

    /** How much armour hampers the hero, in tenths of a level of spell skill. Strength and practice lighten it. */
    static int burden(GameState now, Stats stats) {
        int burden = 0;
        for (Item item : now.hero.pack.equipment()) {
            ItemKind kind = now.kind(item);
            int skill = now.hero.skill(kind.slot() == Slot.SHIELD ? Skill.SHIELDS : Skill.ARMOUR);
            burden +=
                    kind.encumbrance() * kind.encumbrance() * 10 / (Math.max(0, stats.get(Stat.STRENGTH)) + skill + 10);
        }
        return burden;
    }
}
