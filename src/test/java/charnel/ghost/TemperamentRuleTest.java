package charnel.ghost;

import static charnel.ghost.Rolls.percentOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import charnel.TestContent;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemperamentRuleTest {
    private static final GhostFactory FACTORY = new GhostFactory(TestContent.CATALOGUE);

    @ParameterizedTest
    @CsvSource({
        "fell,MURDEROUS",
        "macabre,SADISTIC",
        "berserk,VIOLENT",
        "melancholy,MOANING",
        "mad,HOWLING",
        "possessed,ANGRY",
        "fey,ENERGETIC",
        "secretive,SECRETIVE"
    })
    void aMoodGivesItsTemperament(String mood, Temperament temperament) {
        Ghost ghost = Corpse.named("Edda").mood(mood).ghost();
        assertThat(ghost.temperament()).isEqualTo(temperament);
        assertThat(ghost.working().temperament()).isEqualTo("Edda died in a " + mood + " mood.");
        assertThat(Corpse.named("Edda").mood(mood).won().ghost().working().temperament())
                .isEqualTo("Edda took the Keeper's post in a " + mood + " mood.");
    }

    @ParameterizedTest
    @CsvSource({
        "anger,VIOLENT",
        "depression,MOANING",
        "vulnerability,HOWLING",
        "activity,ENERGETIC",
        "selfConsciousness,SECRETIVE",
        "immoderation,TROUBLESOME"
    })
    void aHighTraitGivesItsTemperament(String trait, Temperament temperament) {
        Ghost ghost = Corpse.named("Edda").trait(trait, 100).ghost();
        assertThat(ghost.temperament()).isEqualTo(temperament);
        assertThat(ghost.working().temperament()).matches("Edda was high in [a-z-]+ \\(100 of 100\\)\\.");
    }

    @ParameterizedTest
    @CsvSource({"75,0,0", "76,20,2", "90,20,2", "91,50,2.5", "99,50,2.5", "100,100,0"})
    void theHighCheckHasFourBands(int anger, double percent, double margin) {
        assertThat(percentOf(
                        Corpse.named("Edda").trait("anger", anger),
                        ghost -> ghost.temperament() == Temperament.VIOLENT))
                .isCloseTo(percent, within(margin));
    }

    @ParameterizedTest
    @CsvSource({"25,0,0,0", "24,20,16,2", "10,20,16,2", "9,50,25,2.5", "1,50,25,2.5", "0,100,0,0"})
    void lowAltruismIsCheckedTwiceEachWithItsOwnRoll(int altruism, double murderous, double sadistic, double margin) {
        Corpse corpse = Corpse.named("Edda").trait("altruism", altruism);
        assertThat(percentOf(corpse, ghost -> ghost.temperament() == Temperament.MURDEROUS))
                .isCloseTo(murderous, within(margin));
        assertThat(percentOf(corpse, ghost -> ghost.temperament() == Temperament.SADISTIC))
                .isCloseTo(sadistic, within(margin));
    }

    @Test
    void theFirstRowThatMatchesWins() {
        assertThat(Corpse.named("Edda").mood("fey").trait("anger", 100).ghost().temperament())
                .isEqualTo(Temperament.VIOLENT);
        assertThat(Corpse.named("Edda")
                        .mood("mad")
                        .trait("activity", 100)
                        .ghost()
                        .temperament())
                .isEqualTo(Temperament.HOWLING);
        assertThat(Corpse.named("Edda")
                        .mood("mad")
                        .trait("altruism", 0)
                        .ghost()
                        .working()
                        .temperament())
                .isEqualTo("Edda was low in altruism (0 of 100).");
    }

    @ParameterizedTest
    @CsvSource({"50,50,1,RESTLESS", "49,50,0,RESTLESS", "49,50,1,FORLORN"})
    void theRestAreRestlessOrForlorn(int company, int duty, int jobs, Temperament temperament) {
        assertThat(Corpse.named("Edda")
                        .trait("gregariousness", company)
                        .trait("dutifulness", duty)
                        .jobsDone(jobs)
                        .ghost()
                        .temperament())
                .isEqualTo(temperament);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "anger | 50 | Edda died before any duty had taken hold, and cannot settle.",
                "gregariousness | 70 | Edda loved company, and cannot bear to be alone.",
                "dutifulness | 70 | Edda put duty before company, and died alone with the work undone."
            })
    void aReasonQuotesNoTraitThatWasLeftAtItsDefault(String trait, int value, String reason) {
        assertThat(Corpse.named("Edda").trait(trait, value).ghost().working().temperament())
                .isEqualTo(reason);
    }

    @Test
    void whoeverIsRaisedFromTheGraveIsMurderousEverAfter() {
        Departed robbed = new Departed(
                Corpse.named("Edda").mood("fey").bones(),
                List.of(HistoryEntry.of(HistoryEntry.Kind.RAISED, "")),
                false);
        assertThat(FACTORY.build(robbed).temperament()).isEqualTo(Temperament.MURDEROUS);
    }
}
