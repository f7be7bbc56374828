package charnel.store.crawl;

import charnel.bones.Belonging;
import charnel.bones.DeadHero;
import charnel.content.ItemKind;
import charnel.content.basic.Index;
import charnel.text.English;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A hero's gear, consumables and gold, as the belongings of bones. They are named as whoever takes them will know them. */
record Hoard(Lookups lookups) {
    private static final int MOST_THINGS = 100;
    private static final int MOST_IN_A_STACK = 1_000_000;
    private static final int MOST_GOLD = 99_999;

    List<Belonging> of(Reading.Dump dump, DeadHero.@Nullable Weapon weapon) {
        List<Belonging> belongings = new ArrayList<>();
        Index<ItemKind> items = lookups.catalogue().items();
        Inventory.Entry held = dump.inventory().weapon();
        if (held != null && weapon != null) {
            items.find(weapon.item()).ifPresent(kind -> belongings.add(gear(kind, held, weapon.brand())));
        }
        for (Inventory.Entry worn : dump.inventory().worn()) {
            lookups.find(Sort.ITEM, worn.name()).ifPresent(id -> belongings.add(gear(items.get(id), worn, null)));
        }
        // Several of Crawl's potions or scrolls can be one of ours.
        Map<String, Integer> stacks = new LinkedHashMap<>();
        for (Inventory.Entry unused : dump.inventory().consumables()) {
            lookups.find(Sort.ITEM, unused.name()).map(items::get).ifPresent(kind -> {
                if (kind.category().stacks()) {
                    stacks.merge(kind.id(), unused.count(), (one, other) -> Math.min(one + other, MOST_IN_A_STACK));
                } else {
                    belongings.add(consumable(kind, unused.count(), unused.charges()));
                }
            });
        }
        stacks.forEach((id, count) -> belongings.add(consumable(items.get(id), count, 0)));
        int gold = Math.min(dump.vitals().gold(), MOST_GOLD);
        if (gold > 0) {
            belongings.add(new Belonging(
                    lookups.catalogue().gold().id(), gold + " gold", gold, 0, null, 0, null, Map.of(), false, false));
        }
        return belongings.stream().limit(MOST_THINGS).toList();
    }

    private Belonging gear(ItemKind kind, Inventory.Entry entry, @Nullable String brand) {
        int plus = Objects.requireNonNullElse(entry.plus(), 0);
        String name = English.signed(plus) + " " + kind.name()
                + lookups.catalogue()
                        .brands()
                        .find(brand)
                        .map(found -> " of " + found.name())
                        .orElse("");
        return new Belonging(kind.id(), English.a(name), 1, plus, brand, 0, null, Map.of(), false, true);
    }

    private static Belonging consumable(ItemKind kind, int count, int charges) {
        String name = count == 1 ? English.a(kind.name()) : English.count(count, kind.name());
        return new Belonging(
                kind.id(), name, count, 0, null, Math.min(charges, kind.charges()), null, Map.of(), false, false);
    }
}
