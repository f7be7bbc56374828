package charnel.ui;

import charnel.ui.game.UiContext;

/** The ways into a game, for a first screen other than the title. */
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
}
