package charnel.host.censor;

import charnel.host.account.TextFile;
import java.util.List;

/** The host's list of what to hide, as it last stood. */
public final class HiddenWords {
    private final TextFile file;
    private List<String> phrases = List.of();
    private volatile Censor censor = new Censor(phrases);

    public HiddenWords(TextFile file) {
        this.file = file;
    }

    public Censor censor() {
        return censor;
    }

    /** Reads the list again, and says whether it has changed. If it cannot be read, the last one holds. */
    public synchronized boolean refresh() {
        List<String> now = file.lines();
        boolean changed = !now.equals(phrases);
        if (changed) {
            censor = new Censor(now);
            phrases = now;
        }
        return changed;
    }
}
