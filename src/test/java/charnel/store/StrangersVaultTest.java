package charnel.store;

import static charnel.store.Games.CATALOGUE;
import static org.assertj.core.api.Assertions.assertThat;

import charnel.bones.Bones;
import charnel.content.dead.RuleSet;
import charnel.engine.Engine;
import charnel.engine.world.Level;
import charnel.protocol.Setup;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A new player's first vaults hold strangers, so these are the vaults that first come back with a floor. */
class StrangersVaultTest {
    @TempDir
    Path root;

    private static Engine onTheFloor(Store store, long seed, boolean strangers, int vaultChance) {
        Setup setup = new Setup(
                "Ada", "human", "fighter", seed, "local", RuleSet.DEFAULT, strangers, vaultChance, true, false);
        return Games.type(Engine.start(CATALOGUE, setup, store.source()), "goto D:5");
    }

    private static List<String> sealedIn(Engine game) {
        Level level = game.world().level();
        return level.monsters().stream()
                .filter(monster -> level.isSealedIn(monster.pos))
                .map(monster -> monster.bonesId)
                .filter(Objects::nonNull)
                .toList();
    }

    private static Engine returned(Store store, boolean strangers) {
        return LongStream.range(0, 50)
                .mapToObj(seed -> onTheFloor(store, seed, strangers, 0))
                .filter(game -> game.world().level().returned != null)
                .findFirst()
                .orElseThrow();
    }

    private static Bones bones(Engine ended) {
        return ended.view().ending().orElseThrow().bones();
    }

    @Test
    void aVaultLeftSealedComesBackWithItsStrangersUnlessTheyAreTurnedOff() {
        Store store = Samples.store(root);
        Engine first = LongStream.range(0, 50)
                .mapToObj(seed -> Games.type(onTheFloor(store, seed, true, 100), "die"))
                .filter(game -> bones(game).mayReturn() && sealedIn(game).size() == 1)
                .findFirst()
                .orElseThrow();
        store.bonesWriter().add(bones(first).stamped("aaaa1111", "2026-01-01T00:00:00Z", null));
        assertThat(sealedIn(returned(store, true))).isEqualTo(sealedIn(first));
        assertThat(sealedIn(returned(store, false))).isEmpty();
    }
}
