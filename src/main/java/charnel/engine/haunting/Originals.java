package charnel.engine.haunting;

import charnel.content.Catalogue;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.Pack;
import charnel.engine.world.World;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps a game to one of each fixed artefact, though its seed and any number of the dead may each bring one. */
public final class Originals {
    private Originals() {}

    /** Passes ordinary items, and the first of each fixed artefact that the game does not have yet. */
    public static Predicate<Item> admitted(Catalogue catalogue, World world) {
        return admitted(catalogue, world, world.levels.values().stream());
    }

    /** Takes from a new floor the artefacts that are already somewhere else. */
    static void removeCopies(Catalogue catalogue, World world, Level level) {
        level.keepItems(
                admitted(catalogue, world, world.levels.values().stream().filter(other -> other != level)));
    }

    private static Predicate<Item> admitted(Catalogue catalogue, World world, Stream<Level> levels) {
        Set<String> present = Stream.concat(world.hero.pack.all(), levels.flatMap(Originals::items))
                .map(Item::kind)
                .collect(Collectors.toCollection(HashSet::new));
        return item -> catalogue.items().get(item.kind()).fixed() == null || present.add(item.kind());
    }

    private static Stream<Item> items(Level level) {
        return Stream.of(
                        level.items.all(),
                        level.shops.values().stream().flatMap(shop -> shop.wares().stream()),
                        level.monsters().stream()
                                .flatMap(monster -> Stream.ofNullable(monster.pack))
                                .flatMap(Pack::all))
                .flatMap(Function.identity());
    }
}
