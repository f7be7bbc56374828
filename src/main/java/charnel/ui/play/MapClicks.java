package charnel.ui.play;

import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.ui.display.Click;
import charnel.ui.game.Playthrough;
import charnel.ui.look.Examine;
import charnel.ui.options.Action;
import java.util.function.Consumer;

/** What a click on the map does. A step goes through {@code perform}, as its key would. */
record MapClicks(Playthrough play, Consumer<Action> perform) {
    void take(Click click) {
        play.camera().tileAt(click.x(), click.y()).ifPresent(tile -> {
            Pos hero = play.view().hero().pos();
            if (!click.left()) {
                play.screens().push(new Examine(play, tile));
            } else if (hero.isAdjacentTo(tile)) {
                perform.accept(Action.stepping(Direction.toward(hero, tile)));
            } else if (!hero.equals(tile)) {
                play.autopilot().begin(play.traveller().to(tile));
            }
        });
    }
}
