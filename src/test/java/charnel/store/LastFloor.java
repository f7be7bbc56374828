package charnel.store;

import charnel.content.basic.Place;
import charnel.engine.haunting.FloorEntry;
import charnel.engine.world.World;
import charnel.protocol.Chronicle;
import charnel.protocol.Session;
import charnel.store.bones.Strangers;
import charnel.store.bones.StrangersOnlySource;

/** A short cut to a win, for a game that cannot use wizard commands. */
public final class LastFloor {
    private LastFloor() {}

    /** Puts the hero on the last floor, with the Keeper beaten, so that the next turn wins. */
    public static void reach(Session session) {
        World world = Games.world(session);
        world.place = Place.parse("Charnel");
        world.hero.body.pos = FloorEntry.startingTile(FloorEntry.enter(
                session.view().catalogue(),
                world,
                world.place,
                new StrangersOnlySource(new Strangers(Games.CATALOGUE, null))));
        world.encounters.values().forEach(keeper -> keeper.standing = Chronicle.Standing.BEATEN);
    }
}
