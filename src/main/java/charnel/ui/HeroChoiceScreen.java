package charnel.ui;

import charnel.content.Catalogue;
import charnel.content.basic.Definition;
import charnel.content.creature.Background;
import charnel.content.creature.Species;
import charnel.sheet.WinRecord;
import charnel.sheet.describe.Describe;
import charnel.text.English;
import charnel.text.Wrap;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.display.Click;
import charnel.ui.display.Display;
import charnel.ui.display.Key;
import charnel.ui.screen.ClickRows;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Frame;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Row;
import charnel.ui.screen.Screen;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Background and species on one screen. Until a species is picked, it follows the background's recommendation. */
final class HeroChoiceScreen implements Screen {
    private static final int ROWS = 12;
    private static final int SPECIES_COLUMN = 40;
    private static final int VOWS_KEY = '!';

    private final Lobby lobby;
    private final Catalogue catalogue;
    private final List<Background> backgrounds;
    private final List<Species> species;
    private final ClickRows clicks = new ClickRows();
    private int background;
    private int pickedSpecies;
    private boolean onSpecies;
    private WinRecord wins = WinRecord.EMPTY;
    private boolean logRead;

    HeroChoiceScreen(Lobby lobby) {
        this.lobby = lobby;
        catalogue = lobby.catalogue();
        backgrounds = catalogue.backgrounds().all();
        species = catalogue.species().all();
        background = Math.max(0, indexOf(backgrounds, lobby.launch().background()));
        pickedSpecies = indexOf(species, lobby.launch().species());
        onSpecies = lobby.launch().background() != null;
    }

    private static int indexOf(List<? extends Definition> all, @Nullable String id) {
        return all.stream().map(Definition::id).collect(Collectors.toList()).indexOf(id);
    }

    private int speciesIndex() {
        List<String> recommended = backgrounds.get(background).recommended();
        return pickedSpecies >= 0
                ? pickedSpecies
                : Math.max(0, indexOf(species, recommended.isEmpty() ? null : recommended.get(0)));
    }

    /** The log is read after the first frame, so that keys typed ahead never wait for it. */
    @Override
    public int delay() {
        return logRead ? Display.FOREVER : 0;
    }

    @Override
    public void tick() {
        logRead = true;
        wins = lobby.wins();
    }

    @Override
    public void draw(Pane pane) {
        Background trade = backgrounds.get(background);
        Species body = species.get(speciesIndex());
        Pane page = new Frame(pane, Text.of("Who goes down?", Ink.STRONG), offers()).body();
        clicks.clear();
        page.write(5, 0, "Background", Ink.LABEL);
        page.write(
                SPECIES_COLUMN + 4,
                0,
                Text.of("Species", Ink.LABEL)
                        .and("  * suits " + English.a(trade.name()), Ink.FAINT)
                        .clipped(SPECIES_COLUMN - 5));
        column(page.part(1, 1, SPECIES_COLUMN - 1, ROWS), backgrounds, background, false);
        column(page.part(SPECIES_COLUMN, 1, SPECIES_COLUMN, ROWS), species, speciesIndex(), true);
        List<Text> lines = new Page()
                .add(Text.of(trade.name() + ". ", Ink.STRONG).and(trade.description()))
                .gap()
                .add(Text.of(body.name() + ". ", Ink.STRONG).and(body.description()))
                .lines();
        page.writeAll(1, ROWS + 2, lines.subList(0, Math.min(lines.size(), page.height() - ROWS - 2)));
    }

    private void column(Pane pane, List<? extends Definition> all, int chosen, boolean isSpecies) {
        int first = Math.max(0, chosen - ROWS + 1);
        for (int index = first; index < Math.min(all.size(), first + ROWS); index++) {
            Definition one = all.get(index);
            boolean suits =
                    isSpecies && backgrounds.get(background).recommended().contains(one.id());
            Ink ink = index == chosen ? Ink.TEXT.reversed() : suits ? Ink.STRONG : Ink.TEXT;
            boolean focused = index == chosen && isSpecies == onSpecies;
            int key = Row.letter(isSpecies ? backgrounds.size() + index : index);

            boolean won = WinRecord.hasWin(isSpecies ? wins.species() : wins.backgrounds(), one.id());
            Text label = Text.of((focused ? ">" : " ") + lobby.screens().keys().rowLetter(key), Ink.KEY)
                    .and(" " + Wrap.fit(one.name() + (suits ? " *" : ""), 18), ink)
                    .and(won ? " won" : "", Ink.GOOD);
            pane.write(0, index - first, label);
            int row = index;
            clicks.add(pane, index - first, () -> {
                onSpecies = isSpecies;
                pick(row);
            });
            if (focused) {
                pane.focus(2, index - first);
            }
        }
    }

    @Override
    public void press(int key) {
        if (key == VOWS_KEY && !logRead) {
            tick();
        }
        if (offers().take(key)) {
            return;
        }
        for (int index = 0; index < backgrounds.size() + species.size(); index++) {
            if (Row.letter(index) == key) {
                onSpecies = index >= backgrounds.size();
                pick(onSpecies ? index - backgrounds.size() : index);
                return;
            }
        }
        switch (lobby.screens().keys().motion(key)) {
            case Key.UP -> pick((onSpecies ? speciesIndex() : background) - 1);
            case Key.DOWN -> pick((onSpecies ? speciesIndex() : background) + 1);
            case Key.LEFT, Key.RIGHT, Key.TAB -> onSpecies = !onSpecies;
            default -> {}
        }
    }

    @Override
    public void click(Click click) {
        clicks.take(click);
    }

    private void pick(int index) {
        if (onSpecies) {
            pickedSpecies = Math.floorMod(index, species.size());
        } else {
            background = Math.floorMod(index, backgrounds.size());
        }
    }

    private FooterKeys offers() {
        Background trade = backgrounds.get(background);
        Species body = species.get(speciesIndex());
        FooterKeys offers = new FooterKeys()
                .boundBy(lobby.screens().keys(), scope())
                .add(
                        Key.ENTER,
                        "play " + English.a(body.name() + " " + trade.name()),
                        () -> lobby.screens().push(new NameScreen(lobby, body, trade)))
                .add('?', "details", () -> details(body, trade))
                .add('*', "random", this::shuffle);
        return lobby.vows().offer(offers, VOWS_KEY, wins).add(Key.ESCAPE, "back", lobby.screens()::pop);
    }

    private void shuffle() {
        background = lobby.rng().below(backgrounds.size());
        pickedSpecies = lobby.rng().below(species.size());
    }

    private void details(Species body, Background trade) {
        Describe describe = new Describe(catalogue);
        Page page = new Page()
                .section(trade.name())
                .addAll(describe.background(trade))
                .section(body.name())
                .addAll(describe.species(body));
        Pager.show(lobby.screens(), body.name() + " " + trade.name(), page);
    }
}
