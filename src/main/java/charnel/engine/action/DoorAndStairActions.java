package charnel.engine.action;

import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.content.floor.Branch;
import charnel.engine.action.Outcome.Refused;
import charnel.engine.measure.Gates;
import charnel.engine.measure.Hazards;
import charnel.engine.rules.Alerts;
import charnel.engine.rules.Movement;
import charnel.engine.rules.Placement;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.rules.Statuses;
import charnel.engine.rules.Triggers;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.engine.world.Vault;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.MonsterView.Activity;
import charnel.protocol.Report.Tone;
import charnel.text.English;
import java.util.Optional;

/** Doors, stairs and the two kinds of seal. */
final class DoorAndStairActions {
    /** Longer than a step, so that whatever is adjacent gets a blow in. */
    private static final int STAIRS_DELAY = 15;

    private DoorAndStairActions() {}

    static Outcome open(PlayContext play, Pos door) {
        Level level = play.level();
        if (level.ground.at(door) == Terrain.CLOSED_DOOR) {
            level.ground.set(door, Terrain.OPEN_DOOR);
            return Outcome.TURN;
        }

        level.ground.set(door, Terrain.FLOOR);
        play.log.say(Tone.GHOSTLY, "The runes go dark, and the door falls to dust.");
        breakSeal(play);
        return Outcome.TURN;
    }

    static Outcome closeDoor(PlayContext play, Direction direction) {
        Pos door = play.hero.body.pos.plus(direction);
        if (play.terrain(door) != Terrain.OPEN_DOOR) {
            return new Refused("There is no open door there.");
        }
        if (play.actorAt(door) != null || !play.level().items.at(door).isEmpty()) {
            return new Refused("Something is in the doorway.");
        }
        play.level().ground.set(door, Terrain.CLOSED_DOOR);
        play.level().clouds.remove(door);
        return Outcome.TURN;
    }

    static Outcome traverse(PlayContext play, Answer answer) {
        Actor body = play.hero.body;
        Terrain terrain = play.terrain(body.pos);
        Vault vault = play.level().vault;
        String destination = play.level().subjects.get(body.pos);
        Statuses.loosenGrips(play, body);
        if (play.has(body, Stat.HELD)) {
            return new Refused("You are held fast, and cannot leave.");
        }
        if (terrain == Terrain.TRANSPORTER && vault != null && vault.landing != null) {
            return ride(play, vault, body.pos.equals(vault.gate) ? vault.landing : vault.gate, answer);
        }
        if (!terrain.isStairs() || destination == null) {
            return new Refused("There is no way to another floor here.");
        }
        if (play.has(body, Stat.NO_RETREAT)
                && Triggers.nearestFoe(play).filter(foe -> isHunting(play, foe)).isPresent()) {
            return new Refused("You have sworn not to turn your back on a foe.");
        }
        Place to = Place.parse(destination);
        Branch branch = play.catalogue.branch(to);
        boolean entering = terrain == Terrain.STAIRS_DOWN && to.number() == 1;
        int missing = entering ? Gates.keysNeeded(play, branch) - play.hero.keys.size() : 0;
        if (missing > 0) {
            return new Refused("The way is locked. You need " + English.count(missing, "more key") + ".");
        }
        Optional<String> warning = entering ? Gates.warningOnEntering(play, branch) : Gates.warningOnLeaving(play, to);
        return warning.isPresent() && !answer.confirmed()
                ? Outcome.confirm(warning.get(), new Command.Traverse())
                : new Outcome.Leaves(to, STAIRS_DELAY);
    }

    /** One that cannot come to the hero would otherwise bar the stairs for ever. */
    private static boolean isHunting(PlayContext play, Actor foe) {
        return foe.activity == Activity.HUNTING && !play.has(foe, Stat.STATIONARY) && !play.has(foe, Stat.AQUATIC);
    }

    private static Outcome ride(PlayContext play, Vault vault, Pos to, Answer answer) {
        Optional<String> hazard = Hazards.toAskAbout(play, to).map(name -> "You would land in the " + name + ". ");
        if (!answer.confirmed() && (!vault.opened || hazard.isPresent())) {
            return Outcome.confirm(
                    hazard.orElse("")
                            + (vault.opened
                                    ? "Go ahead?"
                                    : "Ride the transporter into the vault? Its twin leads back."),
                    new Command.Traverse());
        }
        Actor squatter = play.actorAt(to);
        if (squatter != null) {
            Optional<Pos> aside = Placement.nearest(play, to, play.stats(squatter));
            if (aside.isEmpty()) {
                return new Refused("There is no room at the other end.");
            }
            squatter.pos = aside.get();
        }
        // Coming out is no news, and must not stop a journey.
        play.log.say(
                to.equals(vault.gate) ? Tone.PLAIN : Tone.GHOSTLY, "The glass ripples, and you are on its other side.");
        Movement.moveTo(play, play.hero.body, to);
        breakSeal(play);
        return Outcome.TURN;
    }

    /** Opens the vault, and alerts the monsters in it. */
    private static void breakSeal(PlayContext play) {
        Vault vault = play.level().vault;
        if (vault != null && !vault.opened) {
            play.level().monsters().stream()
                    .filter(monster -> vault.seals(monster.pos))
                    .forEach(monster ->
                            Alerts.provoke(play, monster, Source.of(play, play.hero.body, Source.Means.AFTERMATH)));
            vault.opened = true;
            play.log.note("Opened a ghost vault");
        }
    }
}
