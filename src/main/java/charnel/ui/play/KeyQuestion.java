package charnel.ui.play;

import charnel.grid.Direction;
import charnel.protocol.Command;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Hud;
import charnel.ui.options.KeyScope;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Screen;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** A question asked over the play screen, and answered with one key. */
record KeyQuestion(Playthrough play, String question, Text keys, IntConsumer answer) implements Screen {
    /** Puts a question that any key closes. */
    static void ask(Playthrough play, String question, Text keys, IntConsumer answer) {
        play.screens().push(new KeyQuestion(play, question, keys, key -> {
            play.screens().pop();
            answer.accept(key);
        }));
    }

    /** Asks for a movement key, and gives the command for its direction. */
    static void askWay(Playthrough play, String question, Function<Direction, Command> command) {
        ask(
                play,
                question,
                FooterKeys.tip("Esc", "cancel"),
                key -> Optional.ofNullable(play.keys().direction(key))
                        .map(command)
                        .ifPresent(play::submit));
    }

    @Override
    public void draw(Pane pane) {
        Hud.aroundHero(play, pane).foot(Text.of(question, Ink.STRONG).wrapped(Page.WIDTH), keys);
    }

    @Override
    public void press(int key) {
        answer.accept(key);
    }

    @Override
    public KeyScope scope() {
        return KeyScope.QUESTION;
    }
}
