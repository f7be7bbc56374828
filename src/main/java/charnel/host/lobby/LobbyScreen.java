package charnel.host.lobby;

import charnel.content.Catalogue;
import charnel.host.account.Account;
import charnel.host.account.News;
import charnel.host.watch.Broadcast;
import charnel.protocol.Ending;
import charnel.protocol.GameStarter;
import charnel.protocol.LogEntry;
import charnel.sheet.Wording;
import charnel.ui.Entrance;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Pane;
import charnel.ui.cell.Text;
import charnel.ui.dead.Graveyard;
import charnel.ui.dead.Scores;
import charnel.ui.dead.Wins;
import charnel.ui.display.Key;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Frame;
import charnel.ui.screen.Menu;
import charnel.ui.screen.Row;
import charnel.ui.screen.Screen;
import charnel.ui.screen.ScreenStack;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A server's first screen: what a player can do, who is playing, and who has died. */
public final class LobbyScreen implements Screen {
    private static final int REFRESH_MILLIS = 2000;
    private static final int MOST_DEATHS = 5;
    private static final int SECOND_COLUMN = 40;

    private record Choice(char key, String label, Runnable action) {}

    private final Entrance entrance;
    private final ScreenStack screens;
    private final Guest guest;
    private final Account account;
    private final GameStarter starter;
    private List<GameStarter.SavedGame> saves = List.of();
    private List<LogEntry> deaths = List.of();
    private boolean watchable;
    private boolean loaded;
    private boolean newsDue = true;

    public LobbyScreen(Entrance entrance, Guest guest) {
        this.entrance = entrance;
        this.guest = guest;
        screens = entrance.ui().screens();
        account = guest.account();
        starter = guest.starter();
    }

    @Override
    public boolean isBase() {
        return true;
    }

    @Override
    public void prepare() {
        guest.inLobby();
        // Each is set first, so that a file that cannot be read is reported once.
        if (!loaded) {
            loaded = true;
            watchable = account.allowsWatchers();
            saves = starter.saves();
            deaths = guest.store().log().newest(game -> game.outcome() == Ending.Outcome.DIED, MOST_DEATHS);
        }
        if (newsDue) {
            newsDue = false;
            NewsScreen.openIfAny(screens, new News(account, guest.store()));
        }
    }

    @Override
    public int delay() {
        return REFRESH_MILLIS;
    }

    @Override
    public void tick() {
        loaded = false;
    }

    @Override
    public void draw(Pane pane) {
        Pane body = new Frame(
                        pane,
                        Text.of("Charnel", Ink.GHOSTLY).and(". Welcome, " + account.name() + "."),
                        new FooterKeys().add('?', "help", entrance::help).add('q', "quit", screens::quit))
                .body();
        Page page = new Page();
        if (!saves.isEmpty()) {
            boolean elsewhere =
                    guest.games().stream().anyMatch(game -> game.player().equals(account.name()));
            page.add(line('c', (elsewhere ? "Take over " : "Continue ") + label(saves.get(0)))
                    .clipped(Page.WIDTH));
        }
        page.beside(column(playing()), SECOND_COLUMN, column(browsing()));
        Page deathList = new Page().section("The latest deaths");
        deaths.forEach(game -> deathList.add(death(game)));
        if (deaths.isEmpty()) {
            deathList.add("Nobody has died here yet.", Ink.FAINT);
        }
        List<Broadcast> games = guest.games();
        page.section(games.isEmpty() ? "Nobody is playing" : games.size() + " playing");
        int room = body.height() - page.lines().size() - deathList.lines().size() - 1;
        games.stream().limit(Math.max(0, room)).forEach(game -> page.add(GameList.line(game)));
        body.writeAll(1, 0, page.gap().add(deathList).lines());
    }

    @Override
    public void press(int key) {
        FooterKeys keys = new FooterKeys().add('?', "", entrance::help).add('q', "", screens::quit);
        Runnable resume = () -> entrance.resume(saves.get(0).name());
        keys.addIf(!saves.isEmpty(), 'c', "", resume).add(Key.ENTER, "", saves.isEmpty() ? entrance::newGame : resume);
        Stream.concat(playing().stream(), browsing().stream())
                .forEach(choice -> keys.add(choice.key(), "", choice.action()));
        loaded = false;
        keys.take(key);
    }

    private List<Choice> playing() {
        List<Choice> choices = new ArrayList<>();
        if (saves.size() > 1) {
            choices.add(new Choice('m', "More saved games (" + (saves.size() - 1) + ")", this::listSaves));
        }
        choices.add(new Choice('n', "New game", entrance::newGame));
        choices.add(new Choice('d', "Daily game", entrance::dailyGame));
        choices.add(new Choice('w', "Watch a game", () -> GameList.open(screens, guest)));
        choices.add(new Choice(
                'a',
                watchable ? "Anyone may watch you" : "Nobody may watch you",
                () -> account.allowWatchers(!watchable)));
        choices.add(new Choice('o', "Your options", () -> OptionsScreen.open(screens, guest)));
        return choices;
    }

    private List<Choice> browsing() {
        Catalogue catalogue = starter.catalogue();
        return List.of(
                new Choice('s', "Scores", () -> Scores.open(screens, starter.archive(), catalogue)),
                new Choice(
                        'g', "Graveyard", () -> Graveyard.open(screens, starter.archive(), catalogue, account.name())),
                new Choice('l', "Legends", this::listLegends),
                new Choice('v', "Your wins", () -> Wins.open(screens, starter.archive(), catalogue, account.name())),
                new Choice('k', "Your SSH keys", () -> KeysScreen.open(screens, guest)));
    }

    private static Page column(List<Choice> choices) {
        Page page = new Page(SECOND_COLUMN);
        choices.forEach(choice -> page.add(line(choice.key(), choice.label())));
        return page;
    }

    private static Text line(char key, String label) {
        return Text.of(" " + key + " ", Ink.KEY).and(label);
    }

    private static Text death(LogEntry game) {
        return Text.of(" " + Wording.brief(game.name()), Ink.STRONG)
                .and(" (" + game.player() + "), XL " + game.xl() + ", " + game.cause() + " on " + game.place())
                .clipped(Page.WIDTH);
    }

    private static String label(GameStarter.SavedGame save) {
        return save.name() + ", " + save.summary();
    }

    private void listSaves() {
        List<Row> rows = new ArrayList<>();
        saves.forEach(save ->
                rows.add(Row.of(Row.letter(rows.size()), Text.of(label(save)), () -> entrance.resume(save.name()))));
        screens.push(Menu.of(screens, "Saved games", "continue", () -> rows));
    }

    /** One's own comes first, then those of whoever played last. */
    private void listLegends() {
        List<Row> rows = new ArrayList<>();
        Stream.concat(
                        Stream.of(account.name()),
                        guest.store().log().all().stream().map(LogEntry::player))
                .distinct()
                .forEach(player -> rows.add(Row.of(
                        Row.letter(rows.size()),
                        Text.of(player),
                        () -> Graveyard.showCareer(screens, starter.archive(), starter.catalogue(), player))));
        screens.push(Menu.of(screens, "Whose legend? The graveyard has each ghost's", "read", () -> rows));
    }
}
