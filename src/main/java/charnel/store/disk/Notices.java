package charnel.store.disk;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Problems that do not stop play, each kept until it is told, and told once. Safe from any thread. */
public final class Notices {
    private final Set<String> seen = new HashSet<>();
    private final List<String> untold = new ArrayList<>();

    public synchronized void add(String notice) {
        if (seen.add(notice)) {
            untold.add(notice);
        }
    }

    public synchronized List<String> take() {
        List<String> taken = List.copyOf(untold);
        untold.clear();
        return taken;
    }
}
