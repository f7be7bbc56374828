package charnel.engine.repertoire;

import static charnel.engine.repertoire.Stage.ALL;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.chance.Dice;
import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Ability;
import charnel.content.power.Brand;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Spell;
import charnel.content.power.Talent;
import charnel.engine.Scene;
import charnel.engine.measure.ActorNames;
import charnel.engine.world.Actor;
import charnel.ghost.Corpse;
import charnel.ghost.Ghost;
import charnel.grid.Direction;
import charnel.protocol.Command;
import charnel.text.Ids;
import charnel.text.Noun;
import charnel.text.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Left to itself, every monster and ghost uses each thing that it has, and each does all that its data says. */
class MonsterRepertoireTest {
    static Stream<Arguments> talents() {
        return ALL.monsters().all().stream()
                .flatMap(kind -> Stream.concat(
                                kind.talents().stream(),
                                kind.stages().stream().flatMap(stage -> stage.talents().stream()))
                        .distinct()
                        .map(id -> Arguments.of(kind.id(), id)));
    }

    static Stream<String> ghostSpells() {
        return ALL.spells().all().stream()
                .map(Spell::id)
                .filter(id -> !knowing(id).ghost().spells().isEmpty());
    }

    static Stream<String> brands() {
        return ALL.brands().all().stream().map(Brand::id);
    }

    static Stream<String> withRiders() {
        return monsters(kind -> !riders(kind).isEmpty());
    }

    static Stream<String> withReflexes() {
        return monsters(kind -> kind.whenHurt() != null || kind.atDeath() != null);
    }

    static Stream<String> withTrails() {
        return monsters(kind -> kind.trail() != null);
    }

    @ParameterizedTest
    @MethodSource("talents")
    void aMonsterUsesItsTalent(String kind, String talent) {
        assertUses(ALL.talent(talent), (scene, mark) -> place(scene, mark, kind));
    }

    @ParameterizedTest
    @MethodSource("ghostSpells")
    void aGhostCastsWhatItKept(String spell) {
        Corpse caster = knowing(spell);
        assertUses(
                ALL.talent(caster.ghost().spells().get(0)),
                (scene, mark) -> scene.ghost(mark, Departed.fresh(caster.bones())));
    }

    @Test
    void aDraconiansGhostBreathesABoltOfDraining() {
        Corpse draconian = IntStream.range(0, 50)
                .mapToObj(seed -> Corpse.named("Mira").species("draconian").seed(seed))
                .filter(corpse -> corpse.ghost().breath() != null)
                .findFirst()
                .orElseThrow();
        Ghost.Breath breath = draconian.ghost().breath();

        assertThat(breath.dice()).isEqualTo(new Dice(3, 2 * draconian.ghost().hitDice(), 0));
        assertThat(breath.accuracy()).isEqualTo(30);
        assertUses(ALL.talent(breath.ability()), (scene, mark) -> scene.ghost(mark, Departed.fresh(draconian.bones())));
    }

    @ParameterizedTest
    @MethodSource("brands")
    void aBrandWorksInAGhostsHands(String id) {
        Brand brand = ALL.brands().get(id);
        Bones bones = Corpse.named("Mira").xl(20).weapon(20, id).bones();
        Effect extraDamage = new Effect.Strike();
        // Only a wound that the log puts down to the brand counts as its own.
        Predicate<Change> branded = change ->
                brand.element() == null ? !change.told("Mira's ghost misses") : change.told(" " + brand.name() + ")");
        Change.assertEachHappens(
                Stream.concat(Stream.of(extraDamage), brand.effects().stream()).toList(), attempt -> {
                    Scene scene = Stage.set(attempt, attempt % 2 == 0 ? "human" : "ghoul");
                    Actor ghost = scene.ghost('a', Departed.fresh(bones));
                    boolean ridingDamage = brand.effects().stream().anyMatch(Effect.Damage.class::isInstance);
                    return Optional.of(turn(scene, ghost))
                            .filter(branded)
                            .filter(change -> !ridingDamage || change.told("You take"));
                });
    }

    @ParameterizedTest
    @MethodSource("withRiders")
    void aMonstersBlowsCarryTheirEffects(String kind) {
        List<Effect> riders = riders(ALL.monsters().get(kind));
        // The blow itself costs hit points too, so only the log shows that damage riding on it was dealt.
        List<String> damageLines = riders.stream()
                .filter(Effect.Damage.class::isInstance)
                .map(effect -> " damage (" + Ids.of(((Effect.Damage) effect).element()))
                .toList();
        Change.assertEachHappens(riders, attempt -> {
            Scene scene = Stage.set(attempt, "human");
            return Optional.of(turn(scene, place(scene, 'a', kind)))
                    .filter(change -> damageLines.stream().allMatch(change::told));
        });
    }

    @ParameterizedTest
    @MethodSource("withReflexes")
    void aMonsterAnswersAWoundOrItsDeath(String id) {
        MonsterKind kind = ALL.monsters().get(id);
        Power reflex = kind.atDeath() == null ? kind.whenHurt() : kind.atDeath();
        Change.assertEachHappens(reflex.effects(), attempt -> {
            Scene scene = Stage.set(attempt, "human");
            Actor monster = Stage.freeze(place(scene, 'a', id));
            monster.hp = kind.atDeath() == null ? monster.hp : 1;
            return Optional.of(Change.by(scene, monster, scene.hero(), () -> scene.move(Direction.EAST)));
        });
    }

    @ParameterizedTest
    @MethodSource("withTrails")
    void aMonsterLeavesItsTrail(String id) {
        Change.assertEachHappens(
                List.of(new Effect.MakeCloud(ALL.monsters().get(id).trail(), Dice.parse("1"))), attempt -> {
                    Scene scene = Stage.set(attempt, "human");
                    return Optional.of(turn(scene, place(scene, 'c', id)));
                });
    }

    private static void assertUses(Talent talent, BiFunction<Scene, Character, Actor> user) {
        Change.assertEachHappens(Change.all(talent.power()), attempt -> {
            Scene scene = withSecondSight(Stage.set(attempt, attempt % 2 == 0 ? "human" : "ghoul", Scene.PLAIN_RULES));
            Actor monster = user.apply(scene, Stage.mark(attempt));
            Actor friend =
                    Actor.of(ALL.monsters().get("zombie"), scene.hero().pos.plus(3, -3));
            scene.play().level().add(Stage.freeze(friend));
            Stage.prepare(scene, talent.power());
            // A wounded monster would spend its turn on a stage.
            monster.stage = scene.play().kind(monster).stages().size();
            monster.profile = null;
            String template =
                    talent instanceof Ability ability ? ability.message() : "{subject} <cast> " + talent.name() + ".";
            Noun noun = ActorNames.noun(scene.play(), monster);
            List<String> announcements = Stream.of(Noun.YOU, noun)
                    .map(object -> Sentence.of(template, noun, object))
                    .toList();
            if (scene.play().kind(monster).isAnnounced(talent)) {
                scene.submit(Stage.WAIT);
                if (monster.windUp == null) {
                    return Optional.empty();
                }
            }
            return Optional.of(turn(scene, monster))
                    .filter(change -> announcements.stream().anyMatch(change::told));
        });
    }

    private static Scene withSecondSight(Scene scene) {
        scene.submit(new Command.Equip(scene.give("ring-of-second-sight")));
        return scene;
    }

    private static Change turn(Scene scene, Actor monster) {
        return Change.by(scene, monster, scene.hero(), () -> scene.submit(Stage.WAIT));
    }

    private static Actor place(Scene scene, char mark, String kind) {
        if (ALL.monsters().get(kind).stats().has(Stat.AQUATIC)) {
            scene.play().level().ground.set(scene.at(mark), Terrain.SHALLOW_WATER);
        }
        return scene.monster(mark, kind);
    }

    private static Corpse knowing(String spell) {
        return Corpse.named("Mira").xl(12).spell(spell, 0, 1);
    }

    private static List<Effect> riders(MonsterKind kind) {
        return kind.attacks().stream()
                .flatMap(attack -> attack.effects().stream())
                .toList();
    }

    private static Stream<String> monsters(Predicate<MonsterKind> wanted) {
        return ALL.monsters().all().stream().filter(wanted).map(MonsterKind::id);
    }
}
