package charnel.ui.look;

import charnel.grid.Pos;
import charnel.ui.display.Click;
import charnel.ui.game.Playthrough;
import charnel.ui.options.Action;
import charnel.ui.screen.Screen;

/** A cursor over the play screen, which the movement keys and the mouse steer. */
abstract class CursorScreen implements Screen {
    final Playthrough play;
    final Cursor cursor;

    /** The cursor starts on the hero. */
    CursorScreen(Playthrough play) {
        this.play = play;
        cursor = new Cursor(play.view().hero().pos());
    }

    /** What a second click on a tile does. */
    abstract void confirm();

    final void moveTo(Pos tile) {
        cursor.moveTo(tile, play.view().floor().size());
    }

    final TileInfo tileInfo() {
        return new TileInfo(play, play.view().floor(), cursor.pos());
    }

    @Override
    public void steer(Action step) {
        play.markRead();
        cursor.steer(step, play.view().floor().size());
    }

    @Override
    public void click(Click click) {
        play.markRead();
        cursor.click(click, play.camera(), this::confirm, () -> tileInfo().describe());
    }
}
