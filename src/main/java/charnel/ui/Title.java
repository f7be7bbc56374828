package charnel.ui;

import charnel.protocol.Archive;
import charnel.protocol.GameStarter;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.dead.Graveyard;
import charnel.ui.dead.Scores;
import charnel.ui.dead.Wins;
import charnel.ui.display.Click;
import charnel.ui.display.Display;
import charnel.ui.display.Key;
import charnel.ui.screen.ClickRows;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Row;
import charnel.ui.screen.Screen;
import charnel.ui.screen.ScreenStack;
import java.util.ArrayList;
import java.util.List;

/** The first screen. It is drawn before the data has loaded, and adds the saved games when it has. */
final class Title implements Screen {
    private static final int SAVES_SHOWN = 2;
    private static final int MENU_ROW = 17;
    private static final int MENU_COLUMN = 24;
    private static final int GLYPHS_COLUMN = 60;

    private record Choice(char key, Text label, Runnable action) {}

    private final Lobby lobby;
    private final ClickRows clicks = new ClickRows();
    private final GlyphChoice glyphs;
    private List<GameStarter.SavedGame> saves = List.of();
    private boolean loaded;
    private int marked;

    Title(Lobby lobby, GlyphChoice glyphs) {
        this.glyphs = glyphs;
        this.lobby = lobby;
    }

    @Override
    public boolean isBase() {
        return true;
    }

    @Override
    public int delay() {
        return loaded ? Display.FOREVER : 0;
    }

    @Override
    public void tick() {
        load();
    }

    @Override
    public void draw(Pane whole) {
        Pane pane = whole.centred(ScreenStack.LEAST_WIDTH)
                .part(
                        0,
                        (whole.height() - ScreenStack.LEAST_HEIGHT) / 3,
                        ScreenStack.LEAST_WIDTH,
                        ScreenStack.LEAST_HEIGHT);

        List<Choice> choices = choices();
        clicks.clear();
        if (glyphs.isOffered()) {
            // Added first, since it shares its rows with the menu.
            Pane corner = pane.part(GLYPHS_COLUMN, pane.height() - 2, pane.width(), 2);
            corner.writeAll(0, 0, glyphs.offer());
            clicks.add(corner, 0, glyphs::toggle);
            clicks.add(corner, 1, glyphs::toggle);
        }
        int top = Math.min(MENU_ROW, pane.height() - choices.size());
        // The longest menu needs the row of margin.
        int margin = top < MENU_ROW - 1 ? 0 : 1;
        TitleArt.draw(pane.part(0, margin, pane.width(), pane.height() - margin));
        for (int index = 0; index < choices.size(); index++) {
            Choice choice = choices.get(index);
            clicks.add(pane, top + index, () -> choose(choice));
            Text label = choice.label().clipped(pane.width() - MENU_COLUMN - 6);
            pane.write(
                    MENU_COLUMN,
                    top + index,
                    Text.of(index == marked ? ">" : " ", Ink.KEY)
                            .and(lobby.screens().keys().rowLetter(choice.key()) + " ", Ink.KEY)
                            .and(
                                    index == marked
                                            ? Text.of(" " + label + " ", Ink.TEXT.reversed())
                                            : Text.of(" ").and(label)));
        }

        pane.focus(MENU_COLUMN + 2, top + marked);
    }

    @Override
    public void press(int key) {
        if (key == GlyphChoice.KEY && glyphs.isOffered()) {
            glyphs.toggle();
            return;
        }
        load();
        List<Choice> choices = choices();
        int pressed = key == ' ' || choices.stream().anyMatch(choice -> choice.key() == key)
                ? key
                : lobby.screens().keys().motion(key);
        switch (pressed) {
            case Key.UP -> marked = Math.floorMod(marked - 1, choices.size());
            case Key.DOWN, Key.TAB -> marked = (marked + 1) % choices.size();
            case Key.ENTER, ' ' -> choose(choices.get(marked));
            default ->
                choices.stream()
                        .filter(choice -> choice.key() == key)
                        .findFirst()
                        .ifPresent(this::choose);
        }
    }

    @Override
    public void click(Click click) {
        clicks.take(click);
    }

    private void load() {
        if (!loaded) {
            // Set first: if the saves cannot be listed, that is said once.
            loaded = true;
            saves = lobby.starter().saves();
            marked = Math.min(marked, choices().size() - 1);
        }
    }

    private void choose(Choice choice) {
        loaded = false;
        choice.action().run();
    }

    private List<Choice> choices() {
        ScreenStack screens = lobby.screens();
        String player = lobby.launch().player();
        List<Choice> choices = new ArrayList<>();
        if (!saves.isEmpty()) {
            choices.add(new Choice(
                    'c',
                    Text.of("Continue ").and(label(saves.get(0))),
                    () -> lobby.resume(saves.get(0).name())));
        }
        if (saves.size() >= SAVES_SHOWN) {
            choices.add(new Choice('o', Text.of("Other saved games (" + (saves.size() - 1) + ")"), this::listSaves));
        }
        choices.add(new Choice('n', Text.of("New game"), () -> screens.push(new HeroChoiceScreen(lobby))));
        choices.add(new Choice('d', Text.of("Daily game"), () -> DailyScreen.open(lobby)));
        choices.add(new Choice(
                'g', Text.of("Graveyard"), () -> Graveyard.open(screens, archive(), lobby.catalogue(), player)));
        choices.add(new Choice('s', Text.of("Scores"), () -> Scores.open(screens, archive(), lobby.catalogue())));
        choices.add(new Choice('w', Text.of("Wins"), () -> Wins.open(screens, archive(), lobby.catalogue(), player)));
        choices.add(new Choice('?', Text.of("Help"), new Entrance(lobby)::help));
        choices.add(new Choice('q', Text.of("Quit"), screens::quit));
        return choices;
    }

    private Archive archive() {
        return lobby.starter().archive();
    }

    private void listSaves() {
        List<Row> rows = new ArrayList<>();
        saves.forEach(save -> rows.add(Row.of(Row.letter(rows.size()), label(save), () -> lobby.resume(save.name()))));
        lobby.screens().push(Menu.of(lobby.screens(), "Saved games", "continue", () -> rows));
    }

    private static Text label(GameStarter.SavedGame save) {
        return Text.of(save.name(), Ink.STRONG).and(", " + save.summary());
    }
}
