package charnel.content;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.content.dead.HauntKind;
import charnel.content.dead.HauntKind.Roaming;
import charnel.content.power.Effect;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What each temperament does as a haunt, so that no act can drop out of the data unnoticed. */
class HauntTableTest {
    /** An act's id and what it does, with {@code !} if it disables and {@code +} if it can kill. */
    private static String summary(HauntKind.Act act) {
        return act.id()
                + (act.disabling() ? "!" : "")
                + (act.lethal() ? "+" : "")
                + act.effects().stream().map(HauntTableTest::word).collect(Collectors.joining(" ", "(", ")"));
    }

    private static String word(Effect effect) {
        return effect instanceof Effect.Afflict afflict
                ? afflict.status()
                : effect.getClass().getSimpleName();
    }

    static Stream<Arguments> table() {
        return Stream.of(
                row("murderous", Roaming.HUNTS, "throttle+(Damage winded raw)", "stop-heart+(Damage raw)"),
                row(
                        "sadistic",
                        Roaming.HUNTS,
                        "batter(Damage raw)",
                        "paralyse!(paralysed)",
                        "scare!(afraid)",
                        "fright+(Fright unnerved)"),
                row(
                        "violent",
                        Roaming.HUNTS,
                        "batter(Damage Push)",
                        "maim-arm(Damage maimed-arm)",
                        "maim-leg(Damage maimed-leg)"),
                row(
                        "moaning",
                        Roaming.FOLLOWS,
                        "wind(winded)",
                        "fever(feverish)",
                        "nauseate(nauseous)",
                        "pain(in-pain Damage)",
                        "dizzy(dizzy)",
                        "stun!(paralysed)"),
                row("howling", Roaming.CIRCLES, "howl(Noise sleepless)", "scream(Noise sleepless)"),
                row("angry", Roaming.HUNTS, "batter(Damage)", "possess!(frenzied)"),
                row("energetic", Roaming.CIRCLES, "hurl(Hurl)", "topple(Topple)"),
                row("secretive", Roaming.FOLLOWS, "misplace(Misplace)"),
                row("troublesome", Roaming.CIRCLES, "misplace(Misplace)", "topple(Topple)", "slam(SlamDoors)"),
                row("restless", Roaming.FOLLOWS, "follow(unnerved)", "ask(unnerved)"),
                row("forlorn", Roaming.LINGERS, "weep(mournful)", "search()", "wait()"));
    }

    private static Arguments row(String temperament, Roaming roaming, String... acts) {
        return Arguments.of(temperament, roaming, List.of(acts));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("table")
    void aTemperamentHasItsOwnActsAndNoOthers(String temperament, Roaming roaming, List<String> acts) {
        HauntKind haunt = TestContent.CATALOGUE.haunts().get(temperament);
        assertThat(haunt.roaming()).isEqualTo(roaming);
        assertThat(haunt.acts())
                .allMatch(act -> act.frequency() > 0)
                .map(HauntTableTest::summary)
                .containsExactlyInAnyOrderElementsOf(acts);
    }
}
