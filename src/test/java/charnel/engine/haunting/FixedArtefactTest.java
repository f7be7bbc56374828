package charnel.engine.haunting;

import static charnel.TestContent.CATALOGUE;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Belonging;
import charnel.bones.Departed;
import charnel.bones.Inherited;
import charnel.content.ItemKind;
import charnel.content.basic.Place;
import charnel.engine.Scene;
import charnel.engine.dungeon.Floor;
import charnel.engine.dungeon.Floors;
import charnel.engine.measure.ItemNames;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.Shop;
import charnel.ghost.Corpse;
import charnel.ghost.GhostFactory;
import charnel.protocol.Command;
import charnel.protocol.ItemView;
import charnel.sheet.describe.Describe;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixedArtefactTest {
    private static final String ROOM = "#####\n#@ab#\n#####";

    static Stream<String> artefacts() {
        return CATALOGUE.items().all().stream()
                .filter(kind -> kind.fixed() != null)
                .map(ItemKind::id);
    }

    @ParameterizedTest
    @MethodSource("artefacts")
    void itIsKnownAtSightAndItsPageGivesEachTrigger(String id) {
        Scene scene = Scene.of(ROOM);
        ItemKind kind = CATALOGUE.items().get(id);
        scene.play().level().items.add(scene.at('a'), item(id));
        scene.waitTurns(1);
        ItemView view = scene.view().floor().items(scene.at('a')).get(0);

        assertThat(view.name()).isEqualTo("the " + kind.name());
        assertThat(view.identified()).isTrue();
        assertThat(new Describe(CATALOGUE).item(view))
                .filteredOn(line -> line.matches("When (?!equipped).*: .*") && !line.equals(kind.description()))
                .hasSameSizeAs(kind.triggers());
    }

    @Test
    void aShopBeyondAPortalAlwaysSellsSome() {
        for (long seed = 0; seed < 8; seed++) {
            assertThat(Floor.build(Floors.commission(seed, Place.parse("Fair")), false)
                            .level()
                            .shops
                            .values())
                    .flatMap(Shop::wares)
                    .anyMatch(ware -> CATALOGUE.items().get(ware.kind()).fixed() != null);
        }
    }

    @Test
    void aMarketSellsAFixedWeaponAtAStallThatHasWeapons() {
        List<Shop> stalls = LongStream.range(0, 8)
                .mapToObj(seed -> Floor.build(Floors.commission(seed, Place.parse("Fair")), false))
                .flatMap(floor -> floor.level().shops.values().stream())
                .filter(shop -> shop.wares().stream()
                        .map(ware -> CATALOGUE.items().get(ware.kind()))
                        .anyMatch(kind -> kind.fixed() != null && kind.weapon() != null))
                .toList();
        assertThat(stalls).isNotEmpty().extracting(Shop::name).containsOnly("Try Your Strength");
    }

    @Test
    void aCursedOneSaysSo() {
        assertThat(ItemNames.full(Scene.of(ROOM).play(), item("barge-pole").withCurse(true)))
                .isEqualTo("the cursed Barge Pole");
    }

    @ParameterizedTest
    @ValueSource(strings = {"scroll-of-branding", "scroll-of-enchant-weapon"})
    void noScrollChangesIt(String scroll) {
        Scene scene = Scene.of(ROOM, "human", "monk");
        char pole = scene.give("barge-pole");
        Item before = scene.play().hero.pack.get(pole);

        scene.insist(new Command.Use(scene.give(scroll), null));
        scene.submit(new Command.Choose(pole));

        assertThat(scene.play().hero.pack.get(pole)).isEqualTo(before);
    }

    @Test
    void bonesCannotChangeIt() {
        Belonging forged =
                new Belonging("barge-pole", "a pole", 5, 15, "holy", 0, "of Lies", Map.of("ac", 9), false, true);

        assertThat(Belongings.restore(CATALOGUE, forged)).contains(item("barge-pole"));
    }

    @Test
    void aNewFloorKeepsOneOfEachThatTheGameLacks() {
        Scene scene = Scene.of(ROOM);
        scene.give("barge-pole");
        Level level = scene.play().level();
        Stream.of("barge-pole", "coffin-lid", "coffin-lid", "mace", "mace")
                .forEach(id -> level.items.add(scene.at('a'), item(id)));
        level.shops.put(scene.at('b'), new Shop("shop", 100, List.of(item("coffin-lid"), item("dunces-cap"))));

        Originals.removeCopies(CATALOGUE, scene.play().world, level);

        assertThat(level.items.at(scene.at('a'))).extracting(Item::kind).containsExactly("coffin-lid", "mace", "mace");
        assertThat(level.shops.get(scene.at('b')).wares()).containsExactly(item("dunces-cap"));
        assertThat(Stream.of("dunces-cap", "coffin-lid", "stopped-watch")
                        .map(FixedArtefactTest::item)
                        .filter(Originals.admitted(CATALOGUE, scene.play().world)))
                .containsExactly(item("stopped-watch"));
    }

    @Test
    void aGhostFightsWithItButBequeathsAnOrdinaryWeapon() {
        GhostFactory factory = new GhostFactory(CATALOGUE);
        Corpse corpse = Corpse.named("Edda")
                .xl(12)
                .weapon("Barge Pole", 9, "polearms")
                .skill("polearms", 20)
                .wearing("barge-pole");
        var ghost = factory.build(Departed.fresh(corpse.bones()));

        assertThat(ghost.manner().triggers())
                .isEqualTo(CATALOGUE.items().get("barge-pole").triggers());
        assertThat(IntStream.range(0, 10)
                        .mapToObj(seed -> corpse.seed(seed).bones())
                        .flatMap(bones -> factory.bequests(bones, ghost).stream()))
                .extracting(Inherited::item)
                .contains("trident")
                .doesNotContain("barge-pole");
    }

    @Test
    void theLocketLiftsABurdenWhileItIsWorn() {
        Scene scene = Scene.of(ROOM, "human", "monk");
        scene.play()
                .hero
                .bequests
                .add(new Inherited("warm-hands", "restless", "mira", List.of("Mira"), null, null, null));
        scene.play().hero.changed();
        assertThat(scene.play().triggers(scene.hero())).isNotEmpty();

        scene.insist(new Command.Equip(scene.give("widows-locket")));

        assertThat(scene.play().triggers(scene.hero())).isEmpty();
    }

    private static Item item(String id) {
        return Item.of(CATALOGUE.items().get(id), 1);
    }
}
