package charnel.ghost;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Life;
import charnel.content.dead.Style;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StyleRuleTest {
    private static StyleRule of(Corpse corpse) {
        return StyleRule.of(corpse.bones());
    }

    private static Corpse edda() {
        return Corpse.named("Edda");
    }

    @ParameterizedTest
    @CsvSource({
        "STABS,4,BRAWLER,struck 40 blows", "STABS,6,AMBUSHER,stabbed 6 helpless foes",
        "ATTACK_SPELLS,19,BRAWLER,struck 40 blows", "ATTACK_SPELLS,21,ARTILLERY,cast 21 attack spells",
        "SUMMONS,9,BRAWLER,struck 40 blows", "SUMMONS,11,SUMMONER,called for help 11 times"
    })
    void aHabitIsWeighedAgainstBlows(Life.Habit habit, int count, Style style, String reason) {
        assertThat(of(edda().habit(Life.Habit.BLOWS, 40).habit(habit, count))).isEqualTo(new StyleRule(style, reason));
    }

    @Test
    void aSkirmisherNeedsALauncherAndABrawlerHasNone() {
        Corpse corpse = edda().habit(Life.Habit.SHOTS, 90).habit(Life.Habit.BLOWS, 1);
        assertThat(of(corpse).style()).isEqualTo(Style.BRAWLER);
        assertThat(of(corpse.wielding("sling"))).isEqualTo(new StyleRule(Style.SKIRMISHER, "loosed 90 shots"));
        assertThat(of(edda().habit(Life.Habit.BLOWS, 90).wielding("sling")))
                .isEqualTo(new StyleRule(Style.SKIRMISHER, "died with a launcher in hand"));
    }

    @Test
    void aShortLifeGoesBySkills() {
        Corpse corpse = edda().skill("unarmed-combat", 3);
        assertThat(of(corpse.habit(Life.Habit.STABS, 9))).isEqualTo(new StyleRule(Style.BRAWLER, "Unarmed Combat 3"));
        assertThat(of(corpse.habit(Life.Habit.STABS, 10)).style()).isEqualTo(Style.AMBUSHER);
    }

    @ParameterizedTest
    @CsvSource({
        "dagger,stealth,3,AMBUSHER",
        "dagger,stealth,2,BRAWLER",
        "dagger,hexes,1,AMBUSHER",
        "mace,stealth,20,BRAWLER",
        "mace,summonings,7,SUMMONER",
        "mace,summonings,5,BRAWLER",
        "mace,conjurations,7,ARTILLERY",
        "mace,necromancy,7,ARTILLERY",
        "mace,fire-magic,5,BRAWLER",
        "sling,ranged-weapons,1,SKIRMISHER"
    })
    void withNoCountsTheBestSkillDecides(String weapon, String skill, int level, Style style) {
        Corpse corpse = edda().wielding(weapon)
                .skill("short-blades", 6)
                .skill("maces", 6)
                .spell("blink", 0, 1);
        assertThat(of(corpse.skill(skill, level)).style()).isEqualTo(style);
    }

    @Test
    void aSchoolCountsOnlyForOneWhoKnewASpell() {
        assertThat(of(edda().skill("conjurations", 20))).isEqualTo(new StyleRule(Style.BRAWLER, "knew no other way"));
    }
}
