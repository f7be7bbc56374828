package charnel.engine.lives;

import static charnel.engine.lives.Fight.APART;
import static charnel.engine.lives.Fight.CLOSE;
import static charnel.engine.lives.Fight.WAIT;
import static charnel.engine.lives.Fight.edda;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.engine.rules.HitPoints;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.protocol.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A move that is announced a turn ahead, and the answers to it. */
class HeavyMoveTest {
    private static final String LANDS = "brings its weapon down";

    /** A fight at the moment when the ghost has announced the move, which is the only one that it has. */
    private static Fight announced(String map, Corpse corpse, String move) {
        Fight fight = Fight.of(map, corpse).withoutMoves();
        fight.ghost().cooldowns.remove(move);
        fight.until(() -> fight.ghost().windUp != null);
        fight.scene().hero().hp = fight.scene().play().maxHp(fight.scene().hero());
        return fight;
    }

    private static Fight overhead() {
        return announced(CLOSE, edda().wielding("maul"), "overhead-blow");
    }

    private static boolean isHurt(Fight fight) {
        return fight.scene().play().isBelow(100, fight.scene().hero());
    }

    @Test
    void itLandsOnAHeroWhoStays() {
        Fight fight = overhead();
        assertThat(fight.seen().isAboutToHit(fight.scene().hero().pos)).isTrue();
        assertThat(fight.times("raises its weapon high")).isOne();
        fight.scene().submit(new Command.ReadMorgue("edda"));
        assertThat(fight.times(LANDS)).isZero();

        fight.scene().waitTurns(1);

        assertThat(fight.times(LANDS)).isOne();
        assertThat(isHurt(fight)).isTrue();
        assertThat(fight.seen().windUp()).isNull();
    }

    @Test
    void aStepAsideLeavesItOnlyAir() {
        Fight fight = overhead();
        fight.scene().move(Direction.NORTH);
        assertThat(fight.times("nothing but air")).isOne();
        assertThat(isHurt(fight)).isFalse();
    }

    @Test
    void breakingSightLosesItTheMoment() {
        Fight fight = announced(APART, edda().wielding("longbow"), "volley");
        fight.scene().afflict(fight.scene().hero(), "invisible", 20);
        fight.scene().waitTurns(1);
        assertThat(fight.times("lets the moment go")).isOne();
        assertThat(fight.times("looses a volley")).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0,0", "1,1"})
    void theDamageThatTheViewNamesInterruptsItAndNoLess(int shortBy, int landed) {
        Fight fight = overhead();
        PlayContext play = fight.scene().play();
        HitPoints.hurt(
                play,
                fight.ghost(),
                fight.seen().windUp().toInterrupt() - shortBy,
                Source.of(play, play.hero.body, Source.Means.BLOW));
        fight.scene().waitTurns(1);
        assertThat(fight.times(LANDS)).isEqualTo(landed);
        assertThat(fight.times("knocked out of its stride")).isEqualTo(1 - landed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"confused", "paralysed"})
    void soDoesTakingItsWits(String status) {
        Fight fight = overhead();
        fight.scene().afflict(fight.ghost(), status, 2);
        fight.scene().waitTurns(3);
        assertThat(fight.times(LANDS)).isZero();
    }

    @Test
    void aHeavySpellIsAnnouncedToo() {
        Fight fight = announced(APART, edda().spell("flint", 0, 1).strength(0).xl(16), "flint");
        assertThat(fight.times("casts")).isZero();
        fight.scene().waitTurns(1);
        assertThat(fight.times("casts")).isOne();
    }

    @Test
    void aSlowHeroGetsAnActionBetweenEveryWarningAndItsBlow() {
        Fight fight = Fight.of(CLOSE, edda().wielding("mace"));
        fight.scene().afflict(fight.scene().hero(), "slowed", 1000);
        fight.scene().afflict(fight.ghost(), "hasted", 1000);
        for (int action = 0; action < 60; action++) {
            boolean warned = fight.seen().windUp() != null;
            long landed = fight.times(LANDS);
            fight.scene().endure(1, WAIT);
            assertThat(fight.times(LANDS) - landed).isEqualTo(warned ? 1 : 0);
        }
        assertThat(fight.times(LANDS)).isGreaterThan(3);
    }
}
