package charnel.engine.sight;

import charnel.bones.HistoryEntry;
import charnel.content.ItemKind;
import charnel.content.basic.Colour;
import charnel.content.basic.Skill;
import charnel.content.basic.Stats;
import charnel.engine.measure.GameState;
import charnel.engine.measure.ItemNames;
import charnel.engine.measure.PowerUse;
import charnel.engine.measure.PricesAndPoints;
import charnel.engine.world.Encounter;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.engine.world.Shop;
import charnel.protocol.ItemView;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Items as the hero knows them. Naming an item is slow beside a turn, so views are kept until knowledge changes. */
final class ItemViews {
    private static final char NOT_CARRIED = ' ';

    private final GameState now;
    private final IdentityHashMap<Item, ItemView> kept = new IdentityHashMap<>();
    private int keptAt;

    ItemViews(GameState now) {
        this.now = now;
    }

    List<ItemView> inventory() {
        Pack pack = now.hero.pack;
        return pack.letters().stream()
                .map(letter -> recall(pack.get(letter), letter, pack.isEquipped(letter)))
                .toList();
    }

    List<ItemView> pile(List<Item> items) {
        return items.isEmpty()
                ? List.of()
                : items.stream().map(item -> recall(item, NOT_CARRIED, false)).toList();
    }

    List<ItemView> wares(Shop shop) {
        return shop.wares().stream()
                .map(item -> view(
                        item,
                        ItemNames.full(now, item),
                        true,
                        true,
                        NOT_CARRIED,
                        false,
                        PricesAndPoints.price(now, shop, item)))
                .toList();
    }

    private ItemView recall(Item item, char letter, boolean equipped) {
        // None of these falls in an ordinary game, so their sum changes whenever one does.
        int knowledge = now.hero.discoveries.size()
                + now.hero.xl
                + now.hero.skill(Skill.EVOCATIONS)
                + (now.world.ending == null ? 0 : 1);
        if (knowledge != keptAt) {
            kept.clear();
            keptAt = knowledge;
        }
        ItemView view = kept.get(item);
        if (view == null || view.letter() != letter || view.equipped() != equipped) {
            view = view(
                    item,
                    ItemNames.of(now, item),
                    ItemNames.knowsKind(now, now.kind(item)),
                    ItemNames.knowsAll(now, item),
                    letter,
                    equipped,
                    0);
            kept.put(item, view);
        }
        return view;
    }

    private ItemView view(
            Item item, String name, boolean kindKnown, boolean allKnown, char letter, boolean equipped, int price) {
        ItemKind kind = now.kind(item);
        boolean curseShows = allKnown || !kind.category().isEquipment();
        Stats stats = (kindKnown ? kind.stats() : Stats.NONE).plus(allKnown ? item.stats() : Stats.NONE);
        return new ItemView(
                letter,
                name,
                kind.category(),
                kindKnown ? kind.colour() : Colour.GREY,
                item.count(),
                kindKnown ? kind : null,
                allKnown,
                allKnown ? item.plus() : 0,
                allKnown ? now.catalogue.brands().find(item.brand()).orElse(null) : null,
                stats,
                allKnown ? item.charges() : 0,
                kindKnown
                        ? PowerUse.of(now, now.hero.body, kind)
                                .map(PowerUse::potency)
                                .orElse(now.hero.xl)
                        : 0,
                item.artefact() != null,
                curseShows && item.cursed(),
                equipped,
                price,
                owner(item),
                isSuspect(item),
                item.inscription());
    }

    private boolean isSuspect(Item item) {
        Item.Origin origin = item.origin();
        Encounter owner = origin == null ? null : now.world.encounters.get(origin.bonesId());
        return origin != null
                && owner != null
                && owner.history.stream()
                        .filter(entry -> entry.kind() == HistoryEntry.Kind.BURIED
                                || entry.kind() == HistoryEntry.Kind.GRANTED
                                || (entry.kind() == HistoryEntry.Kind.TAKEN && entry.belonging() == origin.index()))
                        .findFirst()
                        .filter(first -> first.kind() != HistoryEntry.Kind.TAKEN
                                && now.ruleSet().haunts())
                        .isEmpty();
    }

    private @Nullable String owner(Item item) {
        return Optional.ofNullable(item.origin())
                .map(origin -> now.world.encounters.get(origin.bonesId()))
                .map(now.dead::name)
                .orElse(null);
    }
}
