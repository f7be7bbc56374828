package charnel.engine.measure;

import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.engine.world.Item;
import charnel.protocol.Inscriptions;
import charnel.sheet.Wording;
import charnel.text.English;
import charnel.text.Ids;

/** What items are called, as far as they are known. */
public final class ItemNames {
    private ItemNames() {}

    public static boolean knowsKind(GameState now, ItemKind kind) {
        return !kind.isDisguised() || now.hero.discoveries.contains(kind.id()) || now.world.ending != null;
    }

    /** Only equipment has secrets beyond its kind. */
    public static boolean knowsAll(GameState now, Item item) {
        ItemKind kind = now.kind(item);
        return now.world.ending != null
                || (knowsKind(now, kind) && (item.known() || !kind.category().isEquipment()));
    }

    /** With its article or count: "a murky potion", "a cursed +1 war axe of flaming". */
    public static String of(GameState now, Item item) {
        ItemKind kind = now.kind(item);
        if (knowsAll(now, item)) {
            return full(now, item, Inheritance.heirloomPlus(now, item));
        }
        String name =
                knowsKind(now, kind) ? kind.name() : now.world.looks.getOrDefault(kind.id(), Ids.of(kind.category()));
        // A brand or an artefact's power shows on the outside, so that the player knows what is worth trying on.
        String sheen = item.artefact() != null ? "wondrous " : item.brand() != null ? "runed " : "";
        return counted(item, curse(item, !kind.category().isEquipment()) + sheen + name);
    }

    /** For a list or a question. Nothing that is stored or compared may use it. */
    public static String inscribed(GameState now, Item item) {
        return of(now, item) + Inscriptions.braced(item.inscription());
    }

    /** As it reads when everything is known. It leaves out what an heirloom gains from its heir, which ends with them. */
    public static String full(GameState now, Item item) {
        return full(now, item, 0);
    }

    private static String full(GameState now, Item item, int extraPlus) {
        ItemKind kind = now.kind(item);
        if (kind.category() == ItemCategory.GOLD) {
            return item.count() + " gold";
        }
        if (kind.fixed() != null) {
            return "the " + curse(item, true) + kind.name();
        }
        boolean enchantable = kind.category() == ItemCategory.WEAPON || kind.category() == ItemCategory.ARMOUR;
        String name =
                curse(item, true) + (enchantable ? English.signed(item.plus() + extraPlus) + " " : "") + kind.name();
        if (item.artefact() != null) {
            return "the " + name
                    + (kind.name().contains(" of ")
                            ? " \"" + item.artefact().replaceFirst("^of ", "") + "\""
                            : " " + item.artefact());
        }
        String brand = Wording.ofBrand(now.catalogue, item.brand());
        return counted(item, name + brand) + (kind.charges() > 0 ? " [" + item.charges() + "]" : "");
    }

    private static String curse(Item item, boolean shows) {
        return shows && item.cursed() ? "cursed " : "";
    }

    private static String counted(Item item, String name) {
        return item.count() == 1 ? English.a(name) : English.count(item.count(), name);
    }
}
