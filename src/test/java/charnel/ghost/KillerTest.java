package charnel.ghost;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Deathplace;
import charnel.content.Catalogue;
import charnel.content.basic.Stat;
import charnel.content.creature.MonsterKind;
import charnel.content.dead.Bequest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KillerTest {
    private static final Catalogue ALL = TestContent.CATALOGUE;
    private static final MonsterKind OGRE = ALL.monsters().get("ogre");

    private static Killer of(Corpse corpse) {
        return Killer.of(corpse.bones(), ALL);
    }

    private static Corpse killedBy(String killer) {
        return Corpse.named("Edda").killer(killer);
    }

    @Test
    void theRecordOfTheKillerOutranksItsName() {
        assertThat(of(killedBy("poison").slayer("ogre", null, 7))).isEqualTo(new Killer(OGRE, false, 7));
        assertThat(of(killedBy("an ogre").slayer(null, "osk", 60))).isEqualTo(new Killer(null, true, 60));
    }

    @Test
    void olderBonesAreReadByTheKillersName() {
        assertThat(of(killedBy("An Ogre"))).isEqualTo(new Killer(OGRE, false, 100));
        assertThat(of(killedBy("Big Dilys")).kind().id()).isEqualTo("dilys");
        assertThat(of(killedBy("Osk's ghost"))).isEqualTo(new Killer(null, true, 100));
        assertThat(of(killedBy("Osk's haunt")).ghost()).isTrue();
        assertThat(of(killedBy("a wizard's whim"))).isEqualTo(new Killer(null, false, 100));
    }

    @Test
    void olderBonesShowOnTheirFloorHowNearItWas() {
        List<Deathplace.Creature> monsters = List.of(
                new Deathplace.Creature("ogre", 1, 1, OGRE.hp(), false),
                new Deathplace.Creature("ogre", 2, 1, 3, true));
        Deathplace floor =
                new Deathplace(List.of(), new Deathplace.Spot(3, 1), List.of(), monsters, List.of(), List.of(), null);
        assertThat(of(killedBy("an ogre").on(floor)).hpPercent()).isEqualTo(300 / OGRE.hp());
    }

    @Test
    void onlyWhatCanWalkUpAndStrikeCanBePlaced() {
        List<MonsterKind> placed = ALL.monsters().all().stream()
                .filter(kind -> new Killer(kind, false, 100).canBePlaced())
                .toList();
        assertThat(placed)
                .extracting(MonsterKind::id)
                .contains("ogre", "dilys")
                .doesNotContain("bloat", "gehenna-lord");
        assertThat(placed)
                .noneMatch(kind ->
                        kind.stats().has(Stat.STATIONARY) || kind.stats().has(Stat.AQUATIC));
        assertThat(of(killedBy("a dart trap")).canBePlaced()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"fire-dragon,FIRE", "frost-dragon,COLD", "ogre,BRUTE"})
    void whatMadeItDeadlyNamesTheLesson(String monster, Bequest.Danger danger) {
        assertThat(new Killer(ALL.monsters().get(monster), false, 100).danger(ALL))
                .isEqualTo(danger);
    }

    @Test
    void everyDangerIsTaughtBySomeKiller() {
        assertThat(new Killer(OGRE, true, 100).danger(ALL)).isEqualTo(Bequest.Danger.GHOST);
        assertThat(new Killer(null, false, 100).danger(ALL)).isEqualTo(Bequest.Danger.BRUTE);
        assertThat(ALL.monsters().all().stream()
                        .map(kind -> new Killer(kind, false, 100).danger(ALL))
                        .distinct())
                .hasSize(Bequest.Danger.values().length - 1)
                .doesNotContain(Bequest.Danger.GHOST);
    }

    @ParameterizedTest
    @CsvSource({"adder,POISON", "mastiff,GRIP", "wight,NEGATIVE"})
    void whatItsBlowCarriesNamesTheLesson(String monster, Bequest.Danger danger) {
        assertThat(new Killer(ALL.monsters().get(monster), false, 100).danger(ALL))
                .isEqualTo(danger);
    }
}
