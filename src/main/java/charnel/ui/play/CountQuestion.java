package charnel.ui.play;

import charnel.ui.cell.Ink;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Hud;
import charnel.ui.options.KeyScope;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Screen;
import java.util.List;
import java.util.function.IntConsumer;

/** Takes the digits of a count, and then the key of the command that it is for. */
final class CountQuestion implements Screen {
    private static final int MOST = 999;

    private final Playthrough play;
    private final IntConsumer command;
    private int times;
    private boolean ended;

    CountQuestion(Playthrough play, IntConsumer command) {
        this.play = play;
        this.command = command;
    }

    @Override
    public KeyScope scope() {
        return KeyScope.PLAY;
    }

    @Override
    public void draw(Pane pane) {
        Hud hud = Hud.aroundHero(play, pane);
        Text question = Text.of(ended ? "Which command? " : "How many times, and then which command? ", Ink.STRONG)
                .and(times == 0 ? "" : Integer.toString(times), Ink.KEY);
        Text keys = ended ? new Text() : FooterKeys.tip("Enter", "ends the number, so that a digit can be the command");
        hud.foot(List.of(question), keys.and(FooterKeys.tip("Esc", "cancel")));
    }

    @Override
    public void press(int key) {
        if (!ended && key >= '0' && key <= '9') {
            times = Math.min(MOST, times * 10 + key - '0');
        } else if (!ended && (key == Key.BACKSPACE || key == Key.ENTER)) {
            ended = key == Key.ENTER;
            times = ended ? times : times / 10;
        } else {
            play.screens().pop();
            if (key != Key.ESCAPE) {
                give(key);
            }
        }
    }

    private void give(int key) {
        if (times == 0) {
            play.say("A count needs a number from 1 to " + MOST + ".");
        } else {
            play.repeater().count(times);
            command.accept(key);
        }
    }
}
