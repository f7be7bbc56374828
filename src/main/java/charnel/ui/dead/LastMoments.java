package charnel.ui.dead;

import charnel.bones.Departed;
import charnel.bones.Moment;
import charnel.content.basic.Colour;
import charnel.content.basic.Terrain;
import charnel.protocol.HeroView;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.display.Display;
import charnel.ui.display.Key;
import charnel.ui.hud.Glyphs;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Frame;
import charnel.ui.screen.Screen;
import charnel.ui.screen.ScreenStack;
import java.util.List;

/** Plays a dead hero's final turns, frame by frame. */
public final class LastMoments implements Screen {
    private static final int FRAME_MILLIS = 1100;
    private static final int SCENE_WIDTH = 33;
    private static final int STORY_WIDTH = Page.WIDTH - SCENE_WIDTH - 2;

    private final ScreenStack screens;
    private final Departed departed;
    private final List<Moment> moments;
    private int frame;
    private boolean playing = true;

    private LastMoments(ScreenStack screens, Departed departed) {
        this.screens = screens;
        this.departed = departed;
        moments = departed.bones().lastMoments();
    }

    /** For bones that hold some. */
    public static void open(ScreenStack screens, Departed departed) {
        screens.push(new LastMoments(screens, departed));
    }

    /** Offers the key that plays them, if the bones hold any. */
    public static FooterKeys offer(FooterKeys footer, ScreenStack screens, Departed departed) {
        return footer.addIf(
                !departed.bones().lastMoments().isEmpty(), 'w', "last moments", () -> open(screens, departed));
    }

    @Override
    public int delay() {
        return playing ? FRAME_MILLIS : Display.FOREVER;
    }

    @Override
    public void tick() {
        show(frame + 1);
        playing = !isLast();
    }

    @Override
    public void draw(Pane pane) {
        Moment moment = moments.get(frame);
        Frame border = new Frame(pane, Text.of("The last moments of " + departed.name(), Ink.GHOSTLY), footer());
        Pane body = border.body();
        scene(body.part(1, 1, SCENE_WIDTH, body.height() - 1), moment.rows());
        Pane story = body.part(SCENE_WIDTH + 3, 1, STORY_WIDTH, body.height() - 1);
        story.write(0, 0, Text.of("Turn ", Ink.LABEL).and(Integer.toString(moment.turn()), Ink.STRONG));
        story.writeRight(0, Text.withNumbers((frame + 1) + " of " + moments.size()));
        Text health = Text.of("HP ", Ink.LABEL)
                .and(Math.max(0, moment.hp()) + "/" + moment.maxHp() + " ", Ink.STRONG)
                .tab(11);
        int before = moments.get(Math.max(0, frame - 1)).hp();
        story.write(
                0,
                1,
                health.and(Text.gauge(
                        moment.hp(),
                        before,
                        moment.maxHp(),
                        STORY_WIDTH - health.width(),
                        Glyphs.health(moment.hp(), moment.maxHp()))));
        List<Text> told = story().lines();
        story.writeAll(0, 3, told.subList(Math.max(0, told.size() - (story.height() - 3)), told.size()));
    }

    private Page story() {
        Page page = new Page(STORY_WIDTH);
        for (int index = 0; index <= frame; index++) {
            for (String message : moments.get(index).messages()) {
                page.add(message, index == frame ? Ink.STRONG : Ink.FAINT);
            }
        }
        return isLast() && !departed.bones().won()
                ? page.gap()
                        .add(
                                departed.name() + " was killed by "
                                        + departed.bones().killer() + ".",
                                Ink.BAD)
                : page;
    }

    /** Bones store no colours, so the scene is drawn like a remembered map, with the creatures highlighted. */
    private static void scene(Pane pane, List<String> rows) {
        int left = (pane.width() - rows.stream().mapToInt(String::length).max().orElse(0)) / 2;
        int top = (pane.height() - rows.size()) / 2;
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) {
                char glyph = rows.get(y).charAt(x) < Key.BACKSPACE ? rows.get(y).charAt(x) : '?';
                Ink ground = Terrain.ofGlyph(glyph).isPresent() ? Ink.of(Colour.CYAN) : Ink.KEY;
                pane.put(
                        left + x,
                        top + y,
                        Glyphs.ofStored(glyph),
                        glyph == HeroView.GLYPH
                                ? Ink.STRONG
                                : Character.isLetter(glyph) || glyph == '&' ? Ink.BAD : ground);
                if (glyph == HeroView.GLYPH) {
                    pane.focus(left + x, top + y);
                }
            }
        }
    }

    @Override
    public void press(int key) {
        if (!footer().take(key)) {
            footer().take(screens.keys().motion(key));
        }
    }

    private FooterKeys footer() {
        return new FooterKeys()
                .boundBy(screens.keys(), scope())
                .add(' ', playing ? "pause" : isLast() ? "again" : "play", this::toggle)
                .add(Key.LEFT, "earlier", () -> step(-1))
                .add(Key.RIGHT, "later", () -> step(1))
                .add(Key.ESCAPE, "back", screens::pop)
                .or(Key.ENTER);
    }

    private void toggle() {
        playing = !playing;
        if (playing && isLast()) {
            frame = 0;
        }
    }

    private void step(int by) {
        playing = false;
        show(frame + by);
    }

    private void show(int index) {
        frame = Math.max(0, Math.min(index, moments.size() - 1));
    }

    private boolean isLast() {
        return frame == moments.size() - 1;
    }
}
