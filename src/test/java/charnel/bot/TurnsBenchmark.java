package charnel.bot;

import charnel.TestContent;
import charnel.bones.BonesSource;
import charnel.bot.tally.HeroPicker;
import charnel.content.Catalogue;
import charnel.engine.Engine;
import charnel.protocol.Game;
import charnel.store.bones.Strangers;
import charnel.store.bones.StrangersOnlySource;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Hero turns a second on one thread, over whole games: the bot's thinking, the engine and the building of floors. */
@State(Scope.Thread)
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
@Warmup(iterations = 6, time = 15)
@Measurement(iterations = 8, time = 15)
@OutputTimeUnit(TimeUnit.SECONDS)
public class TurnsBenchmark {
    private final Catalogue catalogue = TestContent.CATALOGUE;
    private final BonesSource strangers = new StrangersOnlySource(new Strangers(catalogue, null));
    private final HeroPicker heroes = new HeroPicker(catalogue, null, null);
    private long seed;
    private Game game;
    private BotGame botGame;

    /** One action that takes time, with whatever prompts and free commands lead up to it. */
    @Benchmark
    public long heroTurn() {
        if (botGame == null || botGame.isOver()) {
            game = Engine.start(catalogue, heroes.setup(++seed), strangers);
            botGame = new BotGame(game);
        }
        long before = game.view().time();
        while (game.view().time() == before && !botGame.isOver()) {
            botGame.step();
        }
        return game.view().time();
    }
}
