package charnel.protocol;

import charnel.bones.Departed;
import charnel.bones.Origin;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The dead and the scores, for browsing. Its methods throw {@link UserError} with a message fit for the player. */
public interface Archive {
    /** All the dead in the store, newest first. A server gives only the latest, and the player's own. */
    List<Tomb> tombs();

    /** The latest few of a player's own dead who still haunt, latest first. It is quick however large the store. */
    List<Departed> ownDead(String player);

    /** The last game that a player finished in person, if it is near the end of the log. */
    Optional<LogEntry> lastGame(String player);

    /** The latest winner in the store, who keeps the last floor. */
    Optional<Departed> keeper();

    /** The whole of a tomb's bones, with their history. */
    Departed open(Tomb tomb);

    /** The lines of a hero's dump, a stranger's too, if it can be found. */
    Optional<List<String>> morgue(Departed departed);

    /** One of the dead, with those whom their bones and history name. */
    Dossier dossier(Departed departed);

    /** A player's games and dead. The name is matched in any case. */
    Career career(String player);

    /** On a server, only the player who left bones may inscribe or delete them. */
    boolean mayChange(Tomb tomb);

    /** A sentence on how deleting these bones can be undone. */
    String restoring(Tomb tomb);

    /** Gives bones an epitaph, in place of any that they have. */
    void inscribe(Tomb tomb, String epitaph);

    /** Moves bones to the trash. */
    void delete(Tomb tomb);

    /** The finished games that are scored, best first. */
    List<LogEntry> scores();

    /** As many of those as a screen should list. */
    List<LogEntry> scoreTable();

    Optional<List<String>> morgue(LogEntry game);

    /** The scored games that a player has won in person. The name is matched in any case. */
    List<Win> wins(String player);

    /** What a game was won with, by present ids. Whatever the log does not record, or the content has lost, is left out. */
    record Win(
            List<String> species, List<String> background, List<String> god, List<String> route, List<String> vows) {}

    /** Enough of one death to list it. {@code species} and {@code background} are ids. */
    record Tomb(
            String id,
            String name,
            String species,
            String background,
            int xl,
            String place,
            String killer,
            String player,
            String diedAt,
            boolean haunting,
            boolean won,
            String file,
            @Nullable Origin origin) {}
}
