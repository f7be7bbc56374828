package charnel.engine.repertoire;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.engine.Scene;
import charnel.engine.world.Actor;
import org.junit.jupiter.api.Test;

class ArcherTest {
    @Test
    void anArcherHoldsItsGroundWhileItReloads() {
        Scene scene = Stage.set(1, "human");
        Actor archer = scene.monster('c', "orc-crossbowman");

        scene.endure(30, Stage.WAIT);

        assertThat(scene.log())
                .filteredOn(line -> line.contains("fires a crossbow"))
                .hasSizeGreaterThan(2);
        assertThat(archer.pos).isEqualTo(scene.at('c'));
    }
}
