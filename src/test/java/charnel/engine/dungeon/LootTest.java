package charnel.engine.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Stat;
import charnel.engine.world.Item;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LootTest {
    private static final Catalogue CATALOGUE = TestContent.CATALOGUE;

    private static List<Item> sample(int danger, Function<Loot, Optional<Item>> draw) {
        Loot loot = new Loot(CATALOGUE, danger, new Rng(danger));
        return Stream.generate(() -> draw.apply(loot).orElseThrow()).limit(4000).toList();
    }

    private static ItemKind kind(Item item) {
        return CATALOGUE.items().get(item.kind());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 8, 25})
    void anItemHasOnlyWhatItsKindAndDepthAllow(int danger) {
        assertThat(sample(danger, Loot::any))
                .allMatch(item -> kind(item).frequency() > 0 && kind(item).fromDanger() <= danger && !item.known())
                .allMatch(item -> item.plus() == 0
                        || kind(item).category() == ItemCategory.WEAPON
                        || kind(item).category() == ItemCategory.ARMOUR)
                .allMatch(item -> item.brand() == null || kind(item).category() == ItemCategory.WEAPON)
                .allMatch(item -> item.charges() <= kind(item).charges()
                        && (item.charges() > 0) == (kind(item).charges() > 0))
                .anyMatch(Item::cursed);
    }

    @Test
    void lootGrowsWithDanger() {
        List<Item> shallow = sample(4, Loot::any);
        List<Item> deep = sample(22, Loot::any);
        for (ToIntFunction<Item> merit : List.<ToIntFunction<Item>>of(
                Item::plus, item -> item.brand() == null ? 0 : 1, item -> item.artefact() == null ? 0 : 1)) {
            assertThat(deep.stream().mapToInt(merit).sum())
                    .isGreaterThan(2 * shallow.stream().mapToInt(merit).sum());
        }
    }

    @Test
    void anArtefactIsNamedEquipmentWithABoon() {
        assertThat(sample(10, Loot::artefact))
                .allMatch(item -> kind(item).category().isEquipment()
                        && CATALOGUE.lexicon().artefactNames().contains(item.artefact()))
                .allMatch(item -> item.stats().asMap().entrySet().stream()
                        .anyMatch(power -> power.getValue() > 0 && power.getKey() != Stat.ANCHORED));
    }

    @Test
    void aShopSellsOnlyItsTradeIdentifiedAndUncursed() {
        assertThat(sample(10, loot -> loot.ware(List.of(ItemCategory.ARMOUR))))
                .allMatch(item -> kind(item).category() == ItemCategory.ARMOUR && item.known() && !item.cursed());
    }
}
