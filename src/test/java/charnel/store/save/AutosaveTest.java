package charnel.store.save;

import static org.assertj.core.api.Assertions.assertThat;

import charnel.store.disk.Notices;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class AutosaveTest {
    private final Queue<Runnable> queue = new ConcurrentLinkedQueue<>();
    private final List<String> saved = new ArrayList<>();

    private Autosave game(String name) {
        return new Autosave(queue::add, () -> () -> saved.add(name), new Notices());
    }

    @Test
    void aGameInALongCommandHoldsUpNoOtherSaveAndIsSavedAfterIt() {
        Autosave busy = game("busy");
        Autosave quiet = game("quiet");
        busy.alone(() -> {
            busy.request();
            quiet.request();
            return CompletableFuture.supplyAsync(() -> {
                        queue.remove().run();
                        queue.remove().run();
                        return saved;
                    })
                    .orTimeout(1, TimeUnit.MINUTES)
                    .join();
        });
        assertThat(saved).containsExactly("quiet");

        queue.remove().run();
        assertThat(saved).containsExactly("quiet", "busy");
        assertThat(queue).isEmpty();
    }
}
