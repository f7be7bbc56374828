package charnel.engine.repertoire;

import static charnel.engine.repertoire.Stage.ALL;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Departed;
import charnel.content.ItemKind;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Skill;
import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.content.creature.Boon;
import charnel.content.creature.God;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Spell;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Command;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every spell, ability and item does in a hero's hands all that its data says. */
class HeroRepertoireTest {
    static Stream<String> spells() {
        return ALL.spells().all().stream().map(Spell::id);
    }

    static Stream<Arguments> godPowers() {
        return ALL.gods().all().stream().flatMap(god -> abilities(god.id(), god.boons()));
    }

    static Stream<Arguments> bodyPowers() {
        return ALL.species().all().stream().flatMap(species -> abilities(species.id(), species.boons()));
    }

    static Stream<String> usables() {
        return items(kind -> kind.power() != null);
    }

    static Stream<String> equipment() {
        return items(kind -> kind.slot() != null);
    }

    static Stream<String> books() {
        return items(kind -> kind.category() == ItemCategory.BOOK);
    }

    @ParameterizedTest
    @MethodSource("spells")
    void aSpellWorks(String id) {
        Spell spell = ALL.spells().get(id);
        assertWorks(spell.power(), "human", (scene, at) -> {
            scene.play().hero.spells.put(id, 0);
            spell.schools().forEach(school -> scene.play().hero.study(school).level = Skill.MAX_LEVEL);
            return new Command.Invoke(id, at);
        });
    }

    @ParameterizedTest
    @MethodSource("godPowers")
    void aGodsPowerWorks(String god, String id) {
        assertWorks(ALL.talent(id).power(), "human", (scene, at) -> {
            scene.wizard("god " + god + " " + God.MAX_PIETY);
            scene.play().hero.mp = ALL.abilities().get(id).magic();
            scene.play().hero.gold = ALL.abilities().get(id).gold();
            scene.give("mace");
            return new Command.Invoke(id, at);
        });
    }

    @ParameterizedTest
    @MethodSource("bodyPowers")
    void aSpeciesPowerWorks(String species, String id) {
        assertWorks(ALL.talent(id).power(), species, (scene, at) -> new Command.Invoke(id, at));
    }

    @ParameterizedTest
    @MethodSource("usables")
    void anItemWorks(String id) {
        assertWorks(ALL.items().get(id).power(), "human", (scene, at) -> {
            Pack pack = scene.play().hero.pack;
            pack.add('X', Item.of(ALL.items().get("mace"), 1).withCurse(true));
            char letter = scene.give(id);
            pack.add('Y', Item.of(ALL.items().get("fire-pot"), 1).withCharges(0).identified());
            return new Command.Use(letter, at);
        });
    }

    @ParameterizedTest
    @MethodSource("equipment")
    void equipmentGivesItsStatsAndAWeaponWounds(String id) {
        ItemKind kind = ALL.items().get(id);
        Scene scene = Stage.set(0, "human");
        scene.play().hero.pack.lettersIn(Slot.BODY).forEach(letter -> scene.submit(new Command.Unequip(letter)));
        Stats bare = scene.play().stats(scene.hero());

        scene.submit(new Command.Equip(scene.give(id)));

        Stats equipped = scene.play().stats(scene.hero());
        assertThat(kind.weapon() != null
                        || !kind.stats().equals(Stats.NONE)
                        || !kind.triggers().isEmpty())
                .as("it is good for something")
                .isTrue();
        kind.stats()
                .asMap()
                .forEach((stat, amount) -> assertThat(Integer.signum(equipped.get(stat) - bare.get(stat)))
                        .as(stat.name())
                        .isEqualTo(Integer.signum(amount)));
        if (kind.weapon() != null) {
            boolean fromAfar = kind.weapon().isLauncher() || kind.stats().has(Stat.REACH);
            Actor foe = Stage.freeze(scene.monster(fromAfar ? 'b' : 'a', "zombie"));
            for (int i = 0; i < 20 && foe.hp == scene.play().maxHp(foe); i++) {
                scene.submit(fromAfar ? new Command.Fire(foe.pos) : new Command.Move(Direction.EAST));
            }
            assertThat(foe.hp).isLessThan(scene.play().maxHp(foe));
        }
    }

    @ParameterizedTest
    @MethodSource("books")
    void aBookTeachesItsSpells(String id) {
        ItemKind book = ALL.items().get(id);
        Scene scene = Stage.set(0, "human");
        scene.play().level().items.add(scene.hero().pos, Item.of(book, 1));

        scene.submit(new Command.PickUp(0));
        scene.submit(new Command.Memorise(book.spells().get(0)));

        assertThat(scene.play().hero.library).containsAll(book.spells());
        assertThat(scene.play().hero.spells).containsKey(book.spells().get(0));
    }

    @Test
    void keysAndGoldAreTakenByWalkingOnThem() {
        Scene scene = Stage.set(0, "human");
        List<String> keys = items(kind -> kind.category() == ItemCategory.KEY).toList();
        keys.forEach(key -> scene.play()
                .level()
                .items
                .add(scene.at('a'), Item.of(ALL.items().get(key), 1)));
        scene.play().level().items.add(scene.at('a'), Item.of(ALL.gold(), 7));
        int gold = scene.play().hero.gold;

        scene.move(Direction.EAST);

        assertThat(scene.play().hero.keys).isNotEmpty().containsExactlyInAnyOrderElementsOf(keys);
        assertThat(scene.play().hero.gold).isEqualTo(gold + 7);
    }

    @Test
    void everyTrapGoesOff() {
        assertThat(ALL.traps().all())
                .allSatisfy(trap -> Change.assertEachHappens(trap.power().effects(), attempt -> {
                    Scene scene = Stage.set(attempt, "human");
                    Pos plate = scene.at('a');
                    scene.play().level().ground.set(plate, Terrain.TRAP);
                    scene.play().level().subjects.put(plate, trap.id());
                    Change change = Change.by(
                            scene, scene.hero(), scene.hero(), () -> scene.insist(new Command.Move(Direction.EAST)));
                    return Optional.of(change)
                            .filter(unused -> !trap.power().has(Effect.Teleport.class)
                                    || !scene.hero().pos.equals(plate));
                }));
    }

    private static void assertWorks(Power power, String species, BiFunction<Scene, Pos, Command> use) {
        Change.assertEachHappens(Change.all(power), attempt -> {
            Scene scene = Stage.set(attempt, species);
            char mark = Stage.mark(attempt);
            Actor foe = Stage.freeze(
                    attempt % 2 == 0
                            ? scene.monster(mark, "cyclops")
                            : scene.ghost(
                                    mark,
                                    Departed.fresh(
                                            Corpse.named("Mira").body(400, 0, 0).bones())));
            scene.play().level().items.add(foe.pos, Item.of(ALL.items().get("mace"), 1));
            scene.submit(Stage.WAIT);
            Stage.prepare(scene, power);
            Command command = use.apply(scene, foe.pos);
            return Optional.of(Change.by(scene, scene.hero(), foe, () -> Stage.perform(scene, command)));
        });
    }

    private static Stream<Arguments> abilities(String giver, List<Boon> boons) {
        return boons.stream().map(Boon::ability).filter(Objects::nonNull).map(id -> Arguments.of(giver, id));
    }

    private static Stream<String> items(Predicate<ItemKind> wanted) {
        return ALL.items().all().stream().filter(wanted).map(ItemKind::id);
    }
}
