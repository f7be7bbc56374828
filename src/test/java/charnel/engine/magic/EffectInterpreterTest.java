package charnel.engine.magic;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.power.Effect;
import java.util.HashSet;
import org.junit.jupiter.api.Test;

class EffectInterpreterTest {
    @Test
    void everyEffectHasARule() {
        assertThat(new HashSet<Class<?>>(EffectInterpreter.vocabulary()))
                .containsExactlyInAnyOrder(Effect.class.getPermittedSubclasses());
    }
}
