package charnel.engine.dungeon;

import static charnel.TestContent.CATALOGUE;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.ItemKind;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FixedArtefactsTest {
    @Test
    void aGameLaysSomeOnceEachInShopsAndOnFloorsNoEarlierThanTheirDanger() {
        List<String> sold = new ArrayList<>();
        List<String> lying = new ArrayList<>();
        for (var place : CATALOGUE.places()) {
            Level level = Floor.build(Floors.commission(1, place), false).level();
            int danger = CATALOGUE.danger(place);
            sold.addAll(fixed(level.shops.values().stream().flatMap(shop -> shop.wares().stream()), danger));
            lying.addAll(fixed(level.items.positions().stream().flatMap(pos -> level.items.at(pos).stream()), danger));
        }

        assertThat(sold).isNotEmpty();
        assertThat(lying).isNotEmpty();
        assertThat(Stream.concat(sold.stream(), lying.stream()))
                .doesNotHaveDuplicates()
                .hasSizeBetween(8, 26);
    }

    private static List<String> fixed(Stream<Item> items, int danger) {
        List<ItemKind> kinds = items.map(item -> CATALOGUE.items().get(item.kind()))
                .filter(kind -> kind.fixed() != null)
                .toList();
        assertThat(kinds).allMatch(kind -> kind.fromDanger() <= danger);
        return kinds.stream().map(ItemKind::id).toList();
    }
}
