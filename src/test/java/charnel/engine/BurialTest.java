package charnel.engine;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.HistoryEntry.Kind;
import charnel.content.basic.ItemCategory;
import charnel.engine.world.Item;
import charnel.engine.world.Piles;
import charnel.ghost.Corpse;
import charnel.ghost.Temperament;
import charnel.grid.Direction;
import charnel.protocol.Chronicle.Standing;
import charnel.protocol.Command;
import charnel.protocol.Ending;
import charnel.protocol.Ending.Fate;
import charnel.protocol.ItemView;
import charnel.protocol.Landmark;
import charnel.protocol.MonsterView;
import charnel.protocol.Prompt;
import charnel.protocol.Report;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From a beaten ghost to its rest, or its rising, and what becomes of its bones. */
class BurialTest {
    private static final String ROOM = """
        #######
        #<@W.g#
        #######""";
    private static final Bones EDDA = Corpse.named("Edda")
            .trait("gregariousness", 0)
            .strength(0)
            .carrying("dagger")
            .carrying("cloak")
            .carrying("robe")
            .bones();
    private static final Departed BURIED = new Departed(
            EDDA, List.of(HistoryEntry.of(Kind.BURIED, ""), HistoryEntry.of(Kind.EPITAPH, "She tried.")), false);

    private static Scene under(String ruleSet, long seed) {
        return Scene.of(ROOM, Scene.setup("human", "fighter", ruleSet, seed), Scene.PLACE);
    }

    private static Scene overTheRemains(String ruleSet, long seed) {
        Scene scene = under(ruleSet, seed);
        scene.slay(scene.ghost(EDDA));
        scene.move(Direction.EAST);
        return scene;
    }

    private static Ending.Settlement settled(Scene scene) {
        scene.wizard("die");
        return scene.view().ending().orElseThrow().settlements().get(0);
    }

    private static Scene robbed() {
        Scene scene = under("all", 1);
        scene.grave('W', BURIED);
        scene.move(Direction.EAST);
        scene.endure(10, new Command.Dig());
        return scene;
    }

    @Test
    void aBeatenGhostIsWarnedOfAndRisesFiveToThirtyTurnsLater() {
        var waits = LongStream.range(0, 150)
                .mapToInt(seed -> {
                    Scene scene = under("all", seed);
                    scene.slay(scene.ghost(EDDA));
                    assertThat(scene.log()).anyMatch(line -> line.contains("not at rest"));
                    while (scene.view().haunts().isEmpty()) {
                        scene.waitTurns(1);
                    }
                    return scene.view().turn();
                })
                .summaryStatistics();
        assertThat(List.of(waits.getMin(), waits.getMax())).containsExactly(5, 30);
    }

    @Test
    void burialTakesTenTurnsKeepsItsProgressAndLiftsTheCurseFromWhatStillLiesThere() {
        Scene scene = overTheRemains("all", 1);
        Piles ground = scene.play().level().items;
        ground.set(
                scene.at('W'),
                ground.at(scene.at('W')).stream()
                        .map(item -> item.withCurse(true))
                        .toList());
        scene.submit(new Command.PickUp(0));
        scene.endure(6, new Command.Dig());
        scene.waitTurns(40);
        scene.endure(3, new Command.Dig());
        assertThat(scene.encounter(EDDA).standing).isEqualTo(Standing.HAUNTING);
        scene.endure(1, new Command.Dig());
        assertThat(scene.view().haunts()).isEmpty();
        assertThat(ground.at(scene.at('W'))).hasSize(2).noneMatch(Item::cursed);
        assertThat(scene.play().hero.pack.letters().stream().map(scene.play().hero.pack::get))
                .filteredOn(Item::cursed)
                .hasSize(1);
        Ending.Settlement settlement = settled(scene);
        assertThat(settlement.fate()).isEqualTo(Fate.TO_GRAVEYARD);
        assertThat(settlement.history())
                .extracting(HistoryEntry::kind)
                .containsSubsequence(Kind.BEATEN, Kind.TAKEN, Kind.BURIED);
        assertThat(settlement.history()).allMatch(entry -> entry.text().contains("he ghostly Edda"));
        assertThat(new Departed(EDDA, settlement.history(), false).belongingsLeft())
                .containsExactly(1, 2);
    }

    @Test
    void aGhostThatStillWalksCannotBeBuried() {
        Scene scene = under("all", 1);
        scene.ghost(EDDA).pos = scene.at('g');
        scene.move(Direction.EAST);
        assertThat(scene.submit(new Command.Dig())).singleElement().isInstanceOf(Report.Refusal.class);
    }

    @Test
    void aSlabRestsAGhostAtOnceForNoExperienceAndCoversItsBelongings() {
        Scene scene = under("all", 1);
        scene.ghost(EDDA);
        scene.submit(new Command.Use(scene.give("blank-slab"), null));
        assertThat(scene.view().prompt().orElseThrow().choices()).containsExactly(new Prompt.Choice('a', "Edda"));
        scene.submit(new Command.Choose('a'));
        assertThat(scene.view().monsters()).isEmpty();
        assertThat(scene.play().level().items.positions()).isEmpty();
        assertThat(scene.play().world.journal.experience).isZero();
        assertThat(settled(scene).fate()).isEqualTo(Fate.TO_GRAVEYARD);
    }

    @Test
    void aSlabIsKeptWhenThereIsNoNameToCut() {
        Scene scene = under("all", 1);
        char slab = scene.give("blank-slab");
        assertThat(scene.submit(new Command.Use(slab, null))).singleElement().isInstanceOf(Report.Refusal.class);
        assertThat(scene.play().hero.pack.find(slab)).isPresent();
    }

    @Test
    void aGraveShowsItsEpitaphAndStaysInTheGraveyardIfLeftAlone() {
        Scene scene = under("all", 1);
        scene.grave('W', BURIED);
        scene.waitTurns(1);
        assertThat(scene.view().floor().landmarks())
                .extracting(Landmark::detail)
                .contains("She tried.");
        assertThat(scene.log()).anyMatch(line -> line.endsWith("The stone reads: \"She tried.\""));
        assertThat(settled(scene).fate()).isEqualTo(Fate.STAYS);
    }

    @Test
    void robbingAGraveGivesItsGoodsAndRaisesAMurderousGhost() {
        Scene scene = robbed();
        assertThat(scene.view().monsters()).extracting(MonsterView::name).containsExactly("Edda's ghost");
        assertThat(scene.view().floor().items(scene.at('W')))
                .hasSize(4)
                .anyMatch(item -> item.category() == ItemCategory.GOLD);
        assertThat(scene.play().level().items.at(scene.at('W'))).noneMatch(Item::cursed);
        assertThat(scene.play().dead.ghost(scene.encounter(EDDA)).temperament()).isEqualTo(Temperament.MURDEROUS);
        assertThat(settled(scene).fate()).isEqualTo(Fate.BACK_TO_BONES);
        assertThat(scene.view().ending().orElseThrow().bones().nature().mood()).isEqualTo("fell");
    }

    @Test
    void oneWhoIsRaisedAndBuriedAgainIsAtRest() {
        Scene scene = robbed().wizard("xl 27");
        scene.slay(scene.play().level().monsters().get(0));
        scene.endure(10, new Command.Dig());
        assertThat(settled(scene).fate()).isEqualTo(Fate.TO_GRAVEYARD);
    }

    @ParameterizedTest
    @CsvSource({"all,STAYS", "crawl,TO_GRAVEYARD", "hack,TO_GRAVEYARD"})
    void beatingAGhostIsEnoughOnlyWhereThereAreNoHaunts(String ruleSet, Fate fate) {
        Scene scene = overTheRemains(ruleSet, 1);
        scene.waitTurns(31);
        assertThat(scene.encounter(EDDA).haunt != null).isEqualTo(fate == Fate.STAYS);
        assertThat(settled(scene).fate()).isEqualTo(fate);
    }

    @ParameterizedTest
    @CsvSource({"crawl,D:4,TO_GRAVEYARD", "crawl,D:5,STAYS", "all,D:4,STAYS", "hack,D:4,STAYS"})
    void aGhostFadesOnlyUnderCrawlWhenTheHeroDiesElsewhere(String ruleSet, String diesOn, Fate fate) {
        Scene scene = under(ruleSet, 1);
        scene.ghost(EDDA);
        scene.wizard("heal", "goto " + diesOn);
        Ending.Settlement settlement = settled(scene);
        assertThat(settlement.fate()).isEqualTo(fate);
        assertThat(new Departed(EDDA, settlement.history(), false).rest()).isEmpty();
    }

    @Test
    void aGhostThatWasNeverSeenIsNotSettled() {
        Scene scene = Scene.of("#####\n#@#W#\n#####", Scene.setup("human", "fighter", "crawl", 1), Scene.PLACE);
        scene.ghost(EDDA);
        scene.wizard("goto D:4", "die");
        assertThat(scene.view().ending().orElseThrow().settlements()).isEmpty();
    }

    @Test
    void diggingBesideTheRemainsSaysWhereToStand() {
        Scene scene = under("all", 1);
        scene.slay(scene.ghost(EDDA));
        assertThat(scene.submit(new Command.Dig()))
                .contains(new Report.Refusal("You must stand on Edda's remains (%) to dig."));
    }

    @Test
    void whatLayThereForTheBurialIsNoLongerSuspect() {
        Scene scene = overTheRemains("all", 1);
        Item dagger = Item.of(TestContent.CATALOGUE.items().get("dagger"), 1).withOrigin(new Item.Origin(EDDA.id(), 0));
        scene.play().level().items.add(scene.at('W'), dagger);
        assertThat(scene.view().floor().items(scene.at('W'))).isNotEmpty().allMatch(ItemView::suspect);
        scene.endure(10, new Command.Dig());
        assertThat(scene.view().floor().items(scene.at('W'))).isNotEmpty().noneMatch(ItemView::suspect);
    }

    @Test
    void aDuelEndsWithNoCallToDig() {
        Engine duel = Engine.duel(
                TestContent.CATALOGUE,
                1,
                Departed.fresh(EDDA),
                Departed.fresh(Corpse.named("Osk").bones()));
        while (duel.view().ending().isEmpty()) {
            duel.submit(new Command.Wait());
        }
        assertThat(duel.view().ending().orElseThrow().outcome()).isEqualTo(Ending.Outcome.WON);
        assertThat(duel.view().chronicle().messages())
                .noneMatch(message ->
                        message.text().contains("Dig") || message.text().contains("haunt"));
    }
}
