package charnel.engine.repertoire;

import static charnel.engine.repertoire.Stage.ALL;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Departed;
import charnel.bones.Inherited;
import charnel.bones.Life;
import charnel.content.ItemKind;
import charnel.content.basic.Stats;
import charnel.content.dead.Bequest;
import charnel.content.dead.Burden;
import charnel.content.power.Ability;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Trigger;
import charnel.engine.Scene;
import charnel.engine.measure.ActorNames;
import charnel.engine.world.Actor;
import charnel.engine.world.Pack;
import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.protocol.Command;
import charnel.protocol.MonsterView;
import charnel.text.Noun;
import charnel.text.Sentence;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every bequest and burden does all that its data says for an heir, and every bequest for the heir's ghost. */
class BequestRepertoireTest {
    private static final String NONE = "none";
    private static final String FOE = "cyclops";

    static Stream<String> withAbilities() {
        return bequests(bequest -> bequest.ability() != null);
    }

    static Stream<String> withStats() {
        return bequests(bequest -> !bequest.stats().asMap().isEmpty());
    }

    static Stream<String> shades() {
        return bequests(bequest -> bequest.kind() == Bequest.Kind.SHADE);
    }

    static Stream<Arguments> triggers() {
        return triggers(trigger -> true);
    }

    static Stream<Arguments> ghostTriggers() {
        return triggers(trigger -> trigger.on().compareTo(Trigger.Event.CAST) <= 0);
    }

    static Stream<Arguments> burdens() {
        return ALL.burdens().all().stream()
                .flatMap(burden -> burden.triggers().stream()
                        .filter(trigger -> trigger.on() != Trigger.Event.ARRIVE)
                        .map(trigger -> Arguments.of(burden.id(), trigger)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("triggers")
    void aTriggerGoesOffForAnHeir(String id, Trigger trigger) {
        assertGoesOff(trigger, id, NONE);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("burdens")
    void aBurdenIsFelt(String id, Trigger trigger) {
        assertGoesOff(trigger, NONE, id);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("ghostTriggers")
    void aTriggerGoesOffForAnHeirsGhost(String id, Trigger trigger) {
        Change.assertEachHappens(forAGhost(trigger.power()), attempt -> {
            Scene scene = Stage.set(attempt, "human");
            return new TriggerScene(scene, Stage.freeze(ghost(scene, attempt, id)), scene.hero()).setOff(trigger);
        });
    }

    @ParameterizedTest
    @MethodSource("withAbilities")
    void anHeirUsesAnAbilityWithNoGod(String id) {
        Ability ability = abilityOf(id);
        Change.assertEachHappens(Change.all(ability.power()), attempt -> {
            Scene scene = heir(attempt, id, NONE);
            Actor foe = Stage.freeze(scene.monster(Stage.mark(attempt), attempt % 2 == 0 ? FOE : "barrow-guard"));
            Stage.prepare(scene, ability.power());
            return Optional.of(Change.by(scene, scene.hero(), foe, () -> invoke(scene, ability, foe)));
        });
    }

    @ParameterizedTest
    @MethodSource("withAbilities")
    void anHeirsGhostChoosesToUseAnAbility(String id) {
        Ability ability = abilityOf(id);
        Change.assertEachHappens(forAGhost(ability.power()), attempt -> {
            Scene scene = Stage.set(attempt, attempt % 2 == 0 ? "human" : "ghoul");
            scene.submit(new Command.Equip(scene.give("ring-of-second-sight")));
            Actor ghost = ghost(scene, attempt, id);
            Stage.prepare(scene, ability.power());
            String words = Sentence.of(ability.message(), ActorNames.noun(scene.play(), ghost), Noun.YOU);
            return Optional.of(Change.by(scene, ghost, scene.hero(), () -> scene.submit(Stage.WAIT)))
                    .filter(change -> change.told(words));
        });
    }

    @ParameterizedTest
    @MethodSource("withStats")
    void anHeirHasItsStats(String id) {
        Scene plain = Stage.set(0, "human");
        Scene heir = heir(0, id, NONE);

        assertThat(heir.play().stats(heir.hero()))
                .isEqualTo(plain.play()
                        .stats(plain.hero())
                        .plus(ALL.bequests().get(id).stats()));
    }

    @ParameterizedTest
    @MethodSource("shades")
    void aShadeIsTheGiversAndAMatchForTheHeirAndComesOnceOnAFloor(String id) {
        Scene scene = heir(0, id, NONE);
        Actor foe = Stage.freeze(scene.monster('c', "glacier-giant"));

        invoke(scene, abilityOf(id), foe);
        List<Actor> allies = scene.play().actors().stream()
                .filter(actor -> actor.ally)
                .map(Stage::freeze)
                .toList();
        invoke(scene, abilityOf(id), foe);

        assertThat(allies).singleElement().satisfies(shade -> {
            assertThat(scene.play().kind(shade).name()).isEqualTo("Mira's shade");
            assertThat(scene.play().rank(shade)).isEqualTo(scene.play().hero.xl);
        });
        assertThat(scene.log()).contains("It will answer again on another floor.");
    }

    @Test
    void anHeirloomsRuleHoldsOnlyWhileItIsWielded() {
        Scene scene = heir(0, "long-backswing", NONE);
        Stage.freeze(scene.monster('c', FOE));
        char mace = scene.play().hero.pack.letters().stream()
                .filter(letter -> scene.play().hero.pack.get(letter).artefact() != null)
                .findFirst()
                .orElseThrow();

        scene.submit(new Command.Unequip(mace));
        scene.waitTurns(1);
        assertThat(scene.hero().statuses()).isEmpty();

        scene.submit(new Command.Equip(mace));
        scene.waitTurns(1);
        assertThat(scene.hero().statuses()).containsOnlyKeys("wound-up");
    }

    @Test
    void aBackswingGoesIntoOneBlowAndDoublesIt() {
        int[] dealt = new int[2];
        for (int attempt = 0; attempt < 60; attempt++) {
            Scene scene = heir(attempt / 2, "long-backswing", NONE);
            Actor foe = Stage.freeze(scene.monster('a', FOE));
            int hp = foe.hp;

            scene.waitTurns(attempt % 2);
            scene.move(Direction.EAST);

            dealt[attempt % 2] += hp - foe.hp;
            assertThat(scene.hero().statuses()).isEmpty();
        }
        assertThat(dealt[1]).isBetween(dealt[0] * 3 / 2, dealt[0] * 5 / 2);
    }

    @Test
    void aFoeThatIsDuckedUnderIsStabbed() {
        Scene scene = heir(0, "underfoot", NONE).wizard("skill unarmed-combat 20");
        Actor foe = Stage.freeze(scene.monster('a', FOE));

        invoke(scene, abilityOf("underfoot"), foe);
        scene.move(Direction.WEST);

        assertThat(scene.log()).anyMatch(line -> line.startsWith("You stab the cyclops"));
    }

    @Test
    void aTriggerWaitsOutItsCooldown() {
        Scene scene = heir(0, "open-hand", NONE);
        Stage.freeze(scene.monster('c', FOE));

        scene.waitTurns(2 * ALL.bequests().get("open-hand").triggers().get(0).cooldown());

        assertThat(scene.log()).filteredOn("You beckon the cyclops on."::equals).hasSize(2);
    }

    @Test
    void aBadEntranceIsAwayFromTheStairsAndWakesTheFloor() {
        List<Scene> quiet = descents(NONE);
        List<Scene> loud = descents("troublesome");

        assertThat(quiet)
                .allMatch(scene -> scene.play().terrain(scene.hero().pos).isStairs());
        assertThat(loud)
                .noneMatch(scene -> scene.play().terrain(scene.hero().pos).isStairs());
        assertThat(sleepers(loud)).isLessThan(sleepers(quiet));
    }

    @Test
    void theSleeplessDoNotHealAfterTheStairs() {
        for (String burden : List.of(NONE, "restless")) {
            Scene scene = descend(0, burden);
            scene.play().level().monsters().forEach(Stage::freeze);
            scene.hero().hp = 10;

            scene.waitTurns(30);

            assertThat(scene.hero().hp > 10).as(burden).isEqualTo(burden.equals(NONE));
        }
    }

    @Test
    void onlyTheTwoBurdensAboveWaitOnTheStairs() {
        assertThat(ALL.burdens().all())
                .filteredOn(burden -> burden.triggers().stream().anyMatch(each -> each.on() == Trigger.Event.ARRIVE))
                .extracting(Burden::id)
                .containsExactlyInAnyOrder("troublesome", "restless");
    }

    private static List<Scene> descents(String burden) {
        return IntStream.range(0, 3).mapToObj(seed -> descend(seed, burden)).toList();
    }

    private static Scene descend(int seed, String burden) {
        Scene scene = Scene.of("###\n#@#\n#>#\n###", Scene.setup("human", "monk", "all", seed), Scene.PLACE)
                .wizard("xl 12");
        inherit(scene, gift(NONE, burden, null));
        scene.move(Direction.SOUTH);
        scene.insist(new Command.Traverse());
        assertThat(scene.play().world.place).isNotEqualTo(Scene.PLACE);
        return scene;
    }

    private static long sleepers(List<Scene> scenes) {
        return scenes.stream()
                .flatMap(scene -> scene.play().level().monsters().stream())
                .filter(monster -> monster.activity == MonsterView.Activity.ASLEEP)
                .count();
    }

    private static void assertGoesOff(Trigger trigger, String bequest, String burden) {
        Change.assertEachHappens(Change.all(trigger.power()), attempt -> {
            Scene scene = heir(attempt, bequest, burden);
            return new TriggerScene(scene, scene.hero(), Stage.freeze(scene.monster(Stage.mark(attempt), FOE)))
                    .setOff(trigger);
        });
    }

    /** A hero who holds a bequest, and wields it if it is a weapon. */
    private static Scene heir(int attempt, String bequest, String burden) {
        Scene scene = Stage.set(attempt, "human");
        List<String> sources = ALL.bequests().find(bequest).map(Bequest::of).orElse(List.of());
        Optional<String> weapon = ALL.items().all().stream()
                .filter(kind -> kind.weapon() != null
                        && sources.contains(kind.weapon().skill().id()))
                .map(ItemKind::id)
                .findFirst();
        Inherited gift = gift(bequest, burden, weapon.orElse(null));
        inherit(scene, gift);
        weapon.map(scene::give).ifPresent(letter -> {
            Pack pack = scene.play().hero.pack;
            pack.replace(letter, pack.get(letter).asArtefact(gift.artefactName(), Stats.NONE));
            scene.submit(new Command.Equip(letter));
        });
        return scene;
    }

    private static void inherit(Scene scene, Inherited gift) {
        scene.play().hero.bequests.add(gift);
        scene.play().hero.changed();
    }

    private static Actor ghost(Scene scene, int attempt, String bequest) {
        Life life = new Life(null, false, Map.of(), null, List.of(gift(bequest, NONE, null)));
        return scene.ghost(
                Stage.mark(attempt),
                Departed.fresh(Corpse.named("Edda").xl(12).life(life).bones()));
    }

    /** A ghost cannot be held and does not bleed, so a cure for such things has nothing to end. */
    private static List<Effect> forAGhost(Power power) {
        return Change.all(power).stream()
                .filter(effect ->
                        !(effect instanceof Effect.Cure cure) || cure.statuses().isEmpty())
                .toList();
    }

    private static Inherited gift(String bequest, String burden, String weapon) {
        return new Inherited(bequest, burden, "mira", List.of("Mira"), null, weapon, null);
    }

    private static void invoke(Scene scene, Ability ability, Actor foe) {
        scene.insist(new Command.Invoke(ability.id(), ability.power().needsTarget() ? foe.pos : null));
    }

    private static Ability abilityOf(String bequest) {
        return ALL.abilities().get(ALL.bequests().get(bequest).ability());
    }

    private static Stream<String> bequests(Predicate<Bequest> wanted) {
        return ALL.bequests().all().stream().filter(wanted).map(Bequest::id);
    }

    private static Stream<Arguments> triggers(Predicate<Trigger> wanted) {
        return ALL.bequests().all().stream()
                .flatMap(bequest ->
                        bequest.triggers().stream().filter(wanted).map(trigger -> Arguments.of(bequest.id(), trigger)));
    }
}
