package charnel.engine.haunting;

import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.content.creature.Deed;
import charnel.engine.rules.Burials;
import charnel.engine.rules.Piety;
import charnel.engine.rules.Placement;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.ghost.Ghost;
import charnel.grid.Pos;
import charnel.protocol.Chronicle;
import charnel.protocol.Report.Tone;

/** What comes of robbing a grave: what is left of the belongings, some gold, and the owner. */
public final class GraveRobbery {
    private GraveRobbery() {}

    public static void raise(PlayContext play, Encounter encounter) {
        Level level = play.level();
        Pos grave = encounter.remains;
        level.ground.set(grave, Terrain.RUBBLE);
        level.subjects.remove(grave);
        Departed departed = play.dead.departed(encounter);
        boolean cleansed =
                departed.rest().filter(how -> how != HistoryEntry.Kind.SLABBED).isPresent();
        Belongings.left(play.catalogue, departed).stream()
                .filter(Originals.admitted(play.catalogue, play.world))
                .forEach(item -> level.items.add(grave, cleansed ? item.withCurse(false) : item));
        level.items.add(grave, Item.of(play.catalogue.gold(), play.rng.between(10, 20) * play.danger()));
        encounter.raised = true;
        encounter.ghost = null;
        encounter.standing = Chronicle.Standing.WALKING;
        Ghost ghost = play.dead.ghost(encounter);
        Placement.nearest(play, grave, Stats.NONE).ifPresent(tile -> {
            Placement.bring(play, Actor.of(ghost, encounter.bonesId, tile)).noticed = true;
        });
        play.log.say(Tone.DANGER, "The grave gives up its goods. Then it gives up " + ghost.name() + ".");
        play.log.note("Robbed the grave of " + ghost.name());
        Burials.chronicleDeed(play, encounter, HistoryEntry.Kind.RAISED, "was dug out of the grave");
        Piety.did(play, Deed.ROB_GRAVE);
    }
}
