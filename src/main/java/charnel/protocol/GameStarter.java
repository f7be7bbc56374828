package charnel.protocol;

import charnel.content.Catalogue;
import java.util.List;

/** Where games are started and resumed. Its methods throw {@link UserError} with a message fit for the player. */
public interface GameStarter {
    Catalogue catalogue();

    Archive archive();

    /** The games in progress, latest first. */
    List<SavedGame> saves();

    /** Today's daily game, and whether a player has tried it. */
    DailyGame.Standing daily(String player);

    Session start(Setup setup);

    Session resume(String name);

    /** A game in progress: "Mira", "XL 7 Human Fighter on D:5". */
    record SavedGame(String name, String summary) {}
}
