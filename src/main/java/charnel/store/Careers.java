package charnel.store;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.Departed;
import charnel.protocol.Career;
import charnel.protocol.Ending;
import charnel.protocol.LogEntry;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Gathers a player's career. Bones that came by an import or a shared store count, though this log lacks their games. */
final class Careers {
    private Careers() {}

    static Career of(Store store, String player) {
        List<Departed> haunting = list(store, StoreArea.HAUNTING);
        List<Departed> gone = list(store, StoreArea.GRAVEYARD);

        Map<String, Career.Hero> heroes = new LinkedHashMap<>();
        store.log()
                .newest(game -> game.player().equalsIgnoreCase(player))
                .forEach(game -> heroes.putIfAbsent(game.id(), hero(game)));
        Stream.concat(haunting.stream(), gone.stream())
                .filter(dead -> dead.belongsTo(player))
                .forEach(dead -> heroes.putIfAbsent(dead.id(), hero(dead.bones())));
        List<Career.Hero> inOrder = new ArrayList<>(heroes.values());
        Collections.reverse(inOrder);
        inOrder.sort(Comparator.comparing(Career.Hero::endedAt));

        List<Departed> met = Stream.of(haunting, gone, store.strangersMet())
                .flatMap(List::stream)
                .filter(dead -> dead.history().stream().anyMatch(entry -> heroes.containsKey(entry.game())))
                .toList();
        return new Career(player, inOrder, own(haunting, player), own(gone, player), met);
    }

    private static List<Departed> list(Store store, StoreArea area) {
        return store.bones().list(area).stream().map(StoredBones::departed).toList();
    }

    private static List<Departed> own(List<Departed> dead, String player) {
        return dead.stream().filter(one -> one.belongsTo(player)).toList();
    }

    private static Career.Hero hero(LogEntry game) {
        return new Career.Hero(
                game.id(),
                game.name(),
                game.species(),
                game.background(),
                game.xl(),
                game.place(),
                game.outcome(),
                game.killer(),
                game.scored() ? game.points() : 0,
                game.endedAt(),
                null);
    }

    private static Career.Hero hero(Bones bones) {
        DeadHero hero = bones.hero();
        return new Career.Hero(
                bones.id(),
                hero.name(),
                hero.species(),
                hero.background(),
                hero.xl(),
                bones.place(),
                bones.won() ? Ending.Outcome.WON : Ending.Outcome.DIED,
                bones.killer(),
                0,
                bones.diedAt(),
                bones.origin());
    }
}
