package charnel.ui.play;

import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Hud;
import charnel.ui.options.KeyScope;
import charnel.ui.screen.Screen;
import java.util.function.IntConsumer;

/** A question asked over the play screen, and answered with one key. */
record KeyQuestion(Playthrough play, String question, Text keys, IntConsumer answer) implements Screen {
    @Override
    public void draw(Pane pane) {
        Hud hud = new Hud(play, pane);
        hud.scene(play.view().hero().pos());
        hud.foot(Text.of(question, Ink.STRONG).wrapped(Page.WIDTH), keys);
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
