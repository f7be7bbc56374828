package charnel.engine.haunting;

import charnel.bones.Belonging;
import charnel.bones.Departed;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.power.Brand;
import charnel.engine.dungeon.ArtefactPowers;
import charnel.engine.world.Item;
import charnel.text.Ids;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns items into the belongings of bones, and back. Bones are untrusted, so what comes back is kept within reason. */
public final class Belongings {
    private static final int CURSED_PERCENT = 80;
    private static final int IN_A_VAULT = 3;
    private static final int MOST_IN_A_STACK = 99;
    private static final int MOST_GOLD = 99_999;
    private static final int MOST_PLUS = 15;
    private static final int MOST_OF_A_STAT = 30;

    private Belongings() {}

    public static Belonging record(Item item, String name, boolean equipped) {
        Map<String, Integer> stats = new LinkedHashMap<>();
        item.stats().asMap().forEach((stat, amount) -> stats.put(Ids.of(stat), amount));
        return new Belonging(
                item.kind(),
                name,
                item.count(),
                item.plus(),
                item.brand(),
                item.charges(),
                item.artefact(),
                stats,
                item.cursed(),
                equipped);
    }

    /** What no hero has taken, unidentified and mostly cursed. Each curse is the same in every game. */
    public static List<Item> left(Catalogue catalogue, Departed departed) {
        List<Item> items = new ArrayList<>();
        for (int index : departed.belongingsLeft()) {
            boolean cursed =
                    Rng.stream(departed.bones().seed(), "curse " + index).percent(CURSED_PERCENT);
            restore(catalogue, departed.bones().belongings().get(index))
                    .map(item -> item.withCurse(
                            cursed && catalogue.items().get(item.kind()).category() != ItemCategory.GOLD))
                    .ifPresent(item -> items.add(item.withOrigin(new Item.Origin(departed.id(), index))));
        }
        return items;
    }

    /** The few best belongings, which are all that a vault holds. */
    public static List<Item> finest(Catalogue catalogue, Departed departed) {
        Comparator<Item> worth = Comparator.comparing((Item item) -> item.artefact() != null)
                .thenComparing(item -> item.brand() != null || item.plus() > 0)
                .thenComparingInt(item -> catalogue.items().get(item.kind()).price());
        return left(catalogue, departed).stream()
                .sorted(worth.reversed())
                .limit(IN_A_VAULT)
                .toList();
    }

    /** Nothing for a kind that is unknown, or for a key, which belongs to the game it was found in. */
    static Optional<Item> restore(Catalogue catalogue, Belonging belonging) {
        return catalogue
                .items()
                .find(belonging.item())
                .filter(kind -> kind.category() != ItemCategory.KEY)
                .map(kind -> item(catalogue, kind, belonging));
    }

    private static Item item(Catalogue catalogue, ItemKind kind, Belonging belonging) {
        if (kind.fixed() != null) {
            return Item.of(kind, 1).withCurse(belonging.cursed());
        }
        ItemCategory category = kind.category();
        int most = category == ItemCategory.GOLD ? MOST_GOLD : category.stacks() ? MOST_IN_A_STACK : 1;
        Item item = Item.of(kind, clamp(belonging.count(), 1, most))
                .withCharges(clamp(belonging.charges(), 0, kind.charges()))
                .withCurse(belonging.cursed());
        if (category == ItemCategory.WEAPON || category == ItemCategory.ARMOUR) {
            item = item.withPlus(clamp(belonging.plus(), -MOST_PLUS, MOST_PLUS));
        }
        if (category == ItemCategory.WEAPON) {
            item = item.withBrand(
                    catalogue.brands().find(belonging.brand()).map(Brand::id).orElse(null));
        }
        String artefact = belonging.artefact();
        return artefact != null && category.isEquipment() ? item.asArtefact(artefact, powers(belonging)) : item;
    }

    private static Stats powers(Belonging belonging) {
        Map<Stat, Integer> powers = new EnumMap<>(Stat.class);
        belonging
                .stats()
                .forEach((id, amount) -> Ids.find(Stat.class, id)
                        .filter(ArtefactPowers::includes)
                        .ifPresent(stat -> powers.put(stat, clamp(amount, -MOST_OF_A_STAT, MOST_OF_A_STAT))));
        return Stats.of(powers);
    }

    static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }
}
