package charnel.ui;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.power.Brand;
import charnel.content.power.Effect;
import charnel.engine.Scene;
import charnel.engine.measure.ItemNames;
import charnel.engine.world.Encounter;
import charnel.engine.world.Item;
import charnel.engine.world.WishProgress;
import charnel.ghost.Corpse;
import charnel.protocol.ItemView;
import charnel.protocol.View;
import charnel.ui.display.Key;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Two games that differ in one hidden fact about one item are given the same keys. */
class ItemSecretsTest {
    private static final Catalogue CATALOGUE = TestContent.CATALOGUE;
    private static final char SUBJECT = 'z';
    private static final String ESC = Character.toString(Key.ESCAPE);
    private static final List<Class<? extends Effect>> ON_ITEMS = List.of(
            Effect.Identify.class,
            Effect.Enchant.class,
            Effect.Rebrand.class,
            Effect.Recharge.class,
            Effect.RemoveCurse.class);

    @TempDir
    Path home;

    record Secret(String fact, Item one, Item other) {
        @Override
        public String toString() {
            return fact;
        }
    }

    private record Seat(Scene scene, Player player, Item subject, long began) {
        boolean hasSpentTime() {
            return scene.view().time() > began;
        }

        Optional<Item> held() {
            return scene.play().hero.pack.find(SUBJECT);
        }

        boolean hasLearnt() {
            return ItemNames.knowsAll(scene.play(), held().orElse(subject));
        }
    }

    private static Item item(String id) {
        return Item.of(CATALOGUE.items().get(id), 1);
    }

    static List<Secret> secrets() {
        Item sword = item("dagger");
        Item relic = sword.asArtefact("of Dusk", Stats.NONE);
        Item ring = item("ring-of-slaying");
        Item wand = item("wand-of-flame");
        List<Brand> brands = CATALOGUE.brands().all();
        return List.of(
                new Secret("an artefact's curse", relic, relic.withCurse(true)),
                new Secret("an artefact's powers", relic, sword.asArtefact("of Dawn", Stats.NONE.plus(Stat.AC, 3))),
                new Secret(
                        "a full weapon's curse",
                        sword.withPlus(9),
                        sword.withPlus(9).withCurse(true)),
                new Secret("a weapon's plus", sword, sword.withPlus(9)),
                new Secret(
                        "a brand",
                        sword.withBrand(brands.get(0).id()),
                        sword.withBrand(brands.get(1).id())),
                new Secret("armour's plus", item("cloak"), item("cloak").withPlus(2)),
                new Secret("a ring's curse", ring, ring.withCurse(true)),
                new Secret("a ring's kind", ring, item("ring-of-warmth")),
                new Secret("a potion's kind", item("potion-of-haste"), item("potion-of-oak")),
                new Secret("a scroll's kind", item("scroll-of-blinking"), item("scroll-of-teleportation")),
                new Secret("a wand's kind", wand, item("wand-of-digging")),
                new Secret("a wand's charges", wand, wand.withCharges(0)));
    }

    @ParameterizedTest
    @MethodSource("secrets")
    void theScreenIsTheSameOrATurnIsSpentAndTheFactLearnt(Secret secret) {
        Seat one = seat(secret.one(), "one");
        Seat other = seat(secret.other(), "other");
        int revealing = 0;
        for (String keys : scripts(one.scene().view())) {
            boolean differed = false;
            for (char key : (keys + ESC.repeat(3)).toCharArray()) {
                differed |= !one.player()
                        .press(key)
                        .screen()
                        .equals(other.player().press(key).screen());
            }
            if (differed) {
                revealing++;
                // Lifting a curse leaves nothing to learn.
                boolean gone = one.held().isPresent() && one.held().equals(other.held());
                assertThat(List.of(one, other))
                        .as("after %s", keys)
                        .allMatch(seat -> seat.hasSpentTime() && (gone || seat.hasLearnt()));
            }
            if (one.hasSpentTime() || one.held().isEmpty()) {
                one = seat(secret.one(), "one");
                other = seat(secret.other(), "other");
            }
        }
        assertThat(revealing).as("ways to learn it").isPositive();
    }

    private static List<String> scripts(View view) {
        List<String> scripts = new ArrayList<>(
                List.of("%", "\\", "xv", Character.toString(Key.control('X')), "Da", "'", "d,", "=iz", "g", "dz\n"));
        "iqrVwWTPR{".chars().forEach(key -> scripts.add((char) key + "z"));
        "qrvwpd".chars().forEach(key -> scripts.add("iz" + (char) key));
        for (ItemView item : view.inventory()) {
            if (item.kind() != null && worksOnItems(item.kind())) {
                String use = (item.category() == ItemCategory.SCROLL ? "r" : "V") + item.letter();
                scripts.addAll(List.of(use, use + SUBJECT));
            }
        }
        return scripts;
    }

    private static boolean worksOnItems(ItemKind kind) {
        return kind.power() != null && ON_ITEMS.stream().anyMatch(kind.power()::has);
    }

    /** The hero carries the item, stands on another like it, has all that works on items, and is asked for an offering. */
    private Seat seat(Item subject, String folder) {
        Scene scene = Scene.of("#######\n#.@.W<#\n#######");
        CATALOGUE.items().all().stream().filter(ItemSecretsTest::worksOnItems).forEach(kind -> scene.give(kind.id()));
        scene.play().hero.discoveries.remove(subject.kind());
        scene.play().world.looks.replace(subject.kind(), "odd thing");
        scene.play().hero.pack.add(SUBJECT, subject);
        scene.play().level().items.add(scene.at('@'), subject);
        Encounter edda = scene.waiting('W', Corpse.named("Edda").dead());
        scene.waitTurns(1);
        edda.wish = new WishProgress("offering");
        Player player = Player.in(home.resolve(folder), scene).press(Key.ESCAPE);
        return new Seat(scene, player, subject, scene.view().time());
    }
}
