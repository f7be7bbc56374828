package charnel.sheet.legend;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.HistoryEntry.Kind;
import charnel.content.Catalogue;
import charnel.ghost.Corpse;
import charnel.protocol.Dossier;
import charnel.store.bones.Strangers;
import charnel.text.Wrap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GhostLegendTest {
    private static final Catalogue CATALOGUE = TestContent.CATALOGUE;
    private static final Bones ODA = Corpse.named("Oda").carrying("dagger").bones();

    private static Legend legend(Bones bones, List<HistoryEntry> history) {
        return GhostLegend.of(Dossier.of(new Departed(bones, history, false)), CATALOGUE);
    }

    private static String story(Bones bones, HistoryEntry... history) {
        return String.join("\n", legend(bones, List.of(history)).paragraphs());
    }

    /** As release 1.0 wrote them, with the hero named only in the sentence. */
    private static HistoryEntry entry(Kind kind, String game, String text) {
        return HistoryEntry.of(kind, text).stamped("2026-02-01T00:00:00Z", game);
    }

    @Test
    void bareBonesAreToldWithoutTheirDefaults() {
        assertThat(story(ODA))
                .contains("a Human Fighter", "level 8", "2 January 2026", "an ogre", "on D:5", "Restless Haunt")
                .doesNotContain("50", "local", "star", "mood", "They ", "in hand", "null");
    }

    @Test
    void aDeathByAGhostIsToldOnce() {
        Corpse oda = Corpse.named("Oda").mood("possessed");
        assertThat(story(oda.bones())).contains("possessed mood");
        assertThat(story(oda.killer("Hob's ghost").slayer(null, "hob", 50).bones()))
                .contains("Hob's ghost")
                .doesNotContain("possessed");

        Departed hob = Departed.fresh(Corpse.named("Hob").bones());
        Departed victim =
                Departed.fresh(oda.beside(hob.id()).slayer(null, hob.id(), 50).bones());
        Departed bystander =
                Departed.fresh(oda.killer("an ogre").slayer("ogre", null, 50).bones());
        for (Departed dead : List.of(victim, bystander)) {
            Legend legend = GhostLegend.of(new Dossier(dead, List.of(hob), null, null), CATALOGUE);
            assertThat(String.join(" ", legend.paragraphs()).contains("Hob already haunted"))
                    .isEqualTo(dead.equals(bystander));
        }
    }

    @Test
    void theMostMarkedTraitIsToldAndNoOther() {
        assertThat(story(Corpse.named("Oda")
                        .trait("anger", 75)
                        .trait("altruism", 5)
                        .bones()))
                .contains("Oda had little mercy.")
                .doesNotContain("temper");
    }

    @Test
    void anOldHistoryIsReadForWhoDidWhat() {
        Legend legend = legend(
                ODA,
                List.of(
                        entry(Kind.MET, "g1", "The ghostly Oda was met on D:5 by Ash the Bold the Recruit."),
                        entry(Kind.KILLED, "g1", "The ghostly Oda killed Ash the Bold the Recruit on D:5."),
                        entry(Kind.TAKEN, "g2", "Bo the Sneak took a dagger from the ghostly Oda."),
                        entry(Kind.BEATEN, "g3", "The ghostly Oda was beaten on D:5 by Cy the Adept."),
                        entry(Kind.BURIED, "g3", "The ghostly Oda was buried on D:5 by Cy the Adept.")));

        assertThat(legend.title()).isEqualTo("The legend of Oda the Blooded");
        assertThat(String.join(" ", legend.paragraphs()))
                .contains(
                        "three heroes",
                        "Ash the Bold, and is known for it as Oda the Blooded.",
                        "robbed by Bo, who made off with a dagger.",
                        "Cy beat it and laid it to rest")
                .doesNotContain("Recruit", "Beware", "never buried");
    }

    @Test
    void aRobbedGraveAndAFadingAreTold() {
        assertThat(story(
                        ODA,
                        entry(Kind.BURIED, "g1", "The ghostly Oda was buried on D:5 by Cy the Adept."),
                        entry(Kind.RAISED, "g2", "The ghostly Oda was dug out of the grave on D:5 by Bo the Sneak."),
                        entry(Kind.FADED, "g3", "The ghostly Oda was passed by, and faded.")))
                .contains("laid to rest by Cy, but dug up again by Bo", "it has faded.");
    }

    @Test
    void aLongHistoryIsFolded() {
        List<HistoryEntry> kills = IntStream.range(0, 500)
                .mapToObj(game -> entry(Kind.KILLED, "g" + game, "").about(game < 2 ? "Ash" : "Hero" + game, null))
                .toList();
        Legend legend = legend(ODA, kills);

        assertThat(String.join(" ", legend.paragraphs())).contains("two heroes named Ash, Hero2, Hero3 and 496 others");
        assertThat(legend.lines()).hasSizeLessThan(24);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"%s|%d", "{name} $1 \\", "e e cummings", "(Oda", "幽霊幽霊幽霊幽霊幽霊幽霊幽霊幽霊幽霊幽霊幽霊幽霊幽霊幽霊幽霊幽霊幽霊幽霊幽霊幽霊幽霊"})
    void anAwkwardNameStaysAsItIsSpelt(String name) {
        HistoryEntry met = entry(Kind.MET, "g1", "The ghostly " + name + " was met on D:5 by " + name + "2 the Knife.");
        Legend legend = legend(Corpse.named(name).bones(), List.of(met));

        assertThat(legend.paragraphs().get(0)).startsWith(name);
        assertThat(legend.paragraphs()).anyMatch(paragraph -> paragraph.contains(" " + name + "2"));
        assertThat(legend.lines()).allMatch(line -> Wrap.columns(line) < 80);
    }

    @Test
    void theSeedVariesTheWording() {
        assertThat(LongStream.range(0, 20)
                        .mapToObj(seed -> legend(Corpse.named("Oda").seed(seed).bones(), List.of()))
                        .map(legend -> legend.paragraphs().subList(0, 2))
                        .distinct())
                .hasSizeGreaterThan(4);
    }

    @Test
    void everyStrangerIsToldInWholeSentences() {
        Strangers strangers = new Strangers(CATALOGUE, null);
        assertThat(CATALOGUE.places().stream()
                        .map(CATALOGUE::pool)
                        .distinct()
                        .flatMap(pool -> strangers.ids(pool).stream().flatMap(id -> strangers.read(pool, id).stream()))
                        .map(bones -> GhostLegend.of(Dossier.of(new Departed(bones, List.of(), true)), CATALOGUE))
                        .flatMap(legend -> legend.paragraphs().stream()))
                .isNotEmpty()
                .allSatisfy(paragraph -> assertThat(paragraph)
                        .matches("[A-Z].*\\.")
                        .doesNotContainPattern("  |\\.\\.| [,.]|\\. [a-z]| 0\\b|null|\\bbot\\b|\\ba [aeio]"));
    }

    @Test
    void aWinnerKeepsThePostUntilAnotherTakesIt() {
        Departed winner = Departed.fresh(new Strangers(CATALOGUE, null).keeper());
        Legend holding = GhostLegend.of(new Dossier(winner, List.of(), winner, null), CATALOGUE);
        Legend relieved = GhostLegend.of(new Dossier(winner, List.of(), Departed.fresh(ODA), null), CATALOGUE);

        assertThat(String.join(" ", holding.paragraphs()))
                .contains("relieved the Keeper", "keeps the Charnel House")
                .doesNotContain("long service", "wish");
        assertThat(relieved.paragraphs()).contains("The post is now held by Oda.");
    }
}
