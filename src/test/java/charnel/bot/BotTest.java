package charnel.bot;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.EditedData;
import charnel.TestContent;
import charnel.bones.BonesSource;
import charnel.bot.tally.HeroPicker;
import charnel.bot.tally.Result;
import charnel.content.Catalogue;
import charnel.content.creature.Background;
import charnel.engine.Engine;
import charnel.engine.Invariants;
import charnel.protocol.Ending;
import charnel.protocol.Session;
import charnel.store.ContentReader;
import charnel.store.Store;
import charnel.store.bones.Strangers;
import charnel.store.bones.StrangersOnlySource;
import charnel.store.disk.Home;
import charnel.store.morgue.Morgue;
import charnel.store.save.Playback;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BotTest {
    private static final Catalogue CATALOGUE = TestContent.CATALOGUE;
    private static final BonesSource STRANGERS = new StrangersOnlySource(new Strangers(CATALOGUE, null));
    private static final int SOAK_COMMANDS = 1500;
    private static final long FIRST_SEED = 1;

    static Stream<String> backgrounds() {
        return CATALOGUE.backgrounds().all().stream().map(Background::id);
    }

    @ParameterizedTest
    @MethodSource("backgrounds")
    void theEnginesInvariantsHoldAfterEveryCommand(String background) {
        Engine engine = Engine.start(
                CATALOGUE, new HeroPicker(CATALOGUE, null, background).setup(background.hashCode()), STRANGERS);
        BotGame botGame = new BotGame(engine);
        for (int i = 0; i < SOAK_COMMANDS && !botGame.isOver(); i++) {
            botGame.step();
            Invariants.check(engine);
        }
        assertThat(botGame.isStalled()).isFalse();
        assertThat(engine.view().chronicle().blows()).isPositive();
    }

    @Test
    void aWonGameVerifiesAsAReplay(@TempDir Path home, @TempDir Path data) throws IOException {
        Store store = new Store(Home.at(home), withMightyMinotaurs(data));
        String dump = LongStream.range(FIRST_SEED, FIRST_SEED + 3)
                .mapToObj(seed -> dumpIfWon(store, seed))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
        Playback playback = Playback.open(Morgue.replayBeside(Path.of(dump)), store.catalogue());
        playback.verify();
        assertThat(playback.game().view().ending()).map(Ending::outcome).contains(Ending.Outcome.WON);
    }

    /** An ordinary hero wins so seldom that finding a win would take minutes. */
    private static Catalogue withMightyMinotaurs(Path data) throws IOException {
        EditedData.in(data)
                .with(
                        "species.json",
                        "minotaur",
                        species -> species.withObjectProperty("stats")
                                .put("hp-percent", 500)
                                .put("toughness", 20)
                                .put("regeneration", 100)
                                .put("accuracy", 30)
                                .put("damage", 100));
        return ContentReader.from(data);
    }

    private static Optional<String> dumpIfWon(Store store, long seed) {
        try (Session session = store.starter().start(new HeroPicker(CATALOGUE, "minotaur", "berserker").setup(seed))) {
            Result result = Result.ofPlaying(session, PlayStyle.FULL, null);
            assertThat(result.outcome()).as("%s", result.killer()).isIn(Result.Outcome.WON, Result.Outcome.DIED);
            return session.aftermath()
                    .map(Session.Aftermath::morguePath)
                    .filter(path -> result.outcome() == Result.Outcome.WON);
        }
    }

    @Test
    void everyPoolHasTheBotsStrangers() {
        List<String> pools = CATALOGUE.places().stream()
                .filter(place -> CATALOGUE.branch(place).holdsBones()
                        && !List.of("D:1", "D:2").contains(place.toString()))
                .map(CATALOGUE::pool)
                .distinct()
                .toList();
        for (String pool : pools) {
            assertThat(STRANGERS.ids(BonesSource.Shelf.STRANGERS, pool))
                    .as(pool)
                    .hasSizeGreaterThanOrEqualTo(3)
                    .map(id -> STRANGERS
                            .read(BonesSource.Shelf.STRANGERS, pool, id)
                            .orElseThrow()
                            .bones())
                    .allMatch(bones -> bones.bot()
                            && bones.level() == null
                            && new Strangers(CATALOGUE, null).dump(bones).isPresent());
        }
    }
}
