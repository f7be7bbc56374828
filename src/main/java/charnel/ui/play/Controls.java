package charnel.ui.play;

import charnel.content.basic.Terrain;
import charnel.grid.Direction;
import charnel.protocol.Command;
import charnel.ui.cell.Ink;
import charnel.ui.cell.Page;
import charnel.ui.dead.Graveyard;
import charnel.ui.game.Playthrough;
import charnel.ui.game.Repeater;
import charnel.ui.hero.DropMenu;
import charnel.ui.hero.GodScreen;
import charnel.ui.hero.HeroPages;
import charnel.ui.hero.Inscribing;
import charnel.ui.hero.Inventory;
import charnel.ui.hero.ItemVerb;
import charnel.ui.hero.KnownItems;
import charnel.ui.hero.Relettering;
import charnel.ui.hero.Skills;
import charnel.ui.hero.TalentMenus;
import charnel.ui.hero.Underfoot;
import charnel.ui.look.Examine;
import charnel.ui.look.LevelMap;
import charnel.ui.look.Overview;
import charnel.ui.look.Waypoints;
import charnel.ui.options.Action;
import charnel.ui.screen.Field;
import charnel.ui.screen.Pager;
import charnel.ui.screen.Question;
import charnel.ui.screen.ScreenStack;
import charnel.ui.search.LookUp;
import charnel.ui.search.Search;
import charnel.ui.search.ShoppingList;
import java.util.Objects;
import java.util.Set;

/** What each action on the play screen does. {@code leave} saves the game and exits. */
record Controls(Playthrough play, Runnable leave) {
    private static final int WIZARD_LINE_WIDTH = 72;

    /** What these do depends on where the hero stands, so it is the key that is repeated, and not what it last did. */
    private static final Set<Action> REPEATED_AS_KEYS = Set.of(
            Action.EXPLORE,
            Action.REST,
            Action.CLOSE_DOOR,
            Action.GO_UP,
            Action.GO_DOWN,
            Action.PORTAL,
            Action.GET,
            Action.DIG);

    /** Does it, and has it remembered for the key that repeats. */
    void perform(Action action) {
        Repeater repeater = play.repeater();
        Runnable press = () -> carryOut(action);
        Direction way = action.direction();
        if (way != null && !action.runs()) {
            repeater.step(way, press);
        } else if (action == Action.FIGHT) {
            repeater.attack(
                    press, () -> play.traveller().fightNearest(play.options().fightStop()));
        } else if (action == Action.AUTOFIRE) {
            repeater.attack(press, new QuiverKeys(play)::shot);
        } else if (way != null || REPEATED_AS_KEYS.contains(action)) {
            repeater.key(press);
        } else {
            press.run();
        }
    }

    private void carryOut(Action action) {
        ScreenStack screens = play.screens();
        MovementKeys legs = new MovementKeys(play);
        switch (action) {
            case EXPLORE -> play.autopilot().begin(play.traveller().explore());
            case FIGHT -> legs.fight();
            case FIRE -> legs.fire();
            case AUTOFIRE -> play.take(new QuiverKeys(play).shot());
            case QUIVER -> new QuiverKeys(play).choose();
            case QUIVER_NEXT -> new QuiverKeys(play).cycle(1);
            case QUIVER_PREVIOUS -> new QuiverKeys(play).cycle(-1);
            case REPEAT -> play.repeater().again();
            case WAIT -> play.submit(new Command.Wait());
            case REST -> play.autopilot().begin(play.traveller().rest());
            case CLOSE_DOOR -> legs.closeDoor();
            case GO_UP -> legs.use(Terrain.STAIRS_UP);
            case GO_DOWN -> legs.use(Terrain.STAIRS_DOWN);
            case LEVEL_MAP -> screens.push(new LevelMap(play));
            case GO_TO -> Overview.chooseFloor(play);
            case PORTAL -> legs.runForPortal();
            case OVERVIEW -> Overview.open(play);
            case WAYPOINT ->
                new Waypoints(play)
                        .ask(play.view().floor().place(), play.view().hero().pos());
            case SEARCH -> new Search(play).ask();
            case SHOPPING_LIST -> new ShoppingList(play).open();
            case LOOK_UP -> new LookUp(screens, play.view().catalogue()).open();
            case EXAMINE -> screens.push(new Examine(play));
            case LIST_VIEW -> Examine.list(play);
            case INVENTORY -> new Inventory(play).browse();
            case GET -> new Underfoot(play).pickUp();
            case DROP -> DropMenu.open(play);
            case SWAP_WEAPONS -> new Inventory(play).swapWeapons();
            case INSCRIBE -> new Inscribing(play).choose();
            case ADJUST -> new Relettering(play).choose();
            case AUTO_PICK_UP ->
                play.submit(new Command.SwitchPickUp(play.view().pickUpChoices().off()));
            case ORDERS -> new OrderKeys(play).ask();
            case QUAFF -> choose(ItemVerb.QUAFF);
            case READ -> choose(ItemVerb.READ);
            case WIELD -> choose(ItemVerb.WIELD);
            case WEAR -> choose(ItemVerb.WEAR);
            case TAKE_OFF -> choose(ItemVerb.TAKE_OFF);
            case PUT_ON -> choose(ItemVerb.PUT_ON);
            case REMOVE -> choose(ItemVerb.REMOVE);
            case EVOKE -> choose(ItemVerb.EVOKE);
            case CAST -> new TalentMenus(play).cast();
            case SPELLS -> new TalentMenus(play).review();
            case MEMORISE -> new TalentMenus(play).memorise();
            case ABILITIES -> new TalentMenus(play).useAbility();
            case GOD -> new GodScreen(play).review();
            case CHARACTER -> new HeroPages(play).overview();
            case SKILLS -> screens.push(new Skills(play));
            case KNOWN_ITEMS -> new KnownItems(play).open();
            case DIG -> new DeadKey(play).press();
            case GRAVEYARD ->
                Graveyard.open(
                        screens,
                        play.ui().archive().get(),
                        play.view().catalogue(),
                        play.view().setup().player());
            case HELP ->
                new Help(
                                screens,
                                play.keys(),
                                play.ui().hints(),
                                play.view().catalogue(),
                                play.view().setup().vows())
                        .open();
            case MESSAGES -> play.showMessages();
            case DUMP ->
                play.say(play.session()
                        .map(session -> "The game so far is written to " + session.dump())
                        .orElse("A duel leaves no dump."));
            case SAVE -> leave.run();
            case ABANDON -> abandon();
            case WIZARD -> wizard();
            default -> move(legs, action);
        }
    }

    private void move(MovementKeys legs, Action action) {
        Direction direction = Objects.requireNonNull(action.direction());
        if (action.runs()) {
            play.autopilot().begin(play.traveller().run(direction));
        } else {
            legs.step(direction);
        }
    }

    private void choose(ItemVerb verb) {
        new Inventory(play).choose(verb);
    }

    private void abandon() {
        Page page = new Page()
                .add("")
                .add("The game ends here, and leaves no ghost.")
                .add("To stop and come back later, press " + play.keys().name(Action.SAVE) + " instead.");
        play.screens()
                .push(Pager.confirm(
                        play.screens(), "Abandon " + play.view().hero().name() + "?", page, () -> {
                            play.act(new Command.Abandon());
                            if (play.view().prompt().isPresent()) {
                                play.submit(new Command.Confirm());
                            }
                        }));
    }

    private void wizard() {
        if (!play.view().setup().wizard()) {
            play.say("Wizard commands need a game begun with --wizard.");
            return;
        }
        Page usage = new Page().add(Command.Wizard.USAGE, Ink.TEXT);
        Question.ask(play.screens(), "Wizard command", usage, new Field("", WIZARD_LINE_WIDTH), line -> {
            if (!line.isEmpty()) {
                play.act(new Command.Wizard(line));
            }
        });
    }
}
