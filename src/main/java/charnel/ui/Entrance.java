package charnel.ui;

import charnel.ui.game.UiContext;
import charnel.ui.play.Help;
import java.util.List;

/** What a first screen can open: the ways into a game, and the help. */
public final class Entrance {
    private final Lobby lobby;

    Entrance(Lobby lobby) {
        this.lobby = lobby;
    }

    public UiContext ui() {
        return lobby.ui();
    }

    public void newGame() {
        lobby.screens().push(new HeroChoiceScreen(lobby));
    }

    public void dailyGame() {
        DailyScreen.open(lobby);
    }

    public void resume(String name) {
        lobby.resume(name);
    }

    public void help() {
        new Help(lobby.screens(), ui().options().keys(), ui().hints(), lobby.catalogue(), List.of()).open();
    }
}
