package charnel.engine.haunting;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Departed;
import charnel.bones.Nature;
import charnel.content.basic.Stats;
import charnel.engine.Scene;
import charnel.engine.rules.HitPoints;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.engine.world.Pack;
import charnel.ghost.Corpse;
import charnel.ghost.Trait;
import charnel.grid.Direction;
import charnel.protocol.Command;
import charnel.protocol.MonsterView.Activity;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A nature is earned by play. Each trait is measured over two lives that differ in one thing. */
class NatureMeasureTest {
    private static final Command WAIT = new Command.Wait();
    private static final String ROOM = """
        #########
        #<@a...b#
        #########""";

    private static Nature after(String map, Consumer<Scene> life) {
        Scene scene = Scene.of(map).wizard("xl 20");
        life.accept(scene);
        return scene.wizard("die").view().ending().orElseThrow().bones().nature();
    }

    private static Nature after(Consumer<Scene> life) {
        return after(ROOM, life);
    }

    private static void assertHigher(Trait trait, Consumer<Scene> life, Consumer<Scene> otherLife) {
        assertThat(after(life).trait(trait.key()))
                .as(trait.key())
                .isGreaterThanOrEqualTo(after(otherLife).trait(trait.key()) + 10);
    }

    private static Actor still(Scene scene, char mark, String kind) {
        Actor monster = scene.monster(mark, kind);
        monster.readyAt = Long.MAX_VALUE / 2;
        return monster;
    }

    private static void setHealth(Scene scene, int percent) {
        scene.hero().hp = scene.play().maxHp(scene.hero()) * percent / 100;
    }

    private static Consumer<Scene> killing(Activity activity) {
        return scene -> {
            for (int i = 0; i < 5; i++) {
                Actor rat = scene.monster('a', "rat");
                rat.activity = activity;
                scene.slay(rat);
            }
        };
    }

    private static Consumer<Scene> diggingFor(int turns) {
        return scene -> {
            scene.slay(scene.ghost('a', Departed.fresh(Corpse.named("Edda").bones())));
            scene.move(Direction.EAST);
            scene.endure(turns, new Command.Dig());
        };
    }

    private static Consumer<Scene> fightingAt(int percent) {
        return scene -> {
            Actor ogre = still(scene, 'a', "ogre");
            for (int i = 0; i < 25; i++) {
                ogre.hp = scene.play().maxHp(ogre);
                setHealth(scene, percent);
                scene.move(Direction.EAST);
            }
        };
    }

    private static Consumer<Scene> waitingAt(int percent) {
        return scene -> {
            for (int i = 0; i < 25; i++) {
                setHealth(scene, percent);
                scene.submit(WAIT);
            }
        };
    }

    private static Consumer<Scene> waitingWhile(String status) {
        return scene -> {
            scene.afflict(scene.hero(), status, 20);
            scene.endure(10, WAIT);
        };
    }

    private static Consumer<Scene> woundedTo(int percent) {
        return scene -> {
            Actor hero = scene.hero();
            HitPoints.hurt(scene.play(), hero, hero.hp * (100 - percent) / 100, Source.impersonal(hero.pos, "a fall"));
        };
    }

    private static Consumer<Scene> watching(Activity activity) {
        return scene -> {
            Actor ogre = still(scene, 'b', "ogre");
            for (int i = 0; i < 20; i++) {
                ogre.activity = activity;
                scene.submit(WAIT);
            }
        };
    }

    private static Consumer<Scene> drinking(boolean known) {
        return scene -> {
            char potion = scene.give("potion-of-haste");
            if (!known) {
                scene.play().hero.discoveries.remove("potion-of-haste");
            }
            scene.insist(new Command.Use(potion, null));
        };
    }

    private static Consumer<Scene> beside(String kind, boolean ally) {
        return scene -> {
            still(scene, 'a', kind).ally = ally;
            scene.waitTurns(20);
        };
    }

    private static Consumer<Scene> withArtefact(String item, boolean equipped) {
        return scene -> {
            char letter = scene.give(item);
            Pack pack = scene.play().hero.pack;
            pack.replace(letter, pack.get(letter).asArtefact("of Dusk", Stats.NONE));
            if (equipped) {
                scene.insist(new Command.Equip(letter));
            }
        };
    }

    @Test
    void killingTheHelplessLowersAltruism() {
        assertHigher(Trait.ALTRUISM, killing(Activity.HUNTING), killing(Activity.ASLEEP));
    }

    @Test
    void killingWhatSleepsCannotMakeAHeroCruel() {
        Nature nature = after(scene ->
                IntStream.range(0, 20).forEach(i -> killing(Activity.ASLEEP).accept(scene)));
        assertThat(nature.trait(Trait.ALTRUISM.key())).isEqualTo(25);
    }

    @Test
    void whatWasNeverDoneIsNoEvidence() {
        assertThat(after(scene -> scene.waitTurns(5)).evidence())
                .doesNotContainKeys("altruism", "anger", "activity", "immoderation", "gregariousness", "dutifulness");
    }

    @Test
    void aFinishedBurialRaisesAltruism() {
        assertHigher(Trait.ALTRUISM, diggingFor(10), diggingFor(9));
    }

    @Test
    void fightingOnNearDeathRaisesAnger() {
        assertHigher(Trait.ANGER, fightingAt(10), fightingAt(100));
        assertHigher(Trait.ANGER, fightingAt(10), waitingAt(10));
    }

    @Test
    void turnsSpentSickOrFailingRaiseDepression() {
        assertHigher(Trait.DEPRESSION, waitingWhile("sick"), waitingWhile("mighty"));
        assertHigher(Trait.DEPRESSION, waitingAt(10), waitingAt(100));
    }

    @Test
    void aCloseCallRaisesVulnerability() {
        assertHigher(Trait.VULNERABILITY, woundedTo(10), woundedTo(60));
    }

    @Test
    void seldomStandingStillRaisesActivity() {
        Consumer<Scene> pacing =
                scene -> IntStream.range(0, 100).forEach(i -> scene.move(i % 2 == 0 ? Direction.EAST : Direction.WEST));
        assertHigher(Trait.ACTIVITY, pacing, scene -> scene.waitTurns(100));
    }

    @Test
    void onlyLeavingFloorsUnexploredMakesActivityHigh() {
        Consumer<Scene> pacing =
                scene -> IntStream.range(0, 400).forEach(i -> scene.move(i % 2 == 0 ? Direction.EAST : Direction.WEST));
        Consumer<Scene> diving = pacing.andThen(scene -> scene.wizard("goto D:6", "goto D:7", "goto D:8"));
        assertThat(after(pacing).trait(Trait.ACTIVITY.key())).isEqualTo(65);
        assertThat(after(diving).trait(Trait.ACTIVITY.key())).isEqualTo(85);
    }

    @Test
    void watchingFoesUnnoticedRaisesSelfConsciousness() {
        assertHigher(Trait.SELF_CONSCIOUSNESS, watching(Activity.ASLEEP), watching(Activity.HUNTING));
    }

    @Test
    void drinkingAnUnknownPotionRaisesImmoderation() {
        assertHigher(Trait.IMMODERATION, drinking(false), drinking(true));
    }

    @Test
    void timeWithAlliesRaisesGregariousness() {
        assertHigher(Trait.GREGARIOUSNESS, beside("rat", true), beside("rat", false));
    }

    @Test
    void pietyRaisesDutifulness() {
        assertHigher(Trait.DUTIFULNESS, scene -> scene.wizard("god ansa 120"), scene -> scene.wizard("god ansa 20"));
    }

    @Test
    void aJobIsDoneForEachFloorThatWasExplored() {
        String corridor = "#".repeat(32) + "\n#<@" + ".".repeat(28) + "#\n" + "#".repeat(32);
        Consumer<Scene> walking = scene -> scene.endure(28, new Command.Move(Direction.EAST));
        Consumer<Scene> descending = walking.andThen(scene -> scene.wizard("goto D:6"));
        assertThat(after(corridor, scene -> scene.waitTurns(28)).jobsDone()).isZero();
        assertThat(after(corridor, walking).jobsDone()).isOne();
        assertThat(after(corridor, descending).jobsDone()).isOne();
        assertThat(after(corridor, descending.andThen(scene -> scene.wizard("reveal")))
                        .jobsDone())
                .isEqualTo(2);
    }

    @Test
    void aVaultLeftSealedLeavesNoJobUndone() {
        String map = "##########\n#<@=..W..#\n##########";
        assertThat(after(map, scene -> scene.waitTurns(1)).jobsDone()).isOne();
    }

    @Test
    void oneWhoDiesWithUndeadAlliesIsMacabre() {
        assertThat(after(beside("wight", true)).mood()).isEqualTo("macabre");
        assertThat(after(beside("wight", false)).mood()).isNull();
        assertThat(after(beside("rat", true)).mood()).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "orc,a,100,1,",
        "orc,b,100,1,secretive",
        "pellam,a,100,1,possessed",
        "skeleton,a,100,1,macabre",
        "orc,a,10,1,fey",
        "orc,a,100,50,mad"
    })
    void theMannerOfADeathGivesAMood(String kind, char mark, int killerPercent, int blowPercent, String mood) {
        Scene scene = Scene.of(ROOM).wizard("xl 20");
        Actor killer = still(scene, mark, kind);
        killer.hp = scene.play().maxHp(killer) * killerPercent / 100;
        setHealth(scene, blowPercent + 1);
        assertThat(moodIfSlainBy(scene, killer)).isEqualTo(mood);
    }

    @Test
    void oneWhoDiesInACrowdIsBerserk() {
        Scene scene = Scene.of("#####\n#abc#\n#<@d#\n#####").wizard("xl 20");
        still(scene, 'd', "rat");
        still(scene, 'a', "rat");
        still(scene, 'b', "rat");
        setHealth(scene, 5);
        assertThat(moodIfSlainBy(scene, still(scene, 'c', "rat"))).isEqualTo("berserk");
    }

    @Test
    void aWinnerIsNotSaidToHaveFallen() {
        Scene scene = Scene.of(ROOM);
        scene.afflict(scene.hero(), "berserk", 50);
        assertThat(new NatureMeasure(scene.play(), null).nature().evidence())
                .containsEntry("berserk", "won in a blind rage");
        assertThat(scene.wizard("die")
                        .view()
                        .ending()
                        .orElseThrow()
                        .bones()
                        .nature()
                        .evidence())
                .containsEntry("berserk", "fell in a blind rage");
    }

    @Test
    void oneWhoDiesSickIsMelancholy() {
        assertThat(after(waitingWhile("sick")).mood()).isEqualTo("melancholy");
        assertThat(after(waitingWhile("mighty")).mood()).isNull();
    }

    private static String moodIfSlainBy(Scene scene, Actor killer) {
        Source blow = Source.of(scene.play(), killer, Source.Means.BLOW);
        HitPoints.hurt(scene.play(), scene.hero(), scene.hero().hp, blow);
        return new NatureMeasure(scene.play(), blow).nature().mood();
    }

    @Test
    void oneWhoDiesWieldingAnArtefactIsFey() {
        assertThat(after(withArtefact("dagger", true)).mood()).isEqualTo("fey");
        assertThat(after(withArtefact("dagger", false)).mood()).isNull();
        assertThat(after(withArtefact("cloak", true)).mood()).isNull();
    }
}
