package charnel.bot;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Inherited;
import charnel.bones.Life;
import charnel.bot.sense.BotContext;
import charnel.bot.sense.Personality;
import charnel.content.basic.Skill;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.content.dead.RuleSet;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Pack;
import charnel.ghost.Corpse;
import charnel.ghost.GhostFactory;
import charnel.protocol.Chronicle;
import charnel.protocol.Command;
import charnel.protocol.Prompt;
import charnel.protocol.Training;
import charnel.protocol.WishView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AmongTheDeadTest {
    private static final String HALLS = """
            ################################
            #@.....#########################
            #...R.........................>#
            #......#########################
            ################################""";

    private Scene scene = Scene.of(HALLS);
    private final List<Command> given = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"avenge", "offering", "rematch", "company", "vigil"})
    void grantsAWishAndInherits(String wish) {
        boolean duel = wish.equals("rematch") || wish.equals("avenge");
        Encounter mira = awaiting(wish, AmongTheDeadTest::isMeek, duel ? 30 : 300);
        if (duel) {
            scene.wizard("skill fighting 25", "skill long-blades 25", "skill armour 25", "skill shields 25");
        }

        playUntil(PlayStyle.FULL, () -> !scene.view().hero().bequests().isEmpty());

        assertThat(mira.wish.kind).isEqualTo(wish);
        assertThat(mira.wish.state).isEqualTo(WishView.State.GRANTED);
        assertThat(scene.view().hero().bequests()).extracting(Inherited::giver).containsExactly("Mira");
    }

    @Test
    void dropsAKeepsakeOnlyToSaveItsLife() {
        Encounter mira = awaiting("finish", AmongTheDeadTest::isMeek, 300);
        playUntil(PlayStyle.FULL, () -> isTakenUp(mira));
        scene.hero().pos = scene.at('@');
        scene.monster('R', "troll");
        Command givingUp = new Command.Speak(mira.bonesId);
        scene.waitTurns(2);
        assertThat(next()).isNotEqualTo(givingUp);

        scene.hero().hp = 5;
        playUntil(PlayStyle.FULL, () -> !isTakenUp(mira));

        assertThat(mira.wish.state).isEqualTo(WishView.State.FAILED);
        assertThat(given).endsWith(givingUp, new Command.Choose(Prompt.Topic.GIVE_UP));
    }

    @Test
    void drinksInARematchOnlyWhenItsLifeIsAtStake() {
        Encounter mira = awaiting("rematch", AmongTheDeadTest::isMeek, 30);
        Command drinking = new Command.Use(scene.give("potion-of-healing"), null);
        playUntil(PlayStyle.FULL, () -> isTakenUp(mira));
        BotContext now = new BotContext(scene.view());

        now.refresh();
        assertThat(now.allows(drinking)).isFalse();
        scene.hero().hp = scene.play().maxHp(scene.hero()) / 4;
        scene.waitTurns(1);
        now.refresh();
        assertThat(now.allows(drinking)).isTrue();
    }

    @Test
    void aProudBotCallsOutAWeakGhostAndBuriesIt() {
        Encounter mira = awaiting("vigil", Personality::proud, 30);

        playUntil(PlayStyle.FULL, () -> !scene.view().hero().bequests().isEmpty());

        assertThat(mira.history)
                .extracting(HistoryEntry::kind)
                .contains(HistoryEntry.Kind.BURIED, HistoryEntry.Kind.BEQUEATHED);
    }

    @Test
    void leavesAloneARematchThatItWouldLose() {
        Encounter mira = awaiting("rematch", AmongTheDeadTest::isMeek, 900);

        playUntil(PlayStyle.FULL, this::hasLeft);

        assertThat(mira.wish.state).isEqualTo(WishView.State.TOLD);
    }

    @Test
    void answersWhenItMustLetABequestGo() {
        Encounter mira = awaiting("offering", AmongTheDeadTest::isMeek, 300);
        for (String burden : List.of("murderous", "sadistic", "violent")) {
            scene.play()
                    .hero
                    .bequests
                    .add(new Inherited("long-line", burden, "0", List.of("Edda"), null, "sling", null));
        }

        playUntil(PlayStyle.FULL, () -> mira.offered && mira.offers == 0);

        assertThat(scene.view().hero().bequests()).extracting(Inherited::giver).containsExactly("Edda", "Edda", "Mira");
    }

    @Test
    void wieldsAnHeirloomWithItsBestSkill() {
        Inherited axe = new Inherited("follow-through", "forlorn", "0", List.of("Edda"), null, "war-axe", null);
        scene.wizard("xl 12").play().hero.bequests.add(axe);
        char letter = scene.give("war-axe");
        Pack pack = scene.play().hero.pack;
        pack.replace(
                letter,
                pack.get(letter).asArtefact(axe.artefactName(), Stats.NONE).identified());

        playUntil(PlayStyle.FULL, this::hasLeft);

        assertThat(pack.isEquipped(letter)).isTrue();
        assertThat(given).doesNotContain(new Command.Train(Skill.AXES, Training.FOCUSED));
    }

    @Test
    void theTabPlayerOnlyWalksAndFights() {
        Encounter mira = awaiting("offering", AmongTheDeadTest::isMeek, 30);
        Actor rat = scene.monster('R', "rat");

        playUntil(PlayStyle.TAB, this::hasLeft);

        assertThat(rat.isAlive()).isFalse();
        assertThat(mira.standing).isEqualTo(Chronicle.Standing.WAITING);
        assertThat(given).hasOnlyElementsOfTypes(Command.Move.class, Command.Wait.class, Command.Traverse.class);
    }

    /** A hero who is too strong for the floor's monsters, and a ghost of their own level. */
    private Encounter awaiting(String wish, Predicate<Personality> personality, int ghostHp) {
        long seed = LongStream.iterate(1, next -> next + 1)
                .filter(next -> personality.test(Personality.of(next)))
                .findFirst()
                .orElseThrow();
        scene = Scene.of(HALLS, Scene.setup("minotaur", "fighter", RuleSet.DEFAULT, seed), Scene.PLACE)
                .wizard("xl 20");
        GhostFactory factory = new GhostFactory(TestContent.CATALOGUE);
        Corpse mira = Corpse.named("Mira")
                .xl(20)
                .body(ghostHp, 0, 0)
                .god("ansa")
                .trait("gregariousness", 60)
                .life(new Life(0, false, Map.of(), new Life.Slayer("orc", null, 10), List.of()));
        Bones bones = LongStream.range(0, 500)
                .mapToObj(next -> mira.seed(next).bones())
                .filter(one -> factory.wishes(one).get(0).kind().id().equals(wish))
                .findFirst()
                .orElseThrow();
        Encounter encounter = scene.grave('R', Departed.fresh(bones));
        scene.play().level().ground.set(scene.at('R'), Terrain.FLOOR);
        encounter.standing = Chronicle.Standing.WAITING;
        scene.waitTurns(1);
        return encounter;
    }

    private static boolean isMeek(Personality one) {
        return !one.rash() && !one.proud();
    }

    private static boolean isTakenUp(Encounter encounter) {
        return encounter.wish.state == WishView.State.TAKEN_UP;
    }

    private boolean hasLeft() {
        return !scene.view().floor().place().equals(Scene.PLACE);
    }

    private Command next() {
        return new Bot(scene.view()).decide(List.of());
    }

    private void playUntil(PlayStyle style, BooleanSupplier done) {
        BotGame game = new BotGame(scene.engine(), style, null);
        while (!done.getAsBoolean()) {
            assertThat(!game.isOver() && !hasLeft() && given.size() < 1000)
                    .as("still playing, after %s", scene.view().chronicle().messages())
                    .isTrue();
            given.add(game.step());
        }
    }
}
