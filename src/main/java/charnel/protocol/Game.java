package charnel.protocol;

import java.util.List;

/** A game being played. */
public interface Game {
    /** What the player knows. It follows the game as it changes. */
    View view();

    /** Carries out a command in full or not at all, then runs the world until the hero must choose again. */
    List<Report> submit(Command command);
}
