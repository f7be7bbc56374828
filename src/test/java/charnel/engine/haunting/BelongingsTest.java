package charnel.engine.haunting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import charnel.bones.Belonging;
import charnel.chance.Rng;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Stat;
import charnel.engine.dungeon.Loot;
import charnel.engine.world.Item;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BelongingsTest {
    private static List<Item> left(Draft draft) {
        return Belongings.left(Games.CATALOGUE, draft.dead());
    }

    @Test
    void fourInFiveAreCursedAndAlwaysTheSameOnes() {
        List<Item> items = IntStream.range(0, 200)
                .mapToObj(i -> left(new Draft("hero" + i, "D:3").carrying(ItemCategory.WEAPON, 10)))
                .flatMap(List::stream)
                .toList();
        assertThat(items.stream().filter(Item::cursed).count() / (double) items.size())
                .isCloseTo(0.8, within(0.03));
        assertThat(left(new Draft("hero0", "D:3")
                        .carrying(ItemCategory.WEAPON, 10)
                        .robbedOf(0)))
                .isEqualTo(items.subList(1, 10));
    }

    @Test
    void anArtefactComesBackWholeButUnidentified() {
        Loot loot = new Loot(Games.CATALOGUE, 20, new Rng(1));
        for (int i = 0; i < 200; i++) {
            Item artefact = loot.artefact().orElseThrow();
            Item back = left(new Draft("ada", "D:3")
                            .carrying(Belongings.record(artefact.identified(), "a prize", true)))
                    .get(0);
            assertThat(back.withCurse(false)).isEqualTo(artefact.withOrigin(new Item.Origin("ada", 0)));
        }
    }

    @Test
    void keysAndUnknownKindsAreSkippedAndTheRestKeepTheirIndex() {
        Belonging unknown = new Belonging("vorpal-spoon", "vorpal spoon", 1, 0, null, 0, null, Map.of(), false, false);
        assertThat(left(new Draft("ada", "D:3")
                        .carrying(ItemCategory.KEY, 2)
                        .carrying(unknown)
                        .carrying(ItemCategory.POTION, 1)))
                .extracting(Item::origin)
                .containsExactly(new Item.Origin("ada", 3));
    }

    @Test
    void aForgedItemIsBroughtWithinReason() {
        Belonging forged = new Belonging(
                "dagger",
                "dagger",
                -4,
                9999,
                "no-such-brand",
                50,
                "of Lies",
                Map.of("ac", 9999, "paralysed", 1, "luck", 3),
                false,
                true);
        Item item = left(new Draft("ada", "D:3").carrying(forged)).get(0);
        assertThat(item).matches(it -> it.count() == 1 && it.plus() < 20 && it.brand() == null && it.charges() == 0);
        assertThat(item.stats().asMap())
                .containsOnlyKeys(Stat.AC)
                .allSatisfy((stat, amount) -> assertThat(amount).isLessThan(50));
    }
}
