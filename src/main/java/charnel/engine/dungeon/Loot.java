package charnel.engine.dungeon;

import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Slot;
import charnel.content.floor.Mark;
import charnel.content.power.Brand;
import charnel.engine.world.Item;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Random items for a given danger. The deeper they are found, the better they tend to be. */
public record Loot(Catalogue catalogue, int danger, Rng rng) {
    private static final int CURSED_PERCENT = 10;
    private static final int FINE_AHEAD = 3;
    private static final int FINE_DRAWS = 3;
    private static final int FIRST_ARTEFACT_DANGER = 4;
    private static final int BEST_SMALL_ARMOUR = 2;

    public Optional<Item> any() {
        return kind(danger, kind -> true).map(this::make);
    }

    /**
     * The most expensive of several kinds from a little deeper, never cursed, and never plain if it is a weapon or
     * armour.
     */
    public Optional<Item> fine() {
        List<ItemKind> drawn = new ArrayList<>();
        for (int i = 0; i < FINE_DRAWS; i++) {
            kind(danger + FINE_AHEAD, kind -> true).ifPresent(drawn::add);
        }
        return drawn.stream()
                .max(Comparator.comparingInt(ItemKind::price))
                .map(kind -> improved(Item.of(kind, 1), kind, 100, 40 + danger));
    }

    public Optional<Item> artefact() {
        return kind(danger + FINE_AHEAD, kind -> kind.category().isEquipment()).map(this::artefactOf);
    }

    public Item gold() {
        return Item.of(catalogue.gold(), rng.between(8 + danger, 20 + 4 * danger));
    }

    /** Something for a shop: identified, and never cursed. */
    Optional<Item> ware(List<ItemCategory> sold) {
        return kind(danger, kind -> sold.contains(kind.category()))
                .map(kind -> isArtefact(kind) ? artefactOf(kind) : improved(Item.of(kind, 1), kind, 60, 20 + danger))
                .map(Item::identified);
    }

    Optional<Item> forMark(Mark mark) {
        String named = mark.item();
        Mark.Prize prize = mark.prize();
        if (named != null) {
            return Optional.of(Item.of(catalogue.items().get(named), 1));
        }
        return prize == null
                ? Optional.empty()
                : switch (prize) {
                    case GOLD -> Optional.of(gold());
                    case ITEM -> any();
                    case FINE -> fine();
                    case ARTEFACT -> artefact();
                };
    }

    /** One of a kind as it might be found: perhaps enchanted, branded, cursed, part used or an artefact. */
    private Item make(ItemKind kind) {
        Item item = Item.of(kind, 1);
        if (kind.category() == ItemCategory.WAND) {
            return item.withCharges(rng.between((kind.charges() + 1) / 2, kind.charges()));
        }
        if (isArtefact(kind)) {
            return artefactOf(kind);
        }
        if (kind.category().isEquipment() && rng.percent(CURSED_PERCENT)) {
            return item.withCurse(true).withPlus(takesPlus(kind) ? -rng.between(0, 2) : 0);
        }
        return improved(item, kind, 20 + 2 * danger, 5 + 3 * danger / 2);
    }

    private Optional<ItemKind> kind(int deepest, Predicate<ItemKind> wanted) {
        return rng.weighted(
                catalogue.items().all(),
                kind -> kind.fromDanger() <= deepest && kind.category() != ItemCategory.GOLD && wanted.test(kind)
                        ? kind.frequency()
                        : 0);
    }

    private boolean isArtefact(ItemKind kind) {
        return kind.category().isEquipment() && danger >= FIRST_ARTEFACT_DANGER && rng.percent(2 + danger / 3);
    }

    private Item artefactOf(ItemKind kind) {
        Item item = improved(Item.of(kind, 1), kind, 100, 75);
        String name = rng.pickAny(catalogue.lexicon().artefactNames()).orElse("of the Dead");
        return item.withPlus(item.plus() + (takesPlus(kind) ? 1 : 0))
                .asArtefact(name, ArtefactPowers.roll(danger, rng));
    }

    private Item improved(Item item, ItemKind kind, int plusPercent, int brandPercent) {
        Item improved =
                takesPlus(kind) && rng.percent(plusPercent) ? item.withPlus(rng.between(1, bestPlus(kind))) : item;
        if (kind.category() == ItemCategory.WEAPON && rng.percent(brandPercent)) {
            return improved.withBrand(rng.weighted(catalogue.brands().all(), Brand::frequency)
                    .map(Brand::id)
                    .orElse(null));
        }
        return improved;
    }

    private int bestPlus(ItemKind kind) {
        int best = Math.min(7, 2 + danger / 5);
        return kind.category() == ItemCategory.WEAPON || kind.slot() == Slot.BODY ? best : BEST_SMALL_ARMOUR;
    }

    private static boolean takesPlus(ItemKind kind) {
        return kind.category() == ItemCategory.WEAPON || kind.category() == ItemCategory.ARMOUR;
    }
}
