package charnel.engine.haunting;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.BonesSource;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Terrain;
import charnel.engine.dungeon.FloorSpec;
import charnel.engine.dungeon.Floors;
import charnel.engine.dungeon.TerrainQueries;
import charnel.engine.world.Encounter;
import charnel.engine.world.Level;
import charnel.engine.world.Vault;
import charnel.engine.world.World;
import charnel.ghost.GhostBody;
import charnel.grid.Pos;
import charnel.protocol.Chronicle;
import charnel.protocol.MonsterView;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArrivalTest {
    private static final Departed ADA =
            new Draft("ada", "D:5").carrying(ItemCategory.WEAPON, 6).dead();
    private static final Departed BEA = new Draft("bea", "D:5").xl(7).dead();

    private static Shelves full() {
        return new Shelves()
                .haunted(ADA, BEA, new Draft("cy", "D:5").beside("ada").dead())
                .with(
                        BonesSource.Shelf.GRAVEYARD,
                        new Draft("dot", "D:5").since(HistoryEntry.Kind.BURIED).dead());
    }

    @Test
    void aGhostIsSealedInWithThreeOfItsBelongings() {
        for (long seed = 0; seed < 30; seed++) {
            World world = Games.world(seed, "all", 100);
            Level level = Games.enter(world, "D:5", new Shelves().haunted(ADA));
            Encounter encounter = world.encounter("ada");
            assertThat(Games.ghosts(level))
                    .singleElement()
                    .matches(ghost -> level.isSealedIn(ghost.pos)
                            && ghost.kind.equals(GhostBody.KIND)
                            && ghost.hp == ADA.bones().hero().maxHp());
            assertThat(encounter.standing).isEqualTo(Chronicle.Standing.WALKING);
            assertThat(level.items.at(encounter.remains)).hasSize(3).allMatch(item -> item.belongsTo("ada"));
            assertThat(world.levels).containsEntry(world.place, level);
        }
    }

    @Test
    void bonesChangeNothingButTheVaultAndTheGrave() {
        int graves = 0;
        for (long seed = 0; seed < 40; seed++) {
            World haunted = Games.world(seed, "all", 60);
            Level full = Games.enter(haunted, "D:6", full());
            Level empty = Games.enter(Games.world(seed, "all", 60), "D:6", new Shelves());
            Vault vault = full.vault;
            Encounter grave = haunted.encounters.get("dot");
            Predicate<Pos> theirs = pos -> (vault != null && (vault.touches(pos) || pos.equals(vault.gate)))
                    || (grave != null && pos.equals(grave.remains));
            assertThat(empty.vault).isNull();
            assertThat(Floors.contents(full, theirs)).isEqualTo(Floors.contents(empty, theirs));
            Floors.assertSound(FloorSpec.of(Games.CATALOGUE, haunted, haunted.place), empty);
            if (grave != null) {
                graves++;
                assertThat(grave.standing).isEqualTo(Chronicle.Standing.IN_GRAVE);
                assertThat(full.ground.at(grave.remains)).isEqualTo(Terrain.GRAVE);
                assertThat(full.subjects).containsEntry(grave.remains, "dot");
            }
        }
        assertThat(graves).isPositive();
    }

    @Test
    void aReplayBuildsTheSameFloorsWithoutTheStore() {
        for (long seed = 0; seed < 15; seed++) {
            World played = Games.world(seed, "all", 40);
            World replayed = Games.world(seed, "all", 40);
            List<String> places = List.of("D:3", "D:4", "Charnel");
            Shelves store =
                    full().haunted(new Draft("eve", "D:4").on(Games.cellar()).dead());
            places.forEach(place -> Games.enter(played, place, store));
            replayed.visitations.putAll(played.visitations);
            Shelves wiped = new Shelves();
            for (String place : places) {
                assertThat(Floors.contents(Games.enter(replayed, place, wiped), pos -> false))
                        .isEqualTo(Floors.contents(Games.enter(played, place, wiped), pos -> false));
            }
            assertThat(wiped.listings + wiped.reads).isZero();
        }
    }

    @Test
    void aPooledGhostAppearsOnceAndNoStrangerTakesItsPlace() {
        World world = Games.world(1, "all", 100);
        Shelves shelves = new Shelves()
                .haunted(ADA)
                .with(
                        BonesSource.Shelf.STRANGERS,
                        new Draft("stranger", "Gehenna:1").stranger().dead());
        assertThat(Games.ghosts(Games.enter(world, "Gehenna:1", shelves))).hasSize(1);
        assertThat(Games.enter(world, "Gehenna:2", shelves).vault).isNull();
    }

    @ParameterizedTest
    @CsvSource({"all,true,winner", "all,false,keeper", "none,true,keeper"})
    void theKeeperIsTheLatestWinnerAndNeverWeakerThanTheBundledOne(String rules, boolean anyoneWon, String keeper) {
        Shelves shelves = new Shelves();
        shelves.winner = anyoneWon ? new Draft("winner", "Charnel").xl(20).won().dead() : null;
        Level level = Games.enter(Games.world(3, rules, null), "Charnel", shelves);
        assertThat(Games.ghosts(level))
                .singleElement()
                .matches(ghost -> keeper.equals(ghost.bonesId)
                        && ghost.hp == Shelves.KEEPER.hero().maxHp()
                        && Floors.onFoot(level).reaches(ghost.pos));
    }

    @Test
    void aDuelIsOneGhostBehindARunedDoor() {
        World world = Games.world(1, "all", null);
        Level level = FloorEntry.duel(Games.CATALOGUE, world, ADA, null);
        Pos gate = Objects.requireNonNull(level.vault).gate;
        assertThat(level.ground.at(gate)).isEqualTo(Terrain.RUNED_DOOR);
        assertThat(FloorEntry.startingTile(level)).matches(gate::isAdjacentTo).matches(pos -> !level.isSealedIn(pos));
        assertThat(level.monsters()).singleElement().matches(ghost -> level.isSealedIn(ghost.pos));
        assertThat(world.encounters).containsOnlyKeys("ada");
        assertThat(world.level()).isSameAs(level);
    }

    @Test
    void twoGhostsDuelBehindGlassInFullView() {
        Level level = FloorEntry.duel(Games.CATALOGUE, Games.world(1, "all", null), ADA, BEA);
        BitSet sight = TerrainQueries.sight(level.ground, FloorEntry.startingTile(level));
        Vault vault = Objects.requireNonNull(level.vault);
        assertThat(level.ground.at(vault.gate)).isEqualTo(Terrain.GLASS);
        assertThat(vault.inside).allMatch(pos -> sight.get(level.size().index(pos)));
        assertThat(level.monsters())
                .allMatch(ghost -> ghost.activity == MonsterView.Activity.HUNTING && vault.seals(ghost.pos))
                .extracting(ghost -> ghost.ally)
                .containsExactly(false, true);
    }

    @Test
    void blankSlabsLieOnlyWhereThereAreHaunts() {
        assertThat(slabs("all")).isPositive();
        assertThat(slabs("crawl")).isZero();
    }

    private static long slabs(String rules) {
        return LongStream.range(0, 40)
                .mapToObj(seed -> Games.enter(Games.world(seed, rules, 0), "D:6", new Shelves()))
                .flatMap(level -> Games.items(level).stream())
                .filter(item -> item.kind().equals("blank-slab"))
                .count();
    }
}
