package charnel.ghost;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.TestContent;
import charnel.bones.Life;
import charnel.content.dead.WishKind.Task;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class WishRuleTest {
    private static final GhostFactory FACTORY = new GhostFactory(TestContent.CATALOGUE);

    private static Corpse trapped() {
        return Corpse.named("Edda").killer("a dart trap");
    }

    /** The wishes that such a death can give, apart from the two that any death can. */
    private static List<Task> arising(Corpse corpse) {
        List<Task> first = LongStream.range(0, 60)
                .mapToObj(seed ->
                        FACTORY.wishes(corpse.seed(seed).bones()).get(0).kind().task())
                .distinct()
                .toList();
        assertThat(first).contains(Task.FINISH, Task.VIGIL);
        return first.stream()
                .filter(task -> task != Task.FINISH && task != Task.VIGIL)
                .toList();
    }

    @Test
    void aKillerThatCanBePlacedGivesVengeance() {
        assertThat(arising(trapped())).isEmpty();
        assertThat(arising(trapped().killer("an ogre"))).containsExactly(Task.AVENGE);
    }

    @Test
    void aGodKeptOrForsakenGivesAnOffering() {
        assertThat(arising(trapped().god("gorm"))).containsExactly(Task.OFFERING);
        assertThat(arising(trapped().forsaken())).containsExactly(Task.OFFERING);
    }

    @Test
    void dyingByAHairOrToAGhostGivesARematch() {
        assertThat(arising(trapped().slayer("bloat", null, 25))).containsExactly(Task.REMATCH);
        assertThat(arising(trapped().slayer("bloat", null, 26))).isEmpty();
        assertThat(arising(trapped().killer("Osk's ghost"))).containsExactly(Task.REMATCH);
    }

    @Test
    void companionsOrAlliesGiveCompany() {
        assertThat(arising(trapped().beside("osk"))).containsExactly(Task.COMPANY);
        assertThat(arising(trapped().habit(Life.Habit.SUMMONS, 1))).containsExactly(Task.COMPANY);
        assertThat(arising(trapped().trait("gregariousness", 51))).containsExactly(Task.COMPANY);
    }

    @Test
    void aGhostsVictimAlwaysWishesToBeAvengedOnIt() {
        Corpse victim = trapped().killer("Osk's ghost").slayer(null, "osk", 1).god("gorm");
        assertThat(LongStream.range(0, 30)
                        .mapToObj(seed ->
                                FACTORY.wishes(victim.seed(seed).bones()).get(0).text()))
                .containsOnly("to be avenged on Osk's ghost");
    }

    @Test
    void everyOtherWishStandsBehindTheFirstInAnOrderThatNeverChanges() {
        for (Corpse corpse : List.of(trapped(), trapped().slayer(null, "osk", 1))) {
            assertThat(FACTORY.wishes(corpse.bones()))
                    .isEqualTo(FACTORY.wishes(corpse.bones()))
                    .extracting(Wish::kind)
                    .containsExactlyInAnyOrderElementsOf(
                            TestContent.CATALOGUE.wishes().all());
        }
    }

    @Test
    void afterVengeanceAGhostsVictimHasWishesInAnOrderOfItsOwn() {
        Corpse victim = trapped().killer("Osk's ghost").slayer(null, "osk", 1).god("gorm");
        assertThat(LongStream.range(0, 30)
                        .mapToObj(seed -> FACTORY.wishes(victim.seed(seed).bones())
                                .get(1)
                                .kind()
                                .task()))
                .contains(Task.OFFERING, Task.REMATCH);
    }

    @Test
    void itsWishIsTheFirstOfItsWishes() {
        assertThat(FACTORY.wish(trapped().bones()))
                .contains(FACTORY.wishes(trapped().bones()).get(0));
    }
}
