package charnel.ui.play;

import charnel.content.basic.Place;
import charnel.protocol.Command;
import charnel.text.English;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.display.Display;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.hero.HeroPages;
import charnel.ui.hud.Hud;
import charnel.ui.options.KeyScope;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Screen;
import java.util.Iterator;
import java.util.List;

/** Plays out commands that are not the player's, as in a replay, with pause, step and speed. */
public final class ReplayScreen implements Screen {
    /** Commands a second. */
    private static final List<Integer> SPEEDS = List.of(1, 2, 4, 8, 16, 32, 128, 512);

    private static final int FRAMES_A_SECOND = 32;
    private static final int LONGEST_SKIP = 5000;

    private final Playthrough play;
    private final Iterator<Command> commands;
    private int speed = 2;
    private boolean paused;

    public ReplayScreen(Playthrough play, Iterator<Command> commands) {
        this.play = play;
        this.commands = commands;
    }

    @Override
    public boolean isBase() {
        return true;
    }

    @Override
    public void draw(Pane pane) {
        Hud hud = Hud.aroundHero(play, pane);
        String end = play.view()
                .ending()
                .map(ending -> "The end. " + English.capitalise(ending.cause()) + ".")
                .orElse("The record ends here.");
        hud.foot(isOver() ? Text.of(end, Ink.KEY).wrapped(Page.WIDTH) : List.of(), offers().row());
    }

    @Override
    public KeyScope scope() {
        return KeyScope.QUESTION;
    }

    @Override
    public void press(int key) {
        play.flashes().stop();
        offers().take(key);
    }

    @Override
    public int delay() {
        return paused || isOver() ? Display.FOREVER : 1000 / Math.min(FRAMES_A_SECOND, SPEEDS.get(speed));
    }

    @Override
    public void tick() {
        for (int i = 0; i < Math.max(1, SPEEDS.get(speed) / FRAMES_A_SECOND); i++) {
            step();
        }
    }

    private FooterKeys offers() {
        FooterKeys offers = new FooterKeys();
        if (!isOver()) {
            Runnable once = () -> {
                paused = true;
                step();
            };
            offers.add(' ', paused ? "play" : "pause", () -> paused = !paused)
                    .add('.', "step", once)
                    .or(Key.RIGHT)
                    .add('+', "faster", () -> speed = Math.min(SPEEDS.size() - 1, speed + 1))
                    .or('=')
                    .add('-', "slower (" + SPEEDS.get(speed) + "/s)", () -> speed = Math.max(0, speed - 1))
                    .add('>', "next floor", this::skipFloor);
        }
        return offers.add('%', "hero", () -> new HeroPages(play).overview())
                .add('q', "quit", play.screens()::quit)
                .or(Key.ESCAPE)
                .add(Key.control('P'), "", play::showMessages);
    }

    private void skipFloor() {
        Place place = play.view().floor().place();
        for (int i = 0;
                i < LONGEST_SKIP
                        && !isOver()
                        && place.equals(play.view().floor().place());
                i++) {
            step();
        }
    }

    private void step() {
        if (!isOver()) {
            play.freshen();
            play.submit(commands.next());
            if (isOver()) {
                play.flashes().stop();
            } else {
                play.flashes().hold();
            }
            play.log().skipToLast(Hud.SURE_ROWS - 1);
        }
    }

    private boolean isOver() {
        return !commands.hasNext() || play.view().ending().isPresent();
    }
}
