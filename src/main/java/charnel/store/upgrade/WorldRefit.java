package charnel.store.upgrade;

import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.Stat;
import charnel.engine.rules.Movement;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Actor;
import charnel.engine.world.World;
import java.util.List;
import java.util.stream.Stream;

/** Settles a saved world into content that may have been tuned since. Under the same content it changes nothing. */
public final class WorldRefit {
    private WorldRefit() {}

    public static void apply(Catalogue catalogue, World world) {
        disguiseNewItems(catalogue, world);
        PlayContext play = new PlayContext(catalogue, world);
        LapsedWishes.replace(play);
        Actor hero = world.hero.body;
        Stream.concat(Stream.of(hero), world.levels.values().stream().flatMap(level -> level.monsters().stream()))
                .forEach(actor -> actor.hp = Math.min(actor.hp, play.maxHp(actor)));
        world.hero.mp = Math.min(world.hero.mp, play.stats(hero).get(Stat.MAX_MP));
        Movement.findFooting(play, hero);
    }

    private static void disguiseNewItems(Catalogue catalogue, World world) {
        for (ItemKind kind : catalogue.items().all()) {
            if (kind.isDisguised() && !world.looks.containsKey(kind.id())) {
                List<String> unused = catalogue.lexicon().looks().getOrDefault(kind.category(), List.of()).stream()
                        .filter(look -> !world.looks.containsValue(look))
                        .toList();
                Rng.stream(world.setup.seed(), "look " + kind.id())
                        .pickAny(unused)
                        .ifPresent(look -> world.looks.put(kind.id(), look));
            }
        }
    }
}
