package charnel.engine;

import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Place;
import charnel.engine.dungeon.AtlasMaker;
import charnel.engine.world.Actor;
import charnel.engine.world.Hero;
import charnel.engine.world.World;
import charnel.grid.Pos;
import charnel.protocol.MonsterView;
import charnel.protocol.Setup;
import java.util.Iterator;
import java.util.List;

/** Makes the world of a new game, before it has any floor. */
final class NewWorld {
    private NewWorld() {}

    static World world(Catalogue catalogue, Setup setup, Place start) {
        Actor body = new Actor(Actor.HERO_KIND, new Pos(0, 0), 1);
        body.id = Actor.HERO_ID;
        body.activity = MonsterView.Activity.HUNTING;
        World world = new World(
                setup, AtlasMaker.of(catalogue, setup.seed()), new Hero(body), Rng.stream(setup.seed(), "play"), start);
        for (ItemCategory category : ItemCategory.values()) {
            Iterator<String> looks = Rng.stream(setup.seed(), "looks " + category)
                    .shuffled(catalogue.lexicon().looks().getOrDefault(category, List.of()))
                    .iterator();
            for (ItemKind kind : catalogue.items().all()) {
                if (kind.category() == category && kind.fixed() == null && looks.hasNext()) {
                    world.looks.put(kind.id(), looks.next());
                }
            }
        }
        return world;
    }
}
