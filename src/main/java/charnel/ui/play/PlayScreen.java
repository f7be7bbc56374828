package charnel.ui.play;

import charnel.protocol.Prompt;
import charnel.protocol.Session;
import charnel.protocol.View;
import charnel.text.Clean;
import charnel.ui.cell.Pane;
import charnel.ui.display.Click;
import charnel.ui.display.Display;
import charnel.ui.display.Key;
import charnel.ui.game.Autopilot;
import charnel.ui.game.BoltAnimation;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Hud;
import charnel.ui.options.Action;
import charnel.ui.options.KeyScope;
import charnel.ui.screen.Screen;
import java.util.List;
import java.util.function.Supplier;

/** The map, and the keys that play the game. */
public final class PlayScreen implements Screen {
    private static final int IDLE_MILLIS = 1000;

    private final Playthrough play;
    private final Controls controls;
    private final Hints hints;
    private final MacroWatch macros;
    private final Supplier<Screen> ending;
    private long hintedAt = -1;
    private long savedAt;
    private int lastKey = Key.NONE;

    /** {@code leave} is run to save and exit, and {@code ending} is shown when the game is over. */
    public PlayScreen(Playthrough play, Runnable leave, Supplier<Screen> ending) {
        this.play = play;
        this.ending = ending;
        controls = new Controls(play, leave);
        hints = new Hints(play);
        macros = new MacroWatch(play);
    }

    @Override
    public boolean isBase() {
        return true;
    }

    @Override
    public void prepare() {
        Autopilot autopilot = play.autopilot();
        View view = play.view();
        travel();
        if (!autopilot.isRunning()) {
            macros.check();
            if (view.prompt().isEmpty() && !play.screens().macro().hasMore()) {
                play.repeater().carryOn();
                travel();
            }
        }
        if (view.ending().isPresent()) {
            play.screens().replace(new FinalFrame(play, ending));
        } else if (view.prompt().isPresent() && play.log().freshHeight() <= Hud.SURE_ROWS) {
            Prompt prompt = view.prompt().orElseThrow();
            // An answer to the dead takes no time, yet may call for a hint.
            hintedAt = prompt.topic() == null ? hintedAt : -1;
            play.screens().push(new Prompts(play).screen(prompt, lastKey));
        } else if (view.time() != hintedAt
                && !autopilot.isRunning()
                && view.prompt().isEmpty()) {
            boolean crowded = play.log().freshHeight() >= Hud.SURE_ROWS - 1;
            if (hints.consider(crowded) || !crowded) {
                hintedAt = view.time();
            }
        }
    }

    private void travel() {
        while (play.autopilot().isRunning()
                && (play.options().travelDelay() == 0 || play.view().prompt().isPresent())) {
            play.autopilot().advance();
        }
    }

    @Override
    public KeyScope scope() {
        return KeyScope.PLAY;
    }

    @Override
    public boolean isBusy() {
        return play.autopilot().isRunning();
    }

    @Override
    public void draw(Pane pane) {
        Hud.aroundHero(play, pane).foot(List.of(), hints.row(pane.width() - 2));
    }

    @Override
    public void press(int key) {
        if (play.autopilot().isRunning()) {
            play.autopilot().interrupt();
        } else if (play.log().hasMore() && !play.screens().macro().isPressing()) {
            readOn(key);
        } else {
            act(key);
        }
    }

    @Override
    public void click(Click click) {
        if (play.autopilot().isRunning()) {
            play.autopilot().interrupt();
        } else if (play.log().hasMore()) {
            play.log().turnPage();
        } else {
            lastKey = Key.NONE;
            play.freshen();
            new MapClicks(play, controls::perform).take(click);
        }
    }

    private void readOn(int key) {
        int meaning = play.screens().keys().meaning(KeyScope.MENU, key);
        if (key == ' ' || key == Key.ENTER || meaning == Key.ENTER) {
            play.log().turnPage();
        } else if (meaning == Key.ESCAPE) {
            play.log().markRead();
        } else if (play.keys().action(key) == Action.SAVE) {
            controls.perform(Action.SAVE);
        }
    }

    private void act(int key) {
        Action action = play.keys().action(key);
        lastKey = key;
        play.freshen();
        List<Integer> macro = play.keys().macros().get(key);
        if (macro != null && !play.screens().macro().isPressing()) {
            macros.start(macro);
        } else if (action == Action.COUNT) {
            play.screens().push(new CountQuestion(play, this::act));
        } else if (action != null) {
            controls.perform(action);
        } else if (key != Key.ESCAPE && key != Key.ENTER && key != ' ') {
            play.say(Clean.line(Key.name(key)) + " does nothing here. "
                    + play.keys().name(Action.HELP) + " lists the keys.");
        }
    }

    @Override
    public int delay() {
        return play.autopilot().isRunning()
                ? play.options().travelDelay()
                : play.flashes().isPlaying()
                        ? BoltAnimation.FRAME_MILLIS
                        : wantsIdleSave() ? IDLE_MILLIS : Display.FOREVER;
    }

    @Override
    public void tick() {
        if (wantsIdleSave() && !play.autopilot().isRunning() && !play.flashes().isPlaying()) {
            savedAt = play.view().time();
            play.session().ifPresent(Session::saveSoon);
        }
        play.flashes().advance();
        play.autopilot().advance();
    }

    /** A window can be killed without warning, so the game is saved whenever the player pauses. */
    private boolean wantsIdleSave() {
        return play.screens().canVanish() && savedAt != play.view().time();
    }
}
