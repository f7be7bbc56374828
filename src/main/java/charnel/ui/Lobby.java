package charnel.ui;

import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.protocol.DailyGame;
import charnel.protocol.GameStarter;
import charnel.protocol.Session;
import charnel.protocol.Setup;
import charnel.protocol.UserError;
import charnel.sheet.WinRecord;
import charnel.text.Clean;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.cell.Text;
import charnel.ui.dead.EndScreen;
import charnel.ui.display.Key;
import charnel.ui.game.Playthrough;
import charnel.ui.game.UiContext;
import charnel.ui.play.PlayScreen;
import charnel.ui.screen.FooterKeys;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Screen;
import charnel.ui.screen.ScreenStack;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Starts games, holds the one in progress, and picks the screen that follows an ending. */
final class Lobby {
    private final Supplier<GameStarter> hall;
    private final UiContext ui;
    private final LaunchOptions launch;
    private final Rng rng;
    private final VowChoice vows;
    private volatile @Nullable Session session;
    private final Set<String> lost = new HashSet<>();
    private String farewell = "";
    private @Nullable Screen unsavedWarning;

    Lobby(Supplier<GameStarter> hall, UiContext ui, LaunchOptions launch, Rng rng) {
        this.hall = hall;
        this.ui = ui;
        this.launch = launch;
        this.rng = rng;
        vows = new VowChoice(this, launch.vows());
    }

    GameStarter starter() {
        return screens().vital(hall);
    }

    Catalogue catalogue() {
        return starter().catalogue();
    }

    UiContext ui() {
        return ui;
    }

    ScreenStack screens() {
        return ui.screens();
    }

    LaunchOptions launch() {
        return launch;
    }

    Rng rng() {
        return rng;
    }

    VowChoice vows() {
        return vows;
    }

    /** It reads the whole log. One that cannot be read must not stop a new game, and the scores screen reports it. */
    WinRecord wins() {
        GameStarter starter = starter();
        try {
            return WinRecord.of(starter.catalogue(), starter.archive().wins(launch.player()));
        } catch (UserError unreadable) {
            return WinRecord.EMPTY;
        }
    }

    /** What to tell the player once the screen is gone; empty if nothing. */
    String farewell() {
        return farewell;
    }

    /** Resumes or starts a game, asking only for what the launch options leave open. */
    void play() {
        String name = launch.name();
        if (launch.daily()) {
            DailyScreen.open(this);
        } else if (name != null
                && starter().saves().stream().anyMatch(save -> save.name().equals(Clean.line(name)))) {
            resume(name);
        } else if (name != null && launch.species() != null && launch.background() != null) {
            start(name, launch.species(), launch.background(), launch.ruleSet(), null);
        } else if (launch.species() != null && launch.background() != null) {
            screens()
                    .push(new NameScreen(
                            this,
                            catalogue().species().get(launch.species()),
                            catalogue().backgrounds().get(launch.background())));
        } else {
            screens().push(new HeroChoiceScreen(this));
        }
    }

    void start(String name, String species, String background, String ruleSet, @Nullable String awaits) {
        Setup setup = launch.setup(name, species, background, ruleSet, rng.nextLong(), awaits, vows.ids());
        Playthrough play = enter(starter().start(setup));
        LastHero.line(catalogue(), setup, starter().archive())
                .ifPresent(line -> play.log().add(line, Ink.GHOSTLY));
    }

    void startDaily(DailyGame game, String name) {
        Playthrough play = enter(starter().start(game.setup(name, launch.player())));
        play.log()
                .add(
                        "This is the daily game for " + game.date()
                                + (play.view().setup().isScored()
                                        ? ", and this try counts."
                                        : ". This try does not count."),
                        Ink.STRONG);
    }

    void resume(String name) {
        enter(starter().resume(name));
    }

    /** A name that no game in progress has, nor any hero lost since the program started, whose ghost may be waiting. */
    String suggestName() {
        Set<String> taken = new HashSet<>(lost);
        starter().saves().forEach(save -> taken.add(save.name()));
        return rng.pickAny(catalogue().lexicon().heroNames().stream()
                        .filter(name -> !taken.contains(name))
                        .toList())
                .orElse("Hero " + (taken.size() + 1));
    }

    /** Saves the game in progress, if there is one. Safe from any thread. */
    void release() {
        Session held = session;
        if (held != null) {
            held.close();
        }
    }

    /** Saves and exits. If the game cannot be saved it stays open, unless the player asks again from the warning. */
    void leave() {
        if (unsavedWarning != null && screens().isShowing(unsavedWarning)) {
            screens().quit();
            return;
        }
        try {
            release();
            screens().quit();
        } catch (UserError error) {
            Screen warning = unsavedWarning(screens().shown(error.getMessage()));
            unsavedWarning = warning;
            screens().push(warning);
        }
    }

    private Screen unsavedWarning(String reason) {
        Page page = new Page()
                .add("")
                .add(reason, Ink.TEXT)
                .gap()
                .add("The game is still open, and nothing is lost yet. Put that right and try again.", Ink.TEXT)
                .gap()
                .add("Ctrl-C leaves anyway, and loses all that has happened since the last save.", Ink.TEXT);
        Runnable retry = () -> {
            screens().pop();
            leave();
        };
        FooterKeys keys =
                new FooterKeys().add('S', "try again", retry).add(Key.ENTER, "back to the game", screens()::pop);
        return new Pager(screens(), Text.of("The game could not be saved", Ink.BAD), page, keys);
    }

    /** Writes a crash report for an exception in the screens, if a game is in progress. */
    RuntimeException reported(RuntimeException fault) {
        Session held = session;
        return held == null || fault instanceof UserError ? fault : held.crash(fault);
    }

    private Playthrough enter(Session next) {
        session = next;
        Playthrough play = new Playthrough(next, ui);
        String name = next.view().hero().name();
        farewell = name + " is saved. Start Charnel again to carry on.";
        screens().unwind();
        screens().push(new PlayScreen(play, this::leave, () -> ending(play)));
        return play;
    }

    private Screen ending(Playthrough play) {
        farewell = "";
        Setup last = play.view().setup();
        lost.add(last.name());
        FooterKeys onward = new FooterKeys()
                // A capital, since a key that was being pressed in the last fight must not start the next game.
                .add('N', "new game", () -> again(last))
                .add(Key.ENTER, "", () -> screens().remark("A capital N starts a new game."))
                .or('n')
                .add('t', "title", this::backToTitle)
                .add('q', "quit", this::leave);
        return new EndScreen(play, onward).screen();
    }

    /** A name that the player chose is kept. A suggested name is replaced, since a ghost now has it. */
    private void again(Setup last) {
        release();
        vows.keep(last.vows());
        boolean suggested =
                launch.name() == null && catalogue().lexicon().heroNames().contains(last.name());
        start(suggested ? suggestName() : last.name(), last.species(), last.background(), last.ghosts(), null);
    }

    private void backToTitle() {
        release();
        screens().unwind();
    }
}
