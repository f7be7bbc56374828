package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import charnel.TestContent;
import charnel.content.ItemKind;
import charnel.content.basic.Skill;
import charnel.content.basic.Slot;
import charnel.content.basic.Stat;
import charnel.engine.measure.Gear;
import charnel.engine.rules.Experience;
import charnel.engine.rules.Melee;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Shop;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Aimed;
import charnel.protocol.Command;
import charnel.protocol.Forecast;
import charnel.protocol.ItemView;
import charnel.protocol.MonsterView;
import charnel.protocol.Preview;
import charnel.protocol.Prompt;
import charnel.protocol.Report;
import charnel.protocol.Setup;
import charnel.protocol.Training;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Actions are whole or not begun, and the view never says more than the hero knows. */
class CommandsTest {
    private static final String ROOM = """
        #########
        #.......#
        #@.a..b.#
        #.......#
        #########""";

    private static char pickUp(Scene scene, Item item) {
        List<Character> before = scene.play().hero.pack.letters();
        scene.play().level().items.add(scene.hero().pos, item);
        scene.submit(new Command.PickUp(0));
        return scene.play().hero.pack.letters().stream()
                .filter(letter -> !before.contains(letter))
                .findFirst()
                .orElseThrow();
    }

    private static Item unknown(String kind) {
        return Item.of(TestContent.CATALOGUE.items().get(kind), 1);
    }

    private static ItemView carried(Scene scene, char letter) {
        return scene.view().inventory().stream()
                .filter(item -> item.letter() == letter)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aCancelledSpellCostsNothing() {
        Scene scene = Scene.of(ROOM, "human", "conjurer");
        long before = scene.engine().checkValue();
        scene.submit(new Command.Invoke("magic-dart", null));
        assertThat(scene.submit(new Command.Aim(new Pos(40, 2))))
                .containsExactly(new Report.Refusal("That is out of range."));
        assertThat(scene.view().prompt()).isPresent();
        scene.submit(new Command.Cancel());
        assertThat(scene.engine().checkValue()).isEqualTo(before);
        assertThat(scene.view().hero().mp()).isEqualTo(scene.view().hero().maxMp());
    }

    @Test
    void anUnknownScrollIsLearntAndSpentEvenIfItsQuestionIsCancelled() {
        Scene scene = Scene.of(ROOM);
        char first = pickUp(scene, unknown("scroll-of-enchant-weapon"));
        assertThat(carried(scene, first).kind()).isNull();
        scene.submit(new Command.Use(first, null));
        scene.submit(new Command.Cancel());
        assertThat(scene.play().hero.pack.find(first)).isEmpty();
        char second = pickUp(scene, unknown("scroll-of-enchant-weapon"));
        scene.submit(new Command.Use(second, null));
        scene.submit(new Command.Cancel());
        assertThat(carried(scene, second).name()).isEqualTo("a scroll of enchant weapon");
    }

    @Test
    void aCurseIsHiddenUntilWornThenSticksAndServesWorse() {
        Scene scene = Scene.of(ROOM);
        char cloak = pickUp(scene, unknown("cloak").withPlus(3).withCurse(true));
        assertThat(carried(scene, cloak))
                .matches(item -> item.name().equals("a cloak") && item.plus() == 0 && !item.cursed());
        scene.submit(new Command.Equip(cloak));
        int cursedAc = scene.view().hero().stats().get(Stat.AC);
        assertThat(scene.submit(new Command.Drop(cloak)))
                .containsExactly(new Report.Refusal("Your cloak is cursed, and will not let go."));
        scene.submit(new Command.Use(scene.give("scroll-of-remove-curse"), null));
        assertThat(scene.view().hero().stats().get(Stat.AC)).isEqualTo(cursedAc + Gear.CURSE);
        scene.submit(new Command.Drop(cloak));
        assertThat(scene.view().floor().items(scene.hero().pos))
                .extracting(ItemView::name)
                .containsExactly("a +3 cloak");
    }

    @Test
    void aTwoHandedWeaponTakesTheShieldOff() {
        Scene scene = Scene.of(ROOM);
        scene.submit(new Command.Equip(scene.give("buckler")));
        scene.submit(new Command.Equip(scene.give("greatsword")));
        assertThat(scene.play().hero.pack.in(Slot.SHIELD)).isEmpty();
    }

    @Test
    void aBlastThatWouldHarmTheHeroAsksFirst() {
        Scene scene = Scene.of(ROOM).wizard("xl 20", "learn fireball");
        Pos beside = scene.hero().pos.plus(Direction.EAST);
        assertThat(scene.view().preview(Aimed.talent("fireball"), scene.at('b')).warning())
                .isNull();
        scene.submit(new Command.Invoke("fireball", beside));
        assertThat(scene.view().prompt()).map(Prompt::question).contains("That would harm you. Go ahead?");
    }

    @Test
    void anInvisibleMonsterShowsNeitherInTheViewNorInAPreview() {
        Scene scene = Scene.of(ROOM).wizard("xl 20", "learn fireball");
        Preview alone = scene.view().preview(Aimed.talent("fireball"), scene.at('b'));
        scene.afflict(scene.monster('a', "ogre"), "invisible", 50);
        assertThat(scene.view().monsters()).isEmpty();
        assertThat(scene.view().preview(Aimed.talent("fireball"), scene.at('b')))
                .isEqualTo(alone);
    }

    @Test
    void aShopTakesGoldAndRefusesCredit() {
        Scene scene = Scene.of("####\n#@\\#\n####");
        scene.play().level().shops.put(new Pos(2, 1), new Shop("stall", 100, List.of(unknown("ring-of-slaying"))));
        assertThat(scene.view().floor().wares(new Pos(2, 1))).isEmpty();
        scene.move(Direction.EAST);
        int price = scene.view().floor().wares(new Pos(2, 1)).get(0).price();
        scene.play().hero.gold = price - 1;
        assertThat(scene.submit(new Command.Buy(0))).singleElement().isInstanceOf(Report.Refusal.class);
        scene.play().hero.gold = price;
        scene.submit(new Command.Buy(0));
        assertThat(scene.view().hero().gold()).isZero();
        assertThat(scene.view().inventory()).extracting(ItemView::name).contains("a ring of slaying");
    }

    @Test
    void experienceGoesToFocusedSkillsAndNeverToThoseSwitchedOff() {
        Scene scene = Scene.of(ROOM);
        int fighting = scene.play().hero.skill(Skill.FIGHTING);
        scene.submit(new Command.Train(Skill.FIGHTING, Training.OFF));
        scene.submit(new Command.Train(Skill.HEXES, Training.FOCUSED));
        for (int i = 0; i < 5; i++) {
            Experience.gainLevel(scene.play());
        }
        assertThat(scene.view().hero().xl()).isEqualTo(6);
        assertThat(scene.play().hero.skill(Skill.FIGHTING)).isEqualTo(fighting);
        assertThat(scene.play().hero.skill(Skill.HEXES)).isGreaterThan(3);
    }

    @Test
    void aSleeperIsStabbedAndTheStealthyWakeFewer() {
        Scene scene = Scene.of("####\n#@a#\n####", "human", "assassin");
        scene.monster('a', "ogre").activity = MonsterView.Activity.ASLEEP;
        scene.move(Direction.EAST);
        assertThat(scene.log()).anyMatch(line -> line.startsWith("You stab the ogre"));
        assertThat(sleepersWoken("assassin") * 2).isLessThan(sleepersWoken("knight"));
    }

    @Test
    void noWeaponsPlainBlowIsWordedAsAStab() {
        Scene scene = Scene.of("####\n#@a#\n####", "human", "assassin");
        assertThat(scene.view().catalogue().items().all())
                .extracting(ItemKind::weapon)
                .noneMatch(weapon -> weapon != null && weapon.verb().contains("stab"));
    }

    private static long sleepersWoken(String background) {
        return LongStream.range(0, 200)
                .filter(seed -> {
                    Scene scene = Scene.of(ROOM, Scene.setup("human", background, "all", seed), Scene.PLACE);
                    Actor ogre = scene.monster('b', "ogre");
                    ogre.activity = MonsterView.Activity.ASLEEP;
                    scene.waitTurns(1);
                    return ogre.activity != MonsterView.Activity.ASLEEP;
                })
                .count();
    }

    @Test
    void theForecastIsWhatReallyHappens() {
        Scene scene = Scene.of("####\n#@a#\n####").wizard("xl 27");
        Forecast.Blows promised =
                scene.view().forecast(scene.monster('a', "orc").id).its();
        int lost = 0;
        for (int turn = 0; turn < 3000; turn++) {
            scene.hero().hp = 100;
            Melee.attack(scene.play(), scene.play().actorAt(scene.at('a')), scene.hero());
            assertThat(100 - scene.hero().hp).isLessThanOrEqualTo(promised.maxDamage());
            lost += 100 - scene.hero().hp;
        }
        assertThat(lost / 3000.0).isCloseTo(promised.meanPerTurn(), within(promised.meanPerTurn() / 8));
    }

    @Test
    void aHastedHeroActsHalfAgainAsOften() {
        Scene scene = Scene.of(ROOM);
        scene.afflict(scene.hero(), "hasted", 100);
        scene.waitTurns(30);
        assertThat(scene.view().turn()).isBetween(19, 22);
    }

    @Test
    void wizardLinesNeedWizardModeAndNameWhatIsWrong() {
        assertThat(Scene.of(ROOM, Setup.of("Ash", "human", "fighter", 1), Scene.PLACE)
                        .submit(new Command.Wizard("die")))
                .singleElement()
                .isInstanceOf(Report.Refusal.class);
        assertThat(Scene.of(ROOM).submit(new Command.Wizard("give moon")))
                .containsExactly(new Report.Refusal("\"moon\" is not an item."));
    }
}
