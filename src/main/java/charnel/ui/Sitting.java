package charnel.ui;

import charnel.chance.Rng;
import charnel.protocol.Command;
import charnel.protocol.Game;
import charnel.protocol.Hall;
import charnel.ui.dead.EndScreen;
import charnel.ui.display.Display;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.game.Surroundings;
import charnel.ui.options.HintLog;
import charnel.ui.options.Options;
import charnel.ui.play.PlayScreen;
import charnel.ui.play.Watch;
import charnel.ui.screen.Offers;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Stage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;

/** All the screens of one run of the program, on one display. Each way in sets the first screen. */
final class Sitting {
    private static final String HINT_FILE = "hints-shown.txt";

    private final Stage stage;
    private final Surroundings surroundings;
    private final Lobby lobby;

    Sitting(Display display, Supplier<Hall> hall, Options options, Path optionsFile, Launch launch, Rng rng) {
        stage = new Stage(display);
        surroundings = new Surroundings(
                stage,
                options,
                new HintLog(optionsFile.resolveSibling(HINT_FILE), options.hints()),
                () -> hall.get().archive());
        lobby = new Lobby(hall, surroundings, launch, rng);
    }

    Stage stage() {
        return stage;
    }

    Lobby lobby() {
        return lobby;
    }

    void title() {
        stage.push(new Title(lobby));
    }

    void play() {
        title();
        lobby.play();
    }

    void duel(Game game) {
        Playthrough play = new Playthrough(game, surroundings);
        Offers leave = new Offers().add(Key.ENTER, "leave", stage::quit).add('q', "", stage::quit);
        stage.push(new PlayScreen(play, stage::quit, () -> new EndScreen(play, leave).screen()));
    }

    void watch(Game game, Iterator<Command> commands) {
        stage.push(new Watch(new Playthrough(game, surroundings), commands));
    }

    void reportOptions() {
        List<String> problems = new ArrayList<>(surroundings.options().problems());
        if (!problems.isEmpty()) {
            problems.add("The other options hold, and the game can go on.");
            stage.push(Pager.notice(stage, problems));
        }
    }
}
