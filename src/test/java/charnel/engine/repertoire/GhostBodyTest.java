package charnel.engine.repertoire;

import static charnel.engine.repertoire.Stage.ALL;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Departed;
import charnel.content.creature.Species;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.protocol.Command;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a ghost's body ignores and suffers, each shown beside a living body that fares otherwise. */
class GhostBodyTest {
    private static final int TRIES = 40;
    private static final Command STRIKE = new Command.Move(Direction.EAST);

    private static Corpse mira() {
        return Corpse.named("Mira").body(2000, 0, 0);
    }

    private static Actor still(Scene scene, Corpse corpse) {
        return Stage.freeze(scene.ghost('a', Departed.fresh(corpse.bones())));
    }

    private static Scene caster(String spell) {
        Scene scene = Stage.set(1, "human").wizard("learn " + spell);
        ALL.spells().get(spell).schools().forEach(school -> scene.wizard("skill " + school.id() + " 27"));
        return scene;
    }

    /** What a foe suffers from a command that is repeated, with the foe made whole each time. */
    private record Suffering(int damage, int wounds, Set<String> statuses) {
        static Suffering of(Scene scene, Actor foe, Command command) {
            int damage = 0;
            int wounds = 0;
            Set<String> statuses = new HashSet<>();
            for (int i = 0; i < TRIES && foe.isAlive(); i++) {
                int whole = scene.play().maxHp(foe);
                foe.hp = whole;
                // Natural healing would hide a small wound.
                scene.afflict(foe, "sleepless", 5);
                scene.endure(1, command);
                damage += whole - foe.hp;
                wounds += foe.hp < whole ? 1 : 0;
                statuses.addAll(foe.statuses().keySet());
            }
            statuses.remove("sleepless");
            return new Suffering(damage, wounds, statuses);
        }

        static Suffering fromSpell(String spell, Function<Scene, Actor> foe) {
            Scene scene = caster(spell);
            return of(scene, foe.apply(scene), new Command.Invoke(spell, scene.at('a')));
        }
    }

    private static Actor living(Scene scene) {
        return Stage.freeze(scene.monster('a', "ugrak"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"nettle", "wither", "leech", "bolt-of-decay", "agony"})
    void poisonDrainingAndTormentDoNothingToIt(String spell) {
        assertThat(Suffering.fromSpell(spell, scene -> still(scene, mira()))).isEqualTo(new Suffering(0, 0, Set.of()));
        assertThat(Suffering.fromSpell(spell, GhostBodyTest::living).damage()).isPositive();
    }

    @Test
    void stickyFlameFindsNothingToStickTo() {
        assertThat(Suffering.fromSpell("sticky-flame", scene -> still(scene, mira()))
                        .statuses())
                .isEmpty();
        assertThat(Suffering.fromSpell("sticky-flame", GhostBodyTest::living).statuses())
                .contains("burning");
    }

    @Test
    void aNagaFailsToConstrictIt() {
        Scene withGhost = Stage.set(1, "naga");
        Scene withOrc = Stage.set(1, "naga");

        assertThat(Suffering.of(withGhost, still(withGhost, mira()), STRIKE).statuses())
                .isEmpty();
        assertThat(withGhost.log()).anyMatch(line -> line.startsWith("You coil round"));
        assertThat(Suffering.of(withOrc, living(withOrc), STRIKE).statuses()).contains("constricted");
    }

    @Test
    void aHolyWeaponTearsThroughItAndIsPlainToTheLiving() {
        Scene withGhost = Stage.set(1, "human");
        Scene withOrc = Stage.set(1, "human");
        Stream.of(withGhost, withOrc).forEach(scene -> scene.submit(new Command.Equip(scene.give("mace holy"))));

        Suffering.of(withGhost, still(withGhost, mira()), STRIKE);
        assertThat(Suffering.of(withOrc, living(withOrc), STRIKE).damage()).isPositive();

        assertThat(withGhost.log()).anyMatch(line -> line.endsWith(" holy wrath)."));
        assertThat(withOrc.log()).noneMatch(line -> line.endsWith(" holy wrath)."));
    }

    @Test
    void dispelUndeadIgnoresItsArmourAndEvasion() {
        Suffering bare = Suffering.fromSpell("dispel-undead", scene -> still(scene, mira()));

        assertThat(bare.wounds()).isEqualTo(TRIES);
        assertThat(Suffering.fromSpell("dispel-undead", scene -> still(scene, mira().body(2000, 90, 90))))
                .isEqualTo(bare);
        assertThat(Suffering.fromSpell("dispel-undead", GhostBodyTest::living).damage())
                .isZero();
    }

    @Test
    void itsArmourAndEvasionAreTheHeros() {
        Suffering bare = Suffering.fromSpell("flint", scene -> still(scene, mira()));

        assertThat(Suffering.fromSpell("flint", scene -> still(scene, mira().body(2000, 40, 0)))
                        .damage())
                .isLessThan(bare.damage() / 2);
        assertThat(Suffering.fromSpell("flint", scene -> still(scene, mira().body(2000, 0, 40)))
                        .wounds())
                .isLessThan(bare.wounds() / 2);
    }

    @ParameterizedTest
    @CsvSource({"ember, 1, 0, 0", "frostbite, 0, 1, 0", "spark, 0, 0, 1"})
    void itKeepsTheHerosResistanceOrWeakness(String spell, int fire, int cold, int electricity) {
        int plain = Suffering.fromSpell(spell, scene -> still(scene, mira())).damage();

        assertThat(Suffering.fromSpell(spell, scene -> still(scene, mira().resists(fire, cold, electricity)))
                        .damage())
                .isBetween(plain / 3, plain * 7 / 10);
        assertThat(Suffering.fromSpell(spell, scene -> still(scene, mira().resists(-fire, -cold, -electricity)))
                        .damage())
                .isGreaterThan(plain * 11 / 10);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void onlyOneThatSawTheInvisibleSeesAnInvisibleHero(boolean saw) {
        Scene scene = Stage.set(1, "human");
        Corpse corpse = mira().spell("magic-dart", 0, 1);
        scene.afflict(scene.hero(), "invisible", 1000);
        scene.ghost('c', Departed.fresh((saw ? corpse.seeingInvisible() : corpse).bones()));

        scene.endure(TRIES, Stage.WAIT);

        assertThat(scene.log().contains("Mira's ghost casts Magic Dart.")).isEqualTo(saw);
    }

    @ParameterizedTest
    @ValueSource(strings = {"spriggan", "human", "naga"})
    void itWalksOneTileATurnWhateverItWas(String species) {
        Scene scene = Scene.plain("""
                ##########
                #@......W#
                ##########""");
        Actor ghost = scene.ghost(mira().species(species).bones());

        scene.waitTurns(5);

        assertThat(ghost.pos.distanceTo(scene.at('W'))).isEqualTo(5);
    }

    @Test
    void aDeepDwarfsGhostHealsAsTheDwarfNeverDid() {
        Scene scene = Stage.set(1, "deep-dwarf");
        Actor ghost = still(scene, Corpse.named("Mira").species("deep-dwarf"));
        ghost.hp = 1;
        scene.hero().hp = 1;

        scene.waitTurns(200);

        assertThat(ghost.hp).isEqualTo(scene.play().maxHp(ghost));
        assertThat(scene.hero().hp).isOne();
    }

    @Test
    void theThreeUndeadSpeciesAloneLeaveNoGhost() {
        assertThat(ALL.species().all().stream()
                        .map(Species::id)
                        .filter(species -> Stage.set(1, species)
                                        .wizard("die")
                                        .view()
                                        .ending()
                                        .orElseThrow()
                                        .bones()
                                == null))
                .containsExactlyInAnyOrder("ghoul", "vampire", "mummy");
    }

    @Test
    void onlyATrollsGhostHasClaws() {
        int fists = mira().ghost().damage();

        assertThat(ALL.species().all().stream()
                        .map(Species::id)
                        .filter(species -> mira().species(species).ghost().damage() > fists))
                .containsExactly("troll");
    }

    @ParameterizedTest
    @CsvSource({
        "controlled-blink, blink",
        "dragons-call, summon-dragon",
        "swiftness, sprint",
        "apportation,",
        "conjure-flame,"
    })
    void someSpellsChangeOrAreLostInDeath(String known, String kept) {
        assertThat(mira().spell(known, 0, 1).ghost().spells())
                .isEqualTo(Stream.ofNullable(kept).toList());
    }
}
