package charnel.content.check;

import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Slot;
import charnel.grid.FieldOfView;
import charnel.text.Ids;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks that a kind of item has what its category needs, and nothing that it cannot use. */
record ItemCheck(Catalogue catalogue, PowerCheck powers) {
    void item(DataField field, ItemKind kind) {
        ItemCategory category = kind.category();
        List<Slot> slots = slots(category);
        Slot slot = kind.slot();
        field.at("slot")
                .require(
                        slot == null ? slots.isEmpty() : slots.contains(slot),
                        slots.isEmpty()
                                ? "is only for equipment"
                                : "must be " + slots.stream().map(Ids::of).collect(Collectors.joining(" or ")));
        justWhen(field.at("weapon"), category == ItemCategory.WEAPON, kind.weapon() != null, category);
        justWhen(field.at("power"), isUsed(category), kind.power() != null, category);
        justWhen(
                field.at("spells"),
                category == ItemCategory.BOOK,
                !kind.spells().isEmpty(),
                category);
        weapon(field.at("weapon"), kind.weapon());
        ItemKind.Fixed fixed = kind.fixed();
        if (fixed != null) {
            field.at("fixed").require(category.isEquipment(), "is only for equipment");
            field.at("frequency")
                    .require(kind.frequency() == 0, "must be 0: a fixed artefact is never found at random");
            field.at("fixed").at("brand").names(fixed.brand(), catalogue.brands(), "brand");
            field.at("fixed").at("triggers").each(fixed.triggers(), powers::trigger);
        }
        powers.power(field.at("power"), kind.power());
        field.at("spells").namesAll(kind.spells(), catalogue.spells(), "spell");
        field.at("charges").atLeast(kind.charges(), category == ItemCategory.WAND ? 1 : 0);
        field.at("encumbrance").atLeast(kind.encumbrance(), 0);
        field.at("price").atLeast(kind.price(), 0);
        field.at("frequency").atLeast(kind.frequency(), 0);
        field.at("frequency")
                .require(
                        category != ItemCategory.KEY || kind.frequency() == 0,
                        "must be 0: a key is never found at random");
    }

    private static void justWhen(DataField field, boolean needed, boolean given, ItemCategory category) {
        field.require(
                needed == given,
                (needed ? "is needed" : "has no use") + " in the category \"" + Ids.of(category) + "\"");
    }

    private static void weapon(DataField field, ItemKind.@Nullable Weapon weapon) {
        if (weapon != null) {
            field.at("damage").atLeast(weapon.damage(), 1);
            field.at("delay").atLeast(weapon.delay(), 1);
            field.at("range").between(weapon.range(), 0, FieldOfView.RADIUS);
        }
    }

    private static boolean isUsed(ItemCategory category) {
        return switch (category) {
            case WAND, TOOL, SCROLL, POTION -> true;
            default -> false;
        };
    }

    private static List<Slot> slots(ItemCategory category) {
        return switch (category) {
            case WEAPON -> List.of(Slot.WEAPON);
            case ARMOUR -> List.of(Slot.BODY, Slot.SHIELD, Slot.CLOAK, Slot.HEAD, Slot.HANDS, Slot.FEET);
            case RING -> List.of(Slot.FINGER);
            case AMULET -> List.of(Slot.NECK);
            default -> List.of();
        };
    }
}
