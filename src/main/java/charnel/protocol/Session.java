package charnel.protocol;

import charnel.bones.Departed;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game that is kept on disk. It saves itself as it goes, and writes down its ending before {@link #submit} returns. */
public interface Session extends Game, AutoCloseable {
    /** Whether it has at any time been played on content whose rules were altered, which leaves it unscored. */
    boolean isAltered();

    /** Writes a morgue dump of the game so far, and gives its path. */
    String dump();

    /** Where the player has told travel not to go. It is saved with the game, and no rule reads it. */
    List<Exclusion> exclusions();

    void keep(List<Exclusion> exclusions);

    /** Saves in the background, ahead of the usual time. */
    void saveSoon();

    /** Problems with files that the player has not yet been told of. */
    List<String> takeNotices();

    /** What was written, once the game has ended. */
    Optional<Aftermath> aftermath();

    /** Gives the bones that were left an epitaph. */
    void inscribe(String epitaph);

    /**
     * Stops the game for a fault met outside it, such as in drawing it, and writes a report with the replay. The last save
     * is kept, since the present state may be what cannot be drawn. Gives the words for the player.
     */
    UserError crash(Throwable fault);

    /** Saves a game that has not ended, and lets go of it. Safe from any thread, and safe twice. */
    @Override
    void close();

    /** The dump and the bones that an ending left, and the paths of their files. */
    record Aftermath(
            List<String> morgue,
            String morguePath,
            @Nullable Departed departed,
            @Nullable String bonesPath) {}
}
