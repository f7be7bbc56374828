package charnel.engine.lives;

import static charnel.engine.lives.Fight.ALL;
import static charnel.engine.lives.Fight.APART;
import static charnel.engine.lives.Fight.CLOSE;
import static charnel.engine.lives.Fight.WAIT;
import static charnel.engine.lives.Fight.edda;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Life;
import charnel.content.creature.Background;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Ability;
import charnel.engine.Scene;
import charnel.engine.measure.Delays;
import charnel.engine.world.Actor;
import charnel.ghost.Corpse;
import charnel.ghost.GhostBody;
import charnel.ghost.Temperament;
import charnel.grid.Direction;
import charnel.protocol.Command;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each part of a life, as it shows in the fight. */
class MannerTest {
    private static final String CORRIDOR = """
        ############
        #....#######
        #.@....W...#
        #....#######
        ############""";

    static Stream<String> backgrounds() {
        return ALL.backgrounds().all().stream().map(Background::id);
    }

    private static List<String> movesOf(String source) {
        return ALL.abilities().all().stream()
                .filter(move -> move.ghostsOf().contains(source))
                .map(Ability::id)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "longbow,5,Edda's ghost's arrow hits you",
        "halberd,2,Edda's ghost hacks you",
        "mace,1,Edda's ghost bashes you"
    })
    void aWeaponStrikesFromItsOwnDistanceWithItsOwnVerb(String weapon, int distance, String blow) {
        Fight fight = Fight.of(APART, edda().wielding(weapon)).withoutMoves();
        fight.untilTold(blow);
        assertThat(fight.distance()).isEqualTo(distance);
    }

    @ParameterizedTest
    @CsvSource({"war-axe,true", "mace,false"})
    void anAxeCleavesTwoFoesInOneTurn(String weapon, boolean cleaves) {
        Fight fight = Fight.of(CLOSE, edda().wielding(weapon)).withoutMoves();
        Actor ally = Fight.freeze(fight.scene().monster('a', "ogre"));
        ally.ally = true;
        fight.scene().waitTurns(1);
        assertThat(fight.times("Edda's ghost ")).isEqualTo(cleaves ? 2 : 1);
    }

    @ParameterizedTest
    @CsvSource({"short-sword,true", "mace,false"})
    void aShortBladeStabsTheHelpless(String weapon, boolean stabs) {
        Fight fight = Fight.of(CLOSE, edda().wielding(weapon)).withoutMoves();
        fight.scene().endure(10, WAIT);
        assertThat(fight.times("backstabs")).isZero();
        fight.scene().afflict(fight.scene().hero(), "paralysed", 3);
        fight.scene().endure(1, WAIT);
        assertThat(fight.times("Edda's ghost backstabs you") > 0).isEqualTo(stabs);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aShieldBlocks(boolean worn) {
        Fight fight = Fight.of(CLOSE, worn ? edda().wearing("tower-shield") : edda().carrying("tower-shield"))
                .withoutMoves();
        fight.scene().endure(30, new Command.Move(Direction.EAST));
        assertThat(fight.times("Edda's ghost blocks") > 0).isEqualTo(worn);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dagger", "greatsword", "battleaxe", "maul", "scythe", "arbalest"})
    void noBlowIsOverTheDamageFormulaEvenInAHeavyMove(String weapon) {
        Corpse corpse = edda().species("minotaur").xl(20).wielding(weapon);
        Fight fight = Fight.of(CLOSE, corpse);
        fight.untilUsed(movesOf(corpse.bones().hero().weapon().skill()).get(0));
        fight.scene().endure(30, WAIT);
        Pattern blow = Pattern.compile("Edda's ghost.* you \\((\\d+)\\)\\.");
        assertThat(fight.scene().log().stream()
                        .flatMap(line -> blow.matcher(line).results())
                        .map(found -> Integer.valueOf(found.group(1))))
                .isNotEmpty()
                .allMatch(damage -> damage <= corpse.ghost().damage());
    }

    @ParameterizedTest
    @CsvSource({
        "minotaur,gores you",
        "troll,claws you",
        "vampire,bites you",
        "naga,spits venom",
        "human,finds a second wind"
    })
    void aSpeciesKeepsItsAttacksAndAbilities(String species, String deed) {
        Fight fight = Fight.of(CLOSE, edda().species(species));
        fight.ghost().hp /= 4;
        fight.untilTold("Edda's ghost " + deed);
    }

    @Test
    void aWorshipperUsesThePowersThatItsPietyHadEarned() {
        Fight.of(CLOSE, edda().god("gorm").stars(1)).untilUsed("rage");
        Fight.of(CLOSE, edda().god("gorm")).untilUsed("thick-blood");

        Fight novice = Fight.of(CLOSE, edda().god("gorm").stars(0));
        novice.scene().endure(60, WAIT);
        assertThat(novice.encounter().shown).isNotEmpty().doesNotContain("rage", "thick-blood");
    }

    @ParameterizedTest
    @MethodSource("backgrounds")
    void eachBackgroundHasAMoveOfItsOwn(String background) {
        List<String> moves = movesOf(background);
        Fight fight = Fight.of(APART, edda().background(background));
        fight.until(() -> fight.encounter().shown.stream()
                .anyMatch(id ->
                        moves.contains(id) && ALL.abilities().get(id).ghostsOf().size() == 1));
    }

    @ParameterizedTest
    @EnumSource(Temperament.class)
    void eachTemperamentHasASignatureMoveAndAWordToGoWithIt(Temperament temperament) {
        assertThat(movesOf(temperament.id())).hasSize(1);
        Fight fight = Fight.of(
                CLOSE.replace('a', '-'), edda().temperament(temperament).carrying("helmet"));
        long before = fight.times("Edda: ");
        fight.untilUsed(movesOf(temperament.id()).get(0));
        assertThat(fight.times("Edda: ")).isEqualTo(before + 1);
    }

    @Test
    void aBrawlerHoldsACorridorWhileItIsUnhurt() {
        int[] waited = new int[2];
        for (int seed = 0; seed < 5; seed++) {
            for (int wound = 0; wound < 2; wound++) {
                Scene scene = Scene.of(CORRIDOR, Scene.setup("human", "monk", "all", seed), Scene.PLACE);
                Fight fight = Fight.in(scene, edda().habit(Life.Habit.BLOWS, 50).dead())
                        .withoutMoves();
                fight.ghost().hp -= 200 * wound;
                fight.until(() -> fight.distance() == 1);
                waited[wound] += scene.view().turn();
            }
        }
        assertThat(waited[1]).isEqualTo(5 * 4);
        assertThat(waited[0]).isGreaterThan(2 * waited[1]);
    }

    static Stream<Corpse> standingOff() {
        return Stream.of(
                edda().wielding("sling").habit(Life.Habit.SHOTS, 50),
                edda().wielding("sling").skill("ranged-weapons", 5),
                edda().spell("magic-dart", 0, 9).habit(Life.Habit.ATTACK_SPELLS, 50),
                edda().spell("magic-dart", 0, 9).skill("conjurations", 5));
    }

    @ParameterizedTest
    @MethodSource("standingOff")
    void aSkirmisherOrArtilleryKeepsItsDistanceAndGetsItBack(Corpse corpse) {
        Fight far = Fight.of(APART, corpse);
        far.scene().endure(20, WAIT);
        assertThat(far.distance()).isGreaterThan(1);
        assertThat(far.scene().wounds()).isNotEmpty();

        Fight pressed = Fight.of(CLOSE, corpse);
        pressed.until(() -> pressed.distance() > 2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anAmbusherSlipsOutOfSightAndStabsFromThere(boolean counted) {
        Corpse corpse = edda().wielding("dagger");
        Fight fight = Fight.of(
                APART,
                counted
                        ? corpse.habit(Life.Habit.STABS, 20)
                        : corpse.skill("short-blades", 4).skill("stealth", 4));
        fight.until(() -> fight.scene().view().monsters().isEmpty());
        fight.untilTold("backstabs you");
        assertThat(fight.scene().view().monsters()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSummonerStaysBehindWhatItCalls(boolean counted) {
        Corpse corpse = edda().spell("call-hounds", 0, 9);
        Fight fight = Fight.of(APART, counted ? corpse.habit(Life.Habit.SUMMONS, 20) : corpse.skill("summonings", 5));
        fight.until(() -> fight.scene().view().monsters().stream()
                .anyMatch(monster -> monster.summoned()
                        && monster.pos().isAdjacentTo(fight.scene().hero().pos)));
        assertThat(fight.distance()).isGreaterThan(1);
    }

    @Test
    void aSummonerMustWaitToCallAgain() {
        Fight fight = Fight.of(APART, edda().spell("call-hounds", 0, 9));
        fight.until(() -> fight.ghost().cooldowns.containsKey("call-hounds"));
        assertThat(fight.ghost().cooldowns.get("call-hounds") - fight.scene().play().world.time)
                .isGreaterThan(5L * Delays.TURN);
    }

    @Test
    void whatItHasIsHiddenUntilItUsesIt() {
        Fight fight = Fight.of(APART, edda().spell("pyre", 0, 1).carrying("potion-of-healing"));
        MonsterKind unknown = fight.seen().kind();
        assertThat(fight.scene().play().kind(fight.ghost()).announces()).containsExactly("pyre");
        assertThat(List.of(unknown.talents(), unknown.carries(), unknown.announces()))
                .allMatch(List::isEmpty);

        fight.untilUsed("cling");
        assertThat(fight.seen().kind().talents())
                .contains("cling")
                .hasSameElementsAs(fight.encounter().shown)
                .doesNotContain("second-wind");
        assertThat(fight.seen().kind().carries()).isEmpty();
    }

    @Test
    void itsMorgueTellsAllThatItHas() {
        Fight fight = Fight.of(APART, edda().spell("pyre", 0, 1).carrying("potion-of-healing"));
        fight.scene().submit(new Command.ReadMorgue("edda"));
        assertThat(fight.seen().kind().talents()).contains("pyre", "cling", "second-wind");
        assertThat(fight.seen().kind().carries()).containsExactly("potion-of-healing");
        assertThat(fight.seen().kind().announces()).containsExactly("pyre");
    }

    @ParameterizedTest
    @ValueSource(strings = {"crawl", "hack"})
    void underTheOlderRulesAGhostIsItsNumbersAlone(String rules) {
        Corpse corpse = edda().species("minotaur")
                .background("hunter")
                .god("gorm")
                .wielding("longbow")
                .wearing("buckler")
                .carrying("potion-of-healing");
        Fight fight = Fight.in(Scene.of(APART, Scene.setup("human", "monk", rules, 1), Scene.PLACE), corpse.dead());
        assertThat(fight.scene().play().kind(fight.ghost())).isEqualTo(GhostBody.of(corpse.ghost()));
        fight.ghost().hp /= 5;
        int told = fight.scene().log().size();

        fight.scene().endure(30, WAIT);

        assertThat(fight.distance()).isEqualTo(1);
        assertThat(fight.scene().log().stream().skip(told))
                .isNotEmpty()
                .allMatch(line -> line.matches("Edda's ghost (hits|misses) you.*"));
        assertThat(fight.times("Edda: ")).isZero();
        assertThat(fight.seen().ghost().wish()).isNull();
    }
}
