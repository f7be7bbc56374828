package charnel.engine.magic;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.content.Effect;
import java.util.HashSet;
import org.junit.jupiter.api.Test;

class InterpreterTest {
    @Test
    void everyEffectHasARule() {
        assertThat(new HashSet<Class<?>>(Interpreter.vocabulary()))
                .containsExactlyInAnyOrder(Effect.class.getPermittedSubclasses());
    }
}
