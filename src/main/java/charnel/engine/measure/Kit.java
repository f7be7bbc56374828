package charnel.engine.measure;

import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Stat;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import java.util.Optional;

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
            for (String id : now.kind(actor).carries()) {
                ItemKind kind = now.catalogue.items().get(id);
                Item item = Item.of(kind, 1);
                pack.add(pack.letterFor(item, kind.category().stacks()).orElseThrow(), item);
            }
            actor.pack = pack;
        }
        return pack;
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
        if (kind.category() == ItemCategory.SCROLL && (now.has(actor, Stat.BLIND) || now.has(actor, Stat.CONFUSED))) {
            return Optional.of("You cannot make out the words.");
        }
        return kind.charges() > 0 && item.charges() == 0 ? Optional.of("It has no charges left.") : Optional.empty();
    }
}
