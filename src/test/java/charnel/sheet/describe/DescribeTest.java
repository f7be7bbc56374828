package charnel.sheet.describe;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.chance.Dice;
import charnel.content.Catalogue;
import charnel.content.ItemKind;
import charnel.content.basic.Element;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Attack;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Stage;
import charnel.content.power.Talent;
import charnel.content.power.Trigger;
import charnel.engine.Scene;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.ghost.Corpse;
import charnel.ghost.GhostBody;
import charnel.protocol.Forecast;
import charnel.protocol.MonsterView;
import charnel.protocol.TalentView;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DescribeTest {
    private static final Catalogue ALL = TestContent.CATALOGUE;
    private static final String ROOM = """
            #####
            #@.a#
            #####""";
    private final Describe describe = new Describe(ALL);

    private static Power power(Power.Shape shape, int accuracy, Effect... effects) {
        return new Power(shape, 5, 0, accuracy, null, List.of(effects), List.of(), "test", null);
    }

    @Test
    void numbersGrowWithPotency() {
        Power bolt = power(
                Power.Shape.BOLT,
                30,
                new Effect.Damage(Element.FIRE, Dice.parse("3d3"), 4, false, false),
                new Effect.Damage(Element.COLD, Dice.parse("2"), 0, true, false));

        assertThat(describe.power(bolt, 0))
                .containsExactly(
                        "Passes along a line 5 tiles long. Accuracy 30.",
                        "Deals 3-9 fire damage and 2 cold damage that ignores AC.");
        assertThat(describe.power(bolt, 10))
                .containsExactly(
                        "Passes along a line 5 tiles long. Accuracy 35.",
                        "Deals 3-21 fire damage and 2 cold damage that ignores AC.");
    }

    @Test
    void aStatusIsExplainedWhereItIsGiven() {
        List<String> lines = describe.power(
                power(Power.Shape.DART, 0, new Effect.Afflict("blind", Dice.parse("1d3"), 0, 40, true)), 5);

        assertThat(lines)
                .endsWith(
                        "Inflicts \"blind\" for 1-3 turns (40% chance) unless will resists.", "", "Blind: cannot see.");
    }

    @Test
    void statsReadAsPhrases() {
        Stats stats = Stats.of(Map.of(
                Stat.AC,
                -2,
                Stat.SPEED,
                5,
                Stat.REGENERATION,
                15,
                Stat.RESIST_FIRE,
                -1,
                Stat.RESIST_COLD,
                3,
                Stat.FLYING,
                1));

        assertThat(StatWords.of(stats))
                .containsExactly(
                        "AC -2", "speed +50%", "regains 1.5 more HP a turn", "weak to fire", "immune to cold", "flies");
    }

    @Test
    void anUnknownItemGivesNothingAway() {
        Scene scene = Scene.of(ROOM);
        scene.play().hero.pack.add('X', Item.of(ALL.items().get("potion-of-haste"), 1));
        scene.play()
                .hero
                .pack
                .add(
                        'Y',
                        Item.of(ALL.items().get("mace"), 1)
                                .withPlus(3)
                                .withBrand("venom")
                                .withCurse(true));

        assertThat(item(scene, 'X')).contains("do not know").doesNotContainIgnoringCase("haste");
        assertThat(item(scene, 'Y')).contains("still unknown").doesNotContain("enchanted to", "Venom", "is cursed");
    }

    @Test
    void aBrandIsDescribedAtTheHerosLevel() {
        Scene scene = Scene.of(ROOM).wizard("xl 20");

        assertThat(item(scene, scene.give("mace electrocution")))
                .contains(new PowerWords(ALL)
                        .brand(ALL.brands().get("electrocution"), 20)
                        .get(0));
    }

    @Test
    void aMonsterIsDescribedWithTheRulesOwnOdds() {
        Scene scene = Scene.of(ROOM);
        Actor priest = scene.monster('a', "orc-priest");
        Forecast forecast = scene.view().forecast(priest.id);

        assertThat(String.join("\n", describe.monster(scene.view().monsters().get(0), forecast)))
                .contains(
                        "will " + scene.play().stats(priest).get(Stat.WILL),
                        "you for up to " + forecast.its().maxDamage() + " damage",
                        "On you: up to " + forecast.talents().get(0).odds().maxDamage() + " damage");
    }

    @Test
    void everyDefinitionReadsAsSentences() {
        Stream.<Stream<List<String>>>of(
                        ALL.species().all().stream().map(describe::species),
                        ALL.backgrounds().all().stream().map(describe::background),
                        ALL.gods().all().stream().map(describe::god),
                        ALL.statuses().all().stream().map(status -> describe.status(status, 9)),
                        ALL.brands().all().stream().map(brand -> new PowerWords(ALL).brand(brand, 9)),
                        ALL.clouds().all().stream().map(cloud -> describe.cloud(cloud, 9)),
                        ALL.traps().all().stream().map(trap -> describe.trap(trap, 9)),
                        ALL.haunts().all().stream().map(haunt -> describe.haunt(haunt, 9)),
                        Stream.<Talent>concat(ALL.spells().all().stream(), ALL.abilities().all().stream())
                                .map(talent -> describe.talent(new TalentView(talent, 9, 0, 1, 0, 0, null, 'a'))))
                .flatMap(Function.identity())
                .forEach(DescribeTest::assertWellFormed);
    }

    @Test
    void everyItemAndMonsterReadsAsSentences() {
        for (ItemKind kind : ALL.items().all()) {
            Scene scene = Scene.of(ROOM);
            scene.play().hero.discoveries.add(kind.id());
            scene.play().hero.pack.add('X', Item.of(kind, 1).identified());
            assertWellFormed(item(scene, 'X').lines().toList());
        }
        for (MonsterKind kind : ALL.monsters().all()) {
            Scene scene = Scene.of(ROOM, "naga", "monk");
            int id = scene.monster('a', kind.id()).id;
            assertWellFormed(describe.monster(
                    scene.view().monsters().get(0), scene.view().forecast(id)));
        }
    }

    private String item(Scene scene, char letter) {
        return String.join(
                "\n",
                describe.item(scene.view().inventory().stream()
                        .filter(item -> item.letter() == letter)
                        .findFirst()
                        .orElseThrow()));
    }

    private static void assertWellFormed(List<String> lines) {
        assertThat(String.join("\n", lines))
                .matches("(?s)\\S.*\\S")
                .doesNotContainPattern("null|\\n\\n\\n|  |\\.\\.| [.,;]| 1 (turn|tile)s");
        assertThat(lines).allMatch(line -> line.matches("|[A-Z*].*[.?]"));
    }

    @Test
    void triggersAndStagesAreToldOfTheirBearer() {
        Power burn = power(Power.Shape.DART, 0, new Effect.Damage(Element.FIRE, Dice.parse("3"), 0, false, false));
        Trigger trigger = new Trigger(Trigger.Event.DODGE, null, 50, 4, "", burn);
        assertThat(new TriggerWords(new PowerWords(ALL)).trigger(trigger, 1, TriggerWords.Bearer.HERO))
                .isEqualTo("When you dodge or block a blow or shot (50% of the time, at most once in 4 turns):"
                        + " deals 3 fire damage (at that foe, range 5).");

        Scene scene = Scene.of(ROOM);
        int id = scene.monster('a', "goblin").id;
        MonsterKind kind = GhostBody.asLived(
                        Corpse.named("Mira").ghost(), List.of(new Stage(40, "", burn, List.of("magic-dart"))))
                .withSecrets(
                        List.of(new Attack("arrow", 6, null, 0, List.of(), 7, false)),
                        List.of(),
                        List.of(),
                        List.of(trigger));
        MonsterView monster = new MonsterView(
                id,
                scene.at('a'),
                "",
                kind,
                1,
                1,
                Stats.NONE,
                List.of(),
                MonsterView.Activity.HUNTING,
                false,
                false,
                false,
                null,
                null);
        assertThat(String.join(" ", describe.fighting(monster, scene.view().forecast(id))))
                .contains(
                        "It can shoot you from 7 tiles for up to 6 damage.",
                        "When it dodges or blocks a blow",
                        "Once, under 40% of its HP: deals 3 fire damage (range 5); gains Magic Dart.");
    }
}
