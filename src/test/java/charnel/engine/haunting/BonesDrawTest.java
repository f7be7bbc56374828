package charnel.engine.haunting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import charnel.bones.BonesSource;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Visitation;
import charnel.protocol.Setup;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BonesDrawTest {
    private static final int SEEDS = 3000;

    private static Shelves full(String place) {
        return new Shelves()
                .haunted(new Draft("ada", place).on(Games.cellar()).dead())
                .with(
                        BonesSource.Shelf.GRAVEYARD,
                        new Draft("bea", place).since(HistoryEntry.Kind.BURIED).dead());
    }

    private static List<Visitation> rolls(
            int seeds, String rules, @Nullable Integer vaultChance, String place, Shelves shelves) {
        return LongStream.range(0, seeds)
                .mapToObj(seed -> Games.roll(Games.world(seed, rules, vaultChance), place, shelves))
                .toList();
    }

    private static double share(List<Visitation> rolls, Predicate<Visitation> test) {
        return rolls.stream().filter(test).count() / (double) rolls.size();
    }

    private static List<String> vault(long seed, Shelves shelves) {
        return Games.roll(Games.world(seed, "all", 100), "D:5", shelves).vault().stream()
                .map(Departed::id)
                .toList();
    }

    @Test
    void oneFloorInTenHasAVaultAndOneInFourAGrave() {
        List<Visitation> rolls = rolls(
                SEEDS,
                "all",
                null,
                "D:5",
                new Shelves()
                        .haunted(new Draft("ada", "D:5").dead())
                        .with(
                                BonesSource.Shelf.GRAVEYARD,
                                new Draft("bea", "D:5")
                                        .since(HistoryEntry.Kind.SLABBED)
                                        .dead()));
        assertThat(share(rolls, roll -> !roll.vault().isEmpty())).isCloseTo(0.10, within(0.02));
        assertThat(share(rolls, roll -> roll.grave() != null)).isCloseTo(0.25, within(0.025));
    }

    @Test
    void oneFloorInThreeReturnsWhenItHasNoVault() {
        List<Visitation> rolls = rolls(1200, "all", 50, "D:3", full("D:3"));
        assertThat(rolls)
                .noneMatch(roll -> !roll.vault().isEmpty() && !roll.returned().isEmpty());
        assertThat(share(
                        rolls.stream().filter(roll -> roll.vault().isEmpty()).toList(),
                        roll -> !roll.returned().isEmpty()))
                .isCloseTo(1 / 3.0, within(0.05));
    }

    @ParameterizedTest
    @CsvSource({
        "all,D:1,false,false,false",
        "all,D:2,false,false,false",
        "all,D:3,true,true,true",
        "crawl,D:2,false,false,false",
        "crawl,D:3,true,false,false",
        "hack,D:1,false,false,false",
        "hack,D:2,false,true,false",
        "hack,D:3,false,true,false",
        "none,D:5,false,false,false",
        "all,Temple,false,false,false",
        "all,Charnel,false,false,false",
        "all,Hell,true,false,true",
        "all,D:12,true,false,true",
        "all,Orc:2,true,false,true",
        "all,Gehenna:2,true,true,true",
        "all,Gehenna:3,true,false,true"
    })
    void eachRuleSetShowsWhatItsRowSays(String rules, String place, boolean vaults, boolean returns, boolean graves) {
        List<Visitation> rolls = rolls(80, rules, null, place, full(place));
        assertThat(share(rolls, roll -> !roll.vault().isEmpty()) > 0)
                .as("vaults")
                .isEqualTo(vaults);
        assertThat(share(rolls, roll -> !roll.returned().isEmpty()) > 0)
                .as("returns")
                .isEqualTo(returns);
        assertThat(share(rolls, roll -> roll.grave() != null) > 0).as("graves").isEqualTo(graves);
    }

    @ParameterizedTest
    @CsvSource({"all,D:2", "hack,D:2", "all,Temple", "all,Charnel", "none,D:5"})
    void aForcedVaultChanceStillSparesTheseFloors(String rules, String place) {
        assertThat(rolls(10, rules, 100, place, full(place)))
                .allMatch(roll -> roll.vault().isEmpty());
    }

    @Test
    void bonesAreDrawnEvenlyAndOnlyThoseDrawnAreRead() {
        Shelves shelves = new Shelves()
                .haunted(Stream.of("a", "b", "c", "d")
                        .map(id -> new Draft(id, "D:5").dead())
                        .toArray(Departed[]::new));
        Map<String, Long> drawn = LongStream.range(0, 1000)
                .mapToObj(seed -> Games.roll(Games.world(seed, "crawl", 100), "D:5", shelves)
                        .vault()
                        .get(0)
                        .id())
                .collect(Collectors.groupingBy(id -> id, Collectors.counting()));
        assertThat(drawn.values()).hasSize(4).allMatch(times -> times > 205 && times < 295);
        assertThat(shelves.reads).isEqualTo(1000);
    }

    @Test
    void noPoolIsListedUnlessARollPasses() {
        Shelves shelves = full("D:5");
        List<Visitation> rolls = rolls(300, "crawl", null, "D:5", shelves);
        assertThat(shelves.listings)
                .isEqualTo(
                        rolls.stream().filter(roll -> !roll.vault().isEmpty()).count());
    }

    @Test
    void strangersServeOnlyWhenTheStoreHasNothingUsable() {
        Departed stranger = new Draft("stranger", "D:5").stranger().dead();
        Shelves shelves = new Shelves()
                .damaged("torn")
                .haunted(
                        new Draft("winner", "D:5").won().dead(),
                        new Draft("wizard", "D:5").wizard().dead())
                .with(
                        BonesSource.Shelf.STRANGERS,
                        stranger,
                        new Draft("rested", "D:5")
                                .stranger()
                                .since(HistoryEntry.Kind.BURIED)
                                .dead());
        LongStream.range(0, 20).forEach(seed -> assertThat(vault(seed, shelves)).containsExactly("stranger"));
        assertThat(Games.roll(
                                Games.world(new Setup(
                                        "Wren", "human", "fighter", 1, "local", "all", false, 100, false, false)),
                                "D:5",
                                shelves)
                        .vault())
                .isEmpty();
        assertThat(Games.roll(
                                Games.world(new Setup(
                                        "Wren", "human", "fighter", 1, "local", "all", true, 100, true, false)),
                                "D:5",
                                shelves)
                        .vault())
                .extracting(Departed::id)
                .containsExactly("wizard");
        shelves.haunted(new Draft("ada", "D:5").dead());
        LongStream.range(0, 20).forEach(seed -> assertThat(vault(seed, shelves)).containsExactly("ada"));
    }

    @Test
    void companionsStillInTheStoreComeAlongUpToThree() {
        String[] everyone = {"gone", "a", "b", "c", "d"};
        Shelves shelves = new Shelves()
                .haunted(Stream.of(everyone)
                        .skip(1)
                        .map(id -> new Draft(id, "D:5").beside(everyone).dead())
                        .toArray(Departed[]::new));
        LongStream.range(0, 20)
                .forEach(seed -> assertThat(vault(seed, shelves))
                        .hasSize(3)
                        .doesNotHaveDuplicates()
                        .doesNotContain("gone"));
    }

    @Test
    void aFloorReturnsOnlyFromThisPlaceAndOnlyOnce() {
        Shelves shelves = new Shelves()
                .haunted(
                        new Draft("elsewhere", "Gehenna:2").on(Games.cellar()).dead(),
                        new Draft("unlucky", "Gehenna:1")
                                .on(Games.cellar())
                                .failedFloorRoll()
                                .dead(),
                        new Draft("again", "Gehenna:1")
                                .on(Games.cellar())
                                .since(HistoryEntry.Kind.FLOOR_RETURNED)
                                .dead(),
                        new Draft("floorless", "Gehenna:1").dead());
        assertThat(rolls(40, "all", 0, "Gehenna:1", shelves))
                .allMatch(roll -> roll.returned().isEmpty());
    }

    @Test
    void aHugePoolInWhichNoFloorCanReturnIsNotReadThrough() {
        Shelves shelves = new Shelves()
                .haunted(IntStream.range(0, 1000)
                        .mapToObj(id -> new Draft("hero" + id, "D:5").dead())
                        .toArray(Departed[]::new));
        rolls(20, "hack", null, "D:5", shelves);
        assertThat(shelves.reads).isPositive().isEqualTo(shelves.listings * BonesDraw.MOST_TRIED_FOR_RETURN);
    }

    @Test
    void theFadedHaveNoGrave() {
        assertThat(rolls(
                        40,
                        "all",
                        0,
                        "D:5",
                        new Shelves()
                                .with(
                                        BonesSource.Shelf.GRAVEYARD,
                                        new Draft("faded", "D:5")
                                                .since(HistoryEntry.Kind.FADED)
                                                .dead())))
                .allMatch(roll -> roll.grave() == null);
    }
}
