package charnel.ui.play;

import charnel.content.basic.Terrain;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Aimed;
import charnel.protocol.Command;
import charnel.protocol.HeroView;
import charnel.protocol.Landmark;
import charnel.protocol.View;
import charnel.protocol.WishView;
import charnel.text.English;
import charnel.travel.Errands;
import charnel.travel.Harm;
import charnel.travel.Journey;
import charnel.travel.Portal;
import charnel.travel.Step;
import charnel.ui.cell.Page;
import charnel.ui.game.Playthrough;
import charnel.ui.hero.GodScreen;
import charnel.ui.hero.ShopMenu;
import charnel.ui.hero.TalentMenus;
import charnel.ui.look.Aim;
import charnel.ui.options.Action;
import charnel.ui.screen.Pager;
import java.util.List;

/** The keys that move the hero, or act on the ground about them. */
record MovementKeys(Playthrough play) {
    void step(Direction direction) {
        Command move = new Command.Move(direction);
        if (Errands.leavesWatch(play.view(), move)) {
            play.screens()
                    .push(Pager.confirm(
                            play.screens(),
                            "Leave your watch?",
                            new Page()
                                    .add("")
                                    .add(
                                            "That step is off the lit tiles. Stay off them for four turns, and the wish is lost."),
                            () -> walk(move)));
        } else {
            walk(move);
        }
    }

    private void walk(Command move) {
        Pos from = play.view().hero().pos();
        play.submit(move);
        if (!from.equals(play.view().hero().pos())) {
            gather();
            greet();
        }
    }

    void fight() {
        Step step = play.traveller().fightNearest(play.options().fightStop());
        if (step instanceof Step.Act act) {
            play.submit(act.command());
        } else if (step instanceof Step.Stop stop) {
            HeroView hero = play.view().hero();
            boolean outOfReach = hero.hp() * 100 > hero.maxHp() * play.options().fightStop()
                    && Harm.underfoot(play.view()).isEmpty()
                    && play.view().isThreatened()
                    && play.view().monsters().stream().noneMatch(foe -> foe.isAboutToHit(hero.pos()));
            play.say(stop.reason() + (outOfReach ? " Press " + play.keys().name(Action.WAIT) + " to wait." : ""));
        }
    }

    /** Aims what the player has readied; or else the weapon if it shoots or reaches, and otherwise the ready spell. */
    void fire() {
        if (new QuiverKeys(play).aimChosen()) {
            return;
        }
        HeroView.Offence offence = play.view().hero().offence();
        if (offence.reach() > 1) {
            play.screens().push(new Aim(play, English.capitalise(offence.name()), Aimed.WEAPON, Command.Fire::new));
        } else {
            play.quiver()
                    .readySpell()
                    .ifPresentOrElse(
                            new TalentMenus(play)::invoke, () -> play.say("You wield nothing that shoots or reaches."));
        }
    }

    /** Uses what is underfoot, or else sets out for the nearest stairs of this sort. */
    void use(Terrain stairs) {
        Terrain here = play.view().floor().terrain(play.view().hero().pos());
        Landmark mark = play.landmarkUnderfoot().orElse(null);
        if (here == stairs || here == Terrain.TRANSPORTER) {
            play.submit(new Command.Traverse());
        } else if (mark != null && mark.kind() == Landmark.Kind.ALTAR && stairs == Terrain.STAIRS_DOWN) {
            new GodScreen(play).altar(mark);
        } else if (mark != null && mark.kind() == Landmark.Kind.SHOP && stairs == Terrain.STAIRS_DOWN) {
            new ShopMenu(play, mark).open();
        } else {
            play.autopilot().begin(play.traveller().toStairs(stairs));
        }
    }

    /** With a foe in view it takes one step for each press. It never goes in, so that it can be held down. */
    void runForPortal() {
        View view = play.view();
        Portal portal = Portal.on(view, view.floor()).stream().findFirst().orElse(null);
        if (portal == null) {
            play.say("No portal is open on this floor.");
            return;
        }
        Journey run = play.traveller().to(portal.pos());
        if (run.first() instanceof Step.Act) {
            play.autopilot().begin(run);
            return;
        }
        play.take(play.traveller().stepToward(portal));
    }

    void closeDoor() {
        Pos hero = play.view().hero().pos();
        List<Direction> doors = Direction.ALL.stream()
                .filter(way -> play.view().floor().terrain(hero.plus(way)) == Terrain.OPEN_DOOR)
                .toList();
        if (doors.isEmpty()) {
            play.say("There is no open door beside you.");
        } else if (doors.size() == 1) {
            play.submit(new Command.CloseDoor(doors.get(0)));
        } else {
            KeyQuestion.askWay(play, "Close the door in which direction?", Command.CloseDoor::new);
        }
    }

    /** A step onto a resting place speaks with its ghost, unless the hero is busy with a foe or with its wish. */
    private void greet() {
        View view = play.view();
        if (view.prompt().isPresent() || view.ending().isPresent() || view.isThreatened()) {
            return;
        }
        play.landmarkUnderfoot()
                .filter(mark -> mark.kind() == Landmark.Kind.RESTING_PLACE)
                .flatMap(mark -> view.ghost(mark.subject()))
                .filter(ghost -> ghost.wish() == null || ghost.wish().state() != WishView.State.TAKEN_UP)
                .ifPresent(
                        ghost -> play.submit(new Command.Speak(ghost.departed().id())));
    }

    /** Picks up what exploring would, when no foe is near. */
    private void gather() {
        View view = play.view();
        for (int left = view.floor().items(view.hero().pos()).size();
                left > 0 && view.prompt().isEmpty() && view.ending().isEmpty();
                left--) {
            if (!(play.traveller().explore().first() instanceof Step.Act act
                    && act.command() instanceof Command.PickUp)) {
                return;
            }
            play.submit(act.command());
        }
    }
}
