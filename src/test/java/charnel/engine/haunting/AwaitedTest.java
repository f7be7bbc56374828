package charnel.engine.haunting;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.bones.BonesSource;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.dead.Voice;
import charnel.content.dead.WishKind;
import charnel.engine.Engine;
import charnel.engine.dungeon.TerrainQueries;
import charnel.engine.world.Encounter;
import charnel.engine.world.Level;
import charnel.engine.world.World;
import charnel.ghost.Corpse;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Chronicle;
import charnel.protocol.Command;
import charnel.protocol.GhostView;
import charnel.protocol.Landmark;
import charnel.protocol.Report;
import charnel.protocol.Setup;
import charnel.protocol.WishView;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whom a game awaits, and the marks that the dead leave on its floors. */
class AwaitedTest {
    private static final Catalogue CATALOGUE = Games.CATALOGUE;

    private static Departed dead(String name, String place, String player) {
        return Corpse.named(name).place(place).player(player).dead();
    }

    private static Departed own(String name, String place) {
        return dead(name, place, "local");
    }

    private static Departed stranger(String name, String place, HistoryEntry... history) {
        return new Departed(dead(name, place, "bot").bones(), List.of(history), true);
    }

    private static Setup setup(long seed, String rules, boolean strangers, Integer vaultChance, String awaits) {
        return new Setup(
                "Wren",
                "human",
                "fighter",
                seed,
                "local",
                rules,
                strangers,
                vaultChance,
                true,
                false,
                awaits,
                List.of());
    }

    private static List<String> awaited(Setup setup, Departed... dead) {
        return new AwaitedDraw(CATALOGUE, Games.world(setup), new Pools(List.of(dead)))
                .draw().stream()
                        .map(one -> one.departed().name() + " " + one.place())
                        .toList();
    }

    private static List<String> awaited(long seed, Departed... dead) {
        return awaited(setup(seed, "all", true, null, null), dead);
    }

    private static Engine gameOn(String place, long seed, Integer vaultChance, Departed... dead) {
        Engine engine = Engine.start(CATALOGUE, setup(seed, "all", true, vaultChance, null), new Pools(List.of(dead)));
        engine.submit(new Command.Wizard("goto " + place));
        return engine;
    }

    private static List<String> messages(Engine engine) {
        return engine.view().chronicle().messages().stream()
                .map(Report.Message::text)
                .toList();
    }

    @Test
    void theLatestOwnDeathOfEachBandTakesIt() {
        assertThat(awaited(
                        1,
                        own("Ann", "Gehenna:2"),
                        own("Bea", "D:6"),
                        own("Cy", "D:3"),
                        own("Di", "D:5"),
                        own("Ed", "Lair:1"),
                        own("Flo", "Crypt:1")))
                .containsExactly("Cy D:3", "Bea D:6", "Ann Gehenna:2");
        assertThat(awaited(1, own("Di", "D:5"), own("Cy", "D:3"), own("Gus", "D:2")))
                .containsExactly("Di D:5");
    }

    @Test
    void withNoneOfTheirOwnInTheFirstBandTheShallowestComesUpToItsLastFloor() {
        Departed ann = own("Ann", "Crypt:1");
        Departed bea = own("Bea", "D:11");
        assertThat(messages(gameOn("D:5", 1, 0, ann, bea)))
                .filteredOn(line -> line.contains("tired of waiting below"))
                .singleElement()
                .asString()
                .contains("Bea");
        assertThat(messages(gameOn("D:5", 1, 0, ann, bea, own("Cy", "D:3"))))
                .noneMatch(line -> line.contains("tired of waiting below"));
        assertThat(messages(gameOn("D:5", 1, 0, bea, dead("Di", "D:5", "sam"))))
                .contains(
                        "The air is cold here. Di is waiting on this floor.",
                        "Bea tired of waiting below, and has come up to meet you.");
        assertThat(messages(gameOn("D:5", 1, 0, dead("Di", "D:11", "sam"))))
                .noneMatch(line -> line.contains("tired of waiting below"));
    }

    @Test
    void aWishThatBelongsToItsOwnFloorIsToldOnTheVisitAndTakenUpAtHome() {
        Departed bea = Corpse.named("Bea")
                .place("D:8")
                .player("local")
                .xl(9)
                .wishing(WishKind.Task.FINISH)
                .dead();
        Engine engine = gameOn("D:5", 1, 0, bea);
        walkUpTo(engine, bea);
        engine.submit(new Command.TakeUpWish(bea.id()));

        assertThat(messages(engine)).contains("Bea: \"Not here, though. Look for me on D:8.\"");
        assertThat(engine.view().ghost(bea.id()).orElseThrow().wish().terms())
                .isEqualTo(
                        "Carry the keepsake to a deeper floor. Find the ghost again on D:8, and take this up there.");
        assertThat(engine.view().ghost(bea.id()).orElseThrow().wish().state()).isEqualTo(WishView.State.TOLD);

        engine.submit(new Command.Wizard("goto D:8"));
        assertThat(engine.world().encounter(bea.id()).spoke)
                .as("it greets the hero once")
                .contains(Voice.Occasion.SIGHT);
        walkUpTo(engine, bea);
        engine.submit(new Command.TakeUpWish(bea.id()));

        GhostView atHome = engine.view().ghost(bea.id()).orElseThrow();
        assertThat(atHome.place()).hasToString("D:8");
        assertThat(atHome.wish().state()).isEqualTo(WishView.State.TAKEN_UP);
        assertThat(atHome.wish().floor()).hasToString("D:10");
    }

    @Test
    void aGhostLaidToRestOnItsVisitIsNotAtHome() {
        Departed bea = Corpse.named("Bea")
                .place("D:8")
                .player("local")
                .xl(9)
                .god("gorm")
                .stars(5)
                .wishing(WishKind.Task.OFFERING)
                .dead();
        Engine engine = gameOn("D:5", 1, 0, bea);
        walkUpTo(engine, bea);
        engine.submit(new Command.TakeUpWish(bea.id()));
        engine.submit(new Command.Choose(
                engine.view().prompt().orElseThrow().choices().get(0).key()));
        engine.submit(new Command.Cancel());
        engine.submit(new Command.Wizard("goto D:8"));

        GhostView rested = engine.view().ghost(bea.id()).orElseThrow();
        assertThat(engine.view().floor().place()).hasToString("D:8");
        assertThat(rested.standing()).isEqualTo(Chronicle.Standing.AT_REST);
        assertThat(rested.place()).hasToString("D:5");
    }

    private static void walkUpTo(Engine engine, Departed dead) {
        World world = engine.world();
        List.copyOf(world.level().monsters()).forEach(world.level()::remove);
        world.hero.body.pos = world.encounter(dead.id()).remains.plus(Direction.NORTH);
        engine.submit(new Command.Wait());
    }

    @Test
    void ownDeadComeFirstThenAnyonesThenStrangers() {
        Departed[] dead = {
            stranger("S1", "D:3"),
            stranger("S2", "D:8"),
            stranger("S3", "Crypt:2"),
            dead("Bea", "D:4", "sam"),
            dead("Cy", "Orc:1", "sam"),
            own("Ann", "D:5")
        };
        for (long seed = 0; seed < 20; seed++) {
            assertThat(awaited(seed, dead)).containsExactly("Ann D:5", "Cy Orc:1", "S3 Crypt:2");
        }
        assertThat(awaited(setup(1, "all", false, null, null), dead)).containsExactly("Ann D:5", "Cy Orc:1");
    }

    @Test
    void anyOfTheOthersCanBeAwaitedButNoWinnerAndNoStrangerAtRest() {
        Departed[] dead = {
            stranger("S1", "D:3"),
            stranger("S2", "D:3"),
            stranger("S3", "D:5"),
            stranger("S4", "D:4", HistoryEntry.of(HistoryEntry.Kind.GRANTED, "")),
            Corpse.named("Won").won().dead()
        };
        assertThat(LongStream.range(0, 30).boxed().flatMap(seed -> awaited(seed, dead).stream()))
                .containsOnly("S1 D:3", "S2 D:3", "S3 D:5");
    }

    @ParameterizedTest
    @CsvSource({"bea,Bea D:4", "cy,Ann D:5", "nobody,Ann D:5"})
    void thePlayerCanChooseAnotherOfTheirOwn(String chosen, String expected) {
        assertThat(awaited(
                        setup(1, "all", true, null, chosen),
                        own("Ann", "D:5"),
                        own("Bea", "D:4"),
                        dead("Cy", "D:3", "sam")))
                .containsExactly(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"crawl", "hack", "none"})
    void noOtherRuleSetAwaitsAnyoneOrShowsAStain(String rules) {
        Engine engine = Engine.start(
                CATALOGUE, setup(1, rules, true, 0, null), new Pools(List.of(own("Ann", "D:5"), own("Bea", "D:5"))));
        engine.submit(new Command.Wizard("goto D:5"));
        assertThat(engine.view().awaited()).isEmpty();
        assertThat(engine.world().encounters).isEmpty();
        assertThat(engine.world().level().stains).isEmpty();
    }

    @Test
    void itIsNewsOnlyOnTheFirstVisit() {
        Engine engine = gameOn("D:5", 1, 0, own("Ann", "D:5"));
        engine.submit(new Command.Wizard("goto D:4"));
        engine.submit(new Command.Wizard("goto D:5"));
        assertThat(engine.view().chronicle().messages())
                .filteredOn(message -> message.text().startsWith("The air is cold here."))
                .extracting(Report.Message::tone)
                .containsExactly(Report.Tone.GHOSTLY, Report.Tone.PLAIN);
    }

    @Test
    void theOpeningAndTheStairsTellOfItAndItCanBeWalkedToOrPassedBy() {
        for (long seed = 0; seed < 4; seed++) {
            Engine engine = gameOn("D:5", seed, 0, own("Ann", "D:5"));
            Level level = engine.world().level();
            Encounter ann = engine.world().encounter("ann");
            assertThat(messages(engine))
                    .contains(
                            "Ann, whom you lost to an ogre, is waiting for you on D:5.",
                            "The air is cold here. Ann is waiting on this floor.");
            assertThat(ann.standing).isEqualTo(Chronicle.Standing.WAITING);
            assertThat(Games.ghosts(level)).isEmpty();
            assertThat(TerrainQueries.walk(level.ground, engine.view().hero().pos())
                            .reaches(ann.remains))
                    .isTrue();
            assertThat(engine.view().ghost("ann").isPresent()).isEqualTo(level.memory.sees(ann.remains));
        }
    }

    @Test
    void theEndTellsWhoWaitedUnmet() {
        Engine engine = gameOn("D:5", 1, 0, own("Ann", "D:5"), own("Bea", "D:8"));
        engine.submit(new Command.Wizard("die"));
        assertThat(engine.view().ending().orElseThrow().untold())
                .containsExactly(
                        "Ann waited on D:5, and you never found the place.",
                        "Bea waited on D:8, and you never got there.");
    }

    @Test
    void aVaultThatHoldsItLeavesNoRestingPlace() {
        Engine engine = gameOn("D:5", 1, 100, own("Ann", "D:5"));
        assertThat(engine.view().awaited()).hasSize(1);
        assertThat(engine.world().encounter("ann").standing).isEqualTo(Chronicle.Standing.WALKING);
        assertThat(Games.ghosts(engine.world().level())).hasSize(1);
    }

    @Test
    void theGhostThatKilledItComesAlongUnseenByThePlayer() {
        Engine engine =
                gameOn("D:1", 1, 0, Corpse.named("Ann").slayer(null, "osk", 50).dead(), dead("Osk", "D:5", "sam"));
        assertThat(engine.world().awaited().get(0).nemesis().name()).isEqualTo("Osk");
        assertThat(engine.view().awaited().get(0).nemesis()).isNull();
    }

    @Test
    void theVaultRollIsTheSameAsUnderCrawl() {
        Pools pools = new Pools(List.of(own("Ann", "D:5"), own("Bea", "D:5")));
        Function<String, List<List<Departed>>> vaults = rules -> LongStream.range(0, 200)
                .mapToObj(seed ->
                        Games.roll(Games.world(seed, rules, null), "D:5", pools).vault())
                .toList();
        assertThat(vaults.apply("all"))
                .isEqualTo(vaults.apply("crawl"))
                .anyMatch(List::isEmpty)
                .anyMatch(vault -> !vault.isEmpty());
    }

    @Test
    void theDeadChangeNothingElseOnTheFloorNorAnyRollOfPlay() {
        Engine empty = gameOn("D:5", 1, 0);
        Engine lone = gameOn("D:5", 1, 0, own("Osk", "D:5"));
        Engine crowded = gameOn("D:5", 1, 0, own("Ann", "D:5"), own("Bea", "D:5"), own("Cy", "D:5"));
        assertThat(crowded.world().level())
                .usingRecursiveComparison()
                .ignoringFields("stains")
                .isEqualTo(empty.world().level());
        assertThat(crowded.checkValue()).isEqualTo(empty.checkValue());
        assertThat(crowded.world().encounter("ann").remains)
                .isEqualTo(lone.world().encounter("osk").remains);
    }

    @Test
    void upToThreeOtherDeathsOfTheFloorLeaveStainsThatAreReadUnderfoot() {
        Departed[] dead = Stream.of("Ann", "Bea", "Cy", "Di", "Ed")
                .map(name -> Corpse.named(name).dead(HistoryEntry.of(HistoryEntry.Kind.EPITAPH, "Oops.")))
                .toArray(Departed[]::new);
        Engine engine = gameOn("D:5", 1, 0, dead);
        Level level = engine.world().level();
        assertThat(level.stains.values()).hasSize(3).doesNotHaveDuplicates().doesNotContain("ann");
        assertThat(engine.world().encounters).containsOnlyKeys("ann");

        Pos stain = level.stains.keySet().iterator().next();
        List.copyOf(level.monsters()).forEach(level::remove);
        Pos beside = stain.neighbours().stream()
                .filter(pos -> level.ground.at(pos).isGround())
                .findFirst()
                .orElseThrow();
        engine.world().hero.body.pos = beside;
        engine.submit(new Command.Move(Direction.toward(beside, stain)));

        String name = engine.view().stain(level.stains.get(stain)).orElseThrow().name();
        assertThat(messages(engine)).contains(name + " died here, killed by an ogre. \"Oops.\"");
        assertThat(engine.view().floor().landmarks())
                .anyMatch(
                        mark -> mark.kind() == Landmark.Kind.STAIN && mark.pos().equals(stain));
    }

    /** A store in which each of the dead is in the pool of their own floor. They are listed latest first. */
    private record Pools(List<Departed> dead) implements BonesSource {
        private static String poolOf(Departed one) {
            return CATALOGUE.pool(Place.parse(one.bones().place()));
        }

        private Stream<Departed> in(Shelf shelf, String pool) {
            return dead.stream()
                    .filter(one -> shelf == (one.stranger() ? Shelf.STRANGERS : Shelf.HAUNTING)
                            && poolOf(one).equals(pool));
        }

        @Override
        public List<String> ids(Shelf shelf, String pool) {
            return in(shelf, pool).map(Departed::id).sorted().toList();
        }

        @Override
        public Optional<Departed> read(Shelf shelf, String pool, String id) {
            return in(shelf, pool).filter(one -> one.id().equals(id)).findFirst();
        }

        @Override
        public List<Lead> ownDead(String player) {
            return dead.stream()
                    .filter(one -> one.belongsTo(player))
                    .map(one -> new Lead(poolOf(one), one.id()))
                    .toList();
        }

        @Override
        public Optional<Departed> latestWinner() {
            return Optional.empty();
        }

        @Override
        public Bones bundledKeeper() {
            return Shelves.KEEPER;
        }
    }
}
