package charnel.engine.haunting;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Deathplace;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.creature.MonsterKind;
import charnel.engine.dungeon.Floor;
import charnel.engine.dungeon.FloorSpec;
import charnel.engine.dungeon.Floors;
import charnel.engine.dungeon.TerrainQueries;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.Vault;
import charnel.engine.world.World;
import charnel.ghost.GhostBody;
import charnel.grid.Pos;
import charnel.protocol.MonsterView;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReturnedFloorTest {
    private static final Catalogue CATALOGUE = Games.CATALOGUE;

    /** The first game, from a seed on, in which the floor's roll to return passes. */
    private static World luckyGame(long from, String rules, String place, Predicate<World> also) {
        return LongStream.iterate(from, seed -> seed + 1)
                .limit(5000)
                .mapToObj(seed -> Games.world(seed, rules, 0))
                .filter(world -> FloorSpec.of(CATALOGUE, world, Place.parse(place))
                                .rng("return roll")
                                .oneIn(3)
                        && also.test(world))
                .findFirst()
                .orElseThrow();
    }

    private static Level comeBack(World world, String place, Departed... dead) {
        Level level = Games.enter(world, place, new Shelves().haunted(dead));
        Floors.assertSound(FloorSpec.of(CATALOGUE, world, world.place), level);
        return level;
    }

    private static Level comeBack(String place, Departed... dead) {
        return comeBack(luckyGame(1000, "all", place, world -> true), place, dead);
    }

    /** A death beside a staircase, at the hands of a monster that stands on the next tile. */
    private static Deathplace slain(World world, MonsterKind killer) {
        Level level = world.level();
        List<Pos> stairs = level.ground.find(Terrain::isStairs);
        Pos fell = stairs.get((int) (world.setup.seed() % stairs.size()));
        Actor monster = Actor.of(
                killer,
                fell.neighbours().stream()
                        .filter(pos -> level.ground.at(pos).isGround() && level.monsterAt(pos) == null)
                        .findFirst()
                        .orElseThrow());
        monster.killer = true;
        level.add(monster);
        return Games.dieAt(world, fell);
    }

    private static World gameOn(long seed, String place, int vaultChance, Departed... dead) {
        World world = Games.world(seed, "crawl", vaultChance);
        Games.enter(world, place, new Shelves().haunted(dead));
        return world;
    }

    private static MonsterKind common() {
        return CATALOGUE.monsters().all().get(0);
    }

    private static List<String> uniquesOn(Level level) {
        return level.monsters().stream()
                .map(monster -> monster.kind)
                .filter(kind -> CATALOGUE
                        .monsters()
                        .find(kind)
                        .filter(MonsterKind::unique)
                        .isPresent())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"D:4", "D:7", "Lair:1", "Orc:1", "Crypt:2", "Gehenna:1", "Cocytus:2"})
    void aFloorComesBackAstirAndFittedToTheNewGame(String place) {
        for (long seed = 0; seed < 12; seed++) {
            World old = gameOn(seed, place, 0);
            CATALOGUE.items().all().stream()
                    .filter(kind -> kind.category() == ItemCategory.KEY)
                    .forEach(key -> old.level().items.add(FloorEntry.startingTile(old.level()), Item.of(key, 1)));
            Departed ada = new Draft("ada", place)
                    .on(slain(old, common()))
                    .carrying(ItemCategory.KEY, 2)
                    .carrying(ItemCategory.ARMOUR, 5)
                    .dead();
            World world = luckyGame(100 * seed + 50, "all", place, any -> true);
            Level level = comeBack(world, place, ada);
            FloorSpec floor = FloorSpec.of(CATALOGUE, world, world.place);
            Level fresh = Floor.build(floor, false).level();
            BitSet sight = TerrainQueries.sight(level.ground, FloorEntry.startingTile(level));

            assertThat(level.returned).isEqualTo("ada");
            assertThat(level.ground.find(terrain -> terrain == Terrain.WALL))
                    .isEqualTo(old.level().ground.find(terrain -> terrain == Terrain.WALL));
            assertThat(Games.ghosts(level))
                    .singleElement()
                    .matches(ghost ->
                            ghost.pos.equals(old.hero.body.pos) && ghost.activity == MonsterView.Activity.ASLEEP);
            assertThat(level.items.at(old.hero.body.pos))
                    .filteredOn(item -> item.belongsTo("ada"))
                    .hasSize(5);
            assertThat(level.monsters())
                    .filteredOn(monster -> monster.bonesId == null)
                    .allMatch(monster -> monster.activity == MonsterView.Activity.WANDERING);
            assertThat(level.monsters())
                    .filteredOn(monster -> monster.killer || monster.bonesId != null)
                    .hasSize(2)
                    .noneMatch(monster -> sight.get(level.size().index(monster.pos)));
            assertThat(Games.items(level))
                    .noneMatch(item ->
                            (item.known() && CATALOGUE.items().get(item.kind()).fixed() == null)
                                    || CATALOGUE.items().get(item.kind()).category() == ItemCategory.KEY);
            assertThat(uniquesOn(level)).containsExactlyInAnyOrderElementsOf(uniquesOn(fresh));
            assertThat(gods(level)).containsExactlyInAnyOrderElementsOf(gods(fresh));
            assertThat(level.shops.values()).containsExactlyInAnyOrderElementsOf(fresh.shops.values());
            assertThat(world.encounter("ada").history)
                    .extracting(HistoryEntry::kind)
                    .containsExactly(HistoryEntry.Kind.FLOOR_RETURNED);
        }
    }

    private static List<String> gods(Level level) {
        return level.subjects.values().stream().filter(CATALOGUE.gods()::has).toList();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 5, 7})
    void aUniqueKillerIsMetOnceWhereverItsHomeIs(int home) {
        MonsterKind unique = CATALOGUE.monsters().all().stream()
                .filter(kind -> kind.unique() && kind.frequencyAt(new Place("D", home)) > 0)
                .findFirst()
                .orElseThrow();
        Departed ada =
                new Draft("ada", "D:5").on(slain(gameOn(1, "D:5", 0), unique)).dead();
        World world = luckyGame(
                0,
                "hack",
                "D:5",
                game -> new Place("D", home).equals(game.atlas.uniques().get(unique.id())));
        List<String> met = IntStream.rangeClosed(3, 7)
                .mapToObj(depth -> comeBack(world, "D:" + depth, ada))
                .flatMap(level -> uniquesOn(level).stream())
                .toList();
        assertThat(met).doesNotHaveDuplicates().contains(unique.id());
        assertThat(comeBack(world, "D:5").monsters().stream().anyMatch(monster -> monster.killer))
                .as("it is on the floor unless it was met above")
                .isEqualTo(home >= 5);
    }

    @ParameterizedTest
    @CsvSource({"all,1", "hack,2"})
    void onlyHackReturnsASecondFloor(String rules, int returns) {
        World world = luckyGame(
                0,
                rules,
                "D:3",
                game -> FloorSpec.of(CATALOGUE, game, Place.parse("D:4"))
                        .rng("return roll")
                        .oneIn(3));
        Stream.of("D:3", "D:4")
                .forEach(place -> comeBack(
                        world, place, new Draft(place, place).on(Games.cellar()).dead()));
        assertThat(world.levels.values())
                .filteredOn(level -> level.returned != null)
                .hasSize(returns);
    }

    @Test
    void aSealedVaultStaysSealedWithItsGhostInIt() {
        Departed bea = new Draft("bea", "D:5").carrying(ItemCategory.RING, 5).dead();
        for (long seed = 0; seed < 12; seed++) {
            World old = gameOn(seed, "D:5", 100, bea);
            Level level = comeBack(
                    "D:5",
                    new Draft("ada", "D:5")
                            .on(slain(old, common()))
                            .beside("bea")
                            .dead(),
                    bea);
            assertThat(Games.ghosts(level))
                    .extracting(ghost -> ghost.bonesId + " " + level.isSealedIn(ghost.pos))
                    .containsExactly("ada false", "bea true");
            assertThat(Games.items(level))
                    .filteredOn(item -> item.belongsTo("bea"))
                    .hasSize(3);
            assertThat(Games.items(level)).hasSameSizeAs(Games.items(old.level()));
        }
    }

    @Test
    void whoeverDiesInAVaultJoinsItsGhostThere() {
        Departed bea = new Draft("bea", "D:5").dead();
        for (long seed = 0; seed < 12; seed++) {
            World old = gameOn(seed, "D:5", 100, bea);
            Vault vault = Objects.requireNonNull(old.level().vault);
            vault.opened = true;
            old.level().ground.set(vault.gate, vault.landing == null ? Terrain.OPEN_DOOR : Terrain.TRANSPORTER);
            Level level = comeBack(
                    "D:5",
                    new Draft("ada", "D:5")
                            .on(Games.dieAt(old, old.encounter("bea").remains))
                            .beside("bea")
                            .dead(),
                    bea);
            assertThat(Games.ghosts(level))
                    .hasSize(2)
                    .allMatch(ghost ->
                            vault.inside.contains(ghost.pos) && level.isSealedIn(ghost.pos) == (vault.landing != null));
        }
    }

    @Test
    void theRecordHasAlliesGoneWildButNoSummonsOrGhosts() {
        World world = gameOn(
                2,
                "D:5",
                100,
                new Draft("bea", "D:5").carrying(ItemCategory.RING, 2).dead());
        List<Actor> living = world.level().monsters().stream()
                .filter(monster -> monster.bonesId == null)
                .toList();
        living.get(0).ally = true;
        living.get(1).expiresAt = 50;
        world.level().memory.trodden.putAll(Map.of(new Pos(3, 3), 9, new Pos(4, 3), 8, new Pos(20, 9), 2));
        Deathplace record = Games.dieAt(world, FloorEntry.startingTile(world.level()));
        assertThat(record.monsters())
                .hasSize(living.size() - 1)
                .noneMatch(creature -> creature.monster().equals(GhostBody.KIND));
        assertThat(record.items()).hasSize(Games.items(world.level()).size() - 2);
        assertThat(record.lingered()).containsExactly(new Deathplace.Spot(3, 3), new Deathplace.Spot(20, 9));
    }

    @Test
    void aMangledFloorIsMendedOrStaysAway() {
        List<Deathplace> originals = LongStream.range(0, 6)
                .mapToObj(seed -> slain(gameOn(seed, "D:6", 50, new Draft("bea", "D:6").dead()), common()))
                .toList();
        Rng rng = new Rng(7);
        Set<Boolean> outcomes = new HashSet<>();
        for (int i = 0; i < 250; i++) {
            Departed ada = new Draft("ada", "D:6")
                    .on(mangled(rng.pick(originals), rng))
                    .dead();
            outcomes.add(comeBack(luckyGame(i, "all", "D:6", any -> true), "D:6", ada).returned != null);
        }
        assertThat(outcomes).containsExactlyInAnyOrder(true, false);
    }

    private static Deathplace mangled(Deathplace saved, Rng rng) {
        Supplier<Deathplace.Spot> anywhere = () -> rng.oneIn(9)
                ? new Deathplace.Spot(Integer.MAX_VALUE, Integer.MIN_VALUE)
                : new Deathplace.Spot(rng.between(-3, 70), rng.between(-3, 35));
        List<String> rows = new ArrayList<>(saved.rows());
        for (int blots = rng.pick(List.of(0, 3, 30, 600)); blots > 0; blots--) {
            int y = rng.below(rows.size());
            StringBuilder row = new StringBuilder(rows.get(y));
            row.setCharAt(
                    rng.below(row.length()),
                    rng.oneIn(20) ? 'Q' : rng.pick(List.of(Terrain.values())).glyph());
            rows.set(y, row.toString());
        }
        switch (rng.below(12)) {
            case 0 -> rows.subList(rng.below(rows.size()), rows.size()).clear();
            case 1 -> rows.set(2, "#");
            case 2 -> rows.replaceAll(row -> row.substring(0, 20) + "#}#" + row.substring(23));
            case 3 -> rows.replaceAll(row -> row.replace('.', '^'));
            default -> {}
        }
        List<Deathplace.Creature> monsters = new ArrayList<>(saved.monsters());
        for (int i = 0; i < 4; i++) {
            Deathplace.Spot spot = anywhere.get();
            monsters.add(
                    0,
                    new Deathplace.Creature(
                            rng.oneIn(4)
                                    ? "jabberwock"
                                    : rng.pick(CATALOGUE.monsters().all()).id(),
                            spot.x(),
                            spot.y(),
                            rng.between(-5, 9999),
                            rng.oneIn(6)));
        }
        Deathplace.Enclosure forged = new Deathplace.Enclosure(
                "lost", List.of(anywhere.get()), anywhere.get(), rng.oneIn(2) ? null : anywhere.get(), rng.oneIn(2));
        Deathplace.Enclosure vault = rng.oneIn(4) ? (rng.oneIn(2) ? null : forged) : saved.vault();
        return new Deathplace(
                rows,
                rng.oneIn(3) ? anywhere.get() : saved.fell(),
                List.of(),
                monsters,
                saved.items(),
                rng.oneIn(4) ? List.of() : saved.features(),
                vault);
    }
}
