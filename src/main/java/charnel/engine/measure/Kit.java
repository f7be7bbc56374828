package charnel.engine.measure;

import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Stat;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.ghost.Manner;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What any actor, hero or monster, carries and can use. */
public final class Kit {
    private Kit() {}

    /** A monster's pack is made from its kind when first wanted, so most monsters never need one. */
    public static Pack pack(GameState now, Actor actor) {
        if (actor.isHero()) {
            return now.hero.pack;
        }
        Pack pack = actor.pack;
        if (pack == null) {
            pack = new Pack();
            for (Item item : startingItems(now, actor)) {
                pack.add(pack.letterFor(item, false).orElseThrow(), item);
            }
            actor.pack = pack;
        }
        return pack;
    }

    /** A ghost's regrets are good for one use each, and remember which belonging they are. */
    private static List<Item> startingItems(GameState now, Actor monster) {
        List<String> carried = now.kind(monster).carries();
        Encounter own = now.dead.of(monster).orElse(null);
        if (own == null || carried.isEmpty()) {
            return carried.stream()
                    .map(id -> Item.of(now.catalogue.items().get(id), 1))
                    .toList();
        }
        List<Manner.Regret> regrets = now.dead.ghost(own).manner().regrets();
        return IntStream.range(0, regrets.size())
                .filter(index -> !own.regretsUsed.contains(index))
                .mapToObj(regrets::get)
                .map(regret -> {
                    ItemKind kind = now.catalogue.items().get(regret.item());
                    return Item.of(kind, 1)
                            .withCharges(Math.min(1, kind.charges()))
                            .withOrigin(new Item.Origin(own.bonesId, regret.belonging()));
                })
                .toList();
    }

    /** The ids of the items that a monster can still use. */
    public static List<String> unspent(GameState now, Actor monster) {
        Pack pack = monster.pack;
        return pack == null
                ? now.kind(monster).carries()
                : pack.all()
                        .filter(item -> now.kind(item).charges() == 0 || item.charges() > 0)
                        .map(Item::kind)
                        .toList();
    }

    public static boolean carriesAny(GameState now, Actor monster) {
        return monster.pack != null || !now.kind(monster).carries().isEmpty();
    }

    /** Why an actor cannot use an item now, in words for the hero. */
    public static Optional<String> obstacle(GameState now, Actor actor, Item item) {
        ItemKind kind = now.kind(item);
        if (kind.category() == ItemCategory.POTION) {
            return now.has(actor, Stat.NO_POTIONS) ? Optional.of("You cannot drink.") : Optional.empty();
        }
        if (now.has(actor, Stat.NO_MAGIC)) {
            return Optional.of(CastingRules.whyNoMagic(now));
        }
        if (now.has(actor, kind.category() == ItemCategory.SCROLL ? Stat.NO_SCROLLS : Stat.NO_WANDS)) {
            return Optional.of(
                    "You have forsworn " + (kind.category() == ItemCategory.SCROLL ? "scrolls." : "wands and tools."));
        }
        if (kind.category() == ItemCategory.SCROLL && (now.has(actor, Stat.BLIND) || now.has(actor, Stat.CONFUSED))) {
            return Optional.of("You cannot make out the words.");
        }
        return kind.charges() > 0 && item.charges() == 0 ? Optional.of("It has no charges left.") : Optional.empty();
    }
}
