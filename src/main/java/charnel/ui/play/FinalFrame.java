package charnel.ui.play;

import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.game.Playthrough;
import charnel.ui.hud.Hud;
import charnel.ui.screen.Screen;
import java.util.List;
import java.util.function.Supplier;

/** The final frame of a game. It ignores keys for half a second, so that a held key cannot skip what follows. */
record FinalFrame(Playthrough play, Supplier<Screen> next) implements Screen {
    private static final int DEAF_MILLIS = 500;

    @Override
    public void prepare() {
        play.flashes().stop();
        play.log().skipToLast(Hud.SURE_ROWS);
    }

    @Override
    public void draw(Pane pane) {
        Hud.aroundHero(play, pane).foot(List.of(), new Text());
    }

    @Override
    public void press(int key) {}

    @Override
    public int delay() {
        return DEAF_MILLIS;
    }

    @Override
    public void tick() {
        play.screens().replace(next.get());
    }
}
