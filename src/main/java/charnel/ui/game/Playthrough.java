package charnel.ui.game;

import charnel.content.basic.Colour;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.Game;
import charnel.protocol.HeroView;
import charnel.protocol.ItemView;
import charnel.protocol.Landmark;
import charnel.protocol.Report;
import charnel.protocol.Session;
import charnel.protocol.View;
import charnel.travel.Step;
import charnel.travel.SummonLimit;
import charnel.travel.Traveller;
import charnel.ui.cell.Ink;
import charnel.ui.options.Action;
import charnel.ui.options.Keymap;
import charnel.ui.options.Options;
import charnel.ui.screen.Pager;
import charnel.ui.screen.ScreenStack;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One game on the screen. Every command goes through here, so that nothing it reports is missed. */
public final class Playthrough {
    private static final Ink REMARK = Ink.of(Colour.CYAN);

    private final Game game;
    private final UiContext ui;
    private final Traveller traveller;
    private final Forecasts forecasts;
    private final UnseenMarks unseen;
    private final MessageLog log = new MessageLog();
    private final Camera camera = new Camera();
    private final BoltAnimation flashes = new BoltAnimation();
    private final Autopilot autopilot = new Autopilot(this);
    private final Repeater repeater = new Repeater(this);
    private final Quiver quiver = new Quiver(this);
    private @Nullable Command lastCommand;
    private String lastSearch = "";
    private List<String> notices = List.of();
    private @Nullable Consumer<List<Report>> afterAnswer;
    private int hpBefore;

    public Playthrough(Game game, UiContext ui) {
        this.game = game;
        this.ui = ui;
        unseen = new UnseenMarks(game.view());
        forecasts = new Forecasts(game.view(), ui.screens()::inBackground);
        Set<ItemCategory> wanted = ui.options().pickUp();

        traveller =
                new Traveller(game.view(), item -> game.view().pickUpChoices().wants(item, wanted));
        if (game instanceof Session session) {
            traveller.exclusions().resume(session.exclusions(), session::keep);
        }
        hpBefore = game.view().hero().hp();
        game.view().chronicle().messages().forEach(log::add);
        if (game instanceof Session && game.view().time() > 0) {
            log.markRead();
            say("Welcome back, " + game.view().hero().name() + ".");
        }
        passOnNotices();
    }

    public View view() {
        return game.view();
    }

    /** Absent in a duel or a replay, which are not saved. */
    public Optional<Session> session() {
        return game instanceof Session session ? Optional.of(session) : Optional.empty();
    }

    public UiContext ui() {
        return ui;
    }

    public ScreenStack screens() {
        return ui.screens();
    }

    public Options options() {
        return ui.options();
    }

    public Keymap keys() {
        return options().keys();
    }

    public Traveller traveller() {
        return traveller;
    }

    public Forecasts forecasts() {
        return forecasts;
    }

    public UnseenMarks unseen() {
        return unseen;
    }

    public Autopilot autopilot() {
        return autopilot;
    }

    public Repeater repeater() {
        return repeater;
    }

    public Quiver quiver() {
        return quiver;
    }

    public MessageLog log() {
        return log;
    }

    public Camera camera() {
        return camera;
    }

    public BoltAnimation flashes() {
        return flashes;
    }

    /** Empty until there has been one. */
    public String lastSearch() {
        return lastSearch;
    }

    public void rememberSearch(String query) {
        lastSearch = query;
    }

    public @Nullable Command lastCommand() {
        return lastCommand;
    }

    /** The problems with files that came to light with the last command. */
    public List<String> notices() {
        return notices;
    }

    /** The hero's hit points before the last key. */
    public int hpBefore() {
        return hpBefore;
    }

    /** Marks the messages read, and clears the last key's animation and travel trail. */
    public void freshen() {
        if (screens().macro().isPressing()) {
            return;
        }
        log.markRead();
        flashes.stop();
        autopilot.trail().clear();
        hpBefore = view().hero().hp();
    }

    /** Marks the messages read, unless the key in hand is a macro's, whose messages nobody has seen yet. */
    public void markRead() {
        if (!screens().macro().isPressing()) {
            log.markRead();
        }
    }

    /** Logs a message that comes from the interface rather than the game. Most are refusals, so it ends a macro. */
    public void say(String words) {
        screens().macro().drop();
        remark(words);
    }

    /** Submits a step's command, or says why there is none. */
    public void take(Step step) {
        if (step instanceof Step.Act act) {
            submit(act.command());
        } else if (step instanceof Step.Stop stop) {
            say(stop.reason());
        }
    }

    /** As {@link #say}, for what a macro can go on after. */
    public void remark(String words) {
        log.add(words, REMARK);
    }

    /** Sets out for a floor, and for a tile of it if one is given. */
    public void travelTo(Place place, @Nullable Pos tile) {
        autopilot.begin(traveller.to(place, tile));
    }

    public void showMessages() {
        screens().push(Pager.of(screens(), "Messages", log.history()).fromTheEnd());
    }

    /** Goes back to the map, and says no to the game's question if one is open. */
    public void cancel() {
        screens().unwind();
        if (view().prompt().isPresent()) {
            submit(new Command.Cancel());
        }
    }

    /** Says yes to a command's question. Reading a morgue meanwhile is a command too, so it may have to be asked again. */
    public void confirm(Command asking) {
        if (view().prompt().isEmpty()) {
            submit(asking);
        }
        act(new Command.Confirm());
    }

    /** Goes back to the map, and submits. */
    public void act(Command command) {
        screens().unwind();
        submit(command);
    }

    /** Submits, leaving any menu open unless the game now has a question or has ended. */
    public List<Report> submit(Command command) {
        Optional<String> futility = SummonLimit.futility(view(), command);
        if (futility.isPresent()) {
            say(futility.get());
            return List.of();
        }
        repeater.note(command);
        List<Report> reports = carryOut(command);
        repeater.hear(reports);
        return reports;
    }

    /** Submits a command that the player did not give, such as a step of a journey. */
    List<Report> carryOut(Command command) {
        quiver.note(command);
        int hp = view().hero().hp();
        lastCommand = command;
        List<ItemView> pile = command instanceof Command.PickUp
                ? view().floor().items(view().hero().pos())
                : List.of();
        if (pile.size() == 1) {
            log.retract(" here " + pile.get(0).name() + ".");
        }
        List<Report> reports = screens().vital(() -> game.submit(command));
        for (Report report : reports) {
            absorb(report);
        }
        unseen.update(reports);
        warnIfLow(hp);
        passOnNotices();
        if (view().prompt().isPresent() || view().ending().isPresent()) {
            screens().unwind();
        }
        Consumer<List<Report>> waiting = afterAnswer;
        afterAnswer = null;
        if (waiting != null) {
            waiting.accept(reports);
        }
        return reports;
    }

    /** Goes on with something once the open question has been answered, given what came of the answer. */
    public void onceAnswered(Consumer<List<Report>> rest) {
        afterAnswer = rest;
    }

    public boolean isLow() {
        return view().hero().hp() * 100 <= view().hero().maxHp() * options().hpWarning();
    }

    public Optional<Landmark> landmarkUnderfoot() {
        return view().floor().landmarksAt(view().hero().pos()).findFirst();
    }

    private void absorb(Report report) {
        if (report instanceof Report.Message message) {
            log.add(message);
        } else if (report instanceof Report.Refusal refusal) {
            boolean held =
                    lastCommand instanceof Command.Move && view().hero().stats().has(Stat.HELD);
            say(refusal.reason() + (held ? " Press " + keys().name(Action.WAIT) + " to wait it out." : ""));
        } else if (report instanceof Report.Flight flight && options().animation()) {
            flashes.add(flight);
        }
    }

    private void warnIfLow(int hpBeforeCommand) {
        HeroView hero = view().hero();
        if (hero.hp() < hpBeforeCommand && hero.hp() > 0 && isLow()) {
            log.add(" Low hit points: " + hero.hp() + " of " + hero.maxHp() + "! ", Ink.BAD.reversed());
        }
    }

    private void passOnNotices() {
        if (game instanceof Session session) {
            notices = session.takeNotices();
        }
        for (String notice : notices) {
            log.add(notice, Ink.BAD);
        }
    }
}
