package charnel.engine.measure;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.Visitation;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.World;
import charnel.ghost.Ghost;
import charnel.ghost.GhostFactory;
import charnel.protocol.Chronicle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the bones, ghosts and encounters of the dead who were handed to a game. */
public final class GhostLookup {
    /** The turns of digging that a burial takes, and that a grave takes to open. */
    public static final int DIGGING_TURNS = 10;

    private final Catalogue catalogue;
    private final World world;

    GhostLookup(Catalogue catalogue, World world) {
        this.catalogue = catalogue;
        this.world = world;
    }

    /** The encounters on a floor. */
    public List<Encounter> on(Place place) {
        List<Encounter> found = new ArrayList<>();
        for (Encounter encounter : world.encounters.values()) {
            if (encounter.place.equals(place)) {
                found.add(encounter);
            }
        }
        return found;
    }

    public Optional<Encounter> of(Actor actor) {
        return Optional.ofNullable(actor.bonesId).map(world::encounter);
    }

    public Optional<Actor> walking(Encounter encounter) {
        return world.level().monsters().stream()
                .filter(monster -> encounter.bonesId.equals(monster.bonesId))
                .findFirst();
    }

    public Departed departed(Encounter encounter) {
        Visitation handed = visitation(encounter);
        return Stream.of(
                        handed.vault().stream(),
                        handed.returned().stream(),
                        Stream.ofNullable(handed.grave()),
                        Stream.ofNullable(handed.keeper()))
                .flatMap(Function.identity())
                .filter(departed -> departed.id().equals(encounter.bonesId))
                .findFirst()
                .orElseThrow();
    }

    public String name(Encounter encounter) {
        return departed(encounter).name();
    }

    public boolean isKeeper(Encounter encounter) {
        Departed keeper = visitation(encounter).keeper();
        return keeper != null && keeper.id().equals(encounter.bonesId);
    }

    public Ghost ghost(Encounter encounter) {
        GhostFactory factory = new GhostFactory(catalogue);
        Departed departed = departed(encounter);
        Bones least = visitation(encounter).leastKeeper();
        return least != null && isKeeper(encounter)
                ? factory.keeper(departed.bones(), least)
                : factory.build(departed.bones(), encounter.raised || departed.wasRaised());
    }

    /** The turns of digging left at an encounter's remains or grave; 0 when there is nothing to dig. */
    public int diggingLeft(Encounter encounter) {
        boolean diggable = encounter.awaitsBurial() || encounter.standing == Chronicle.Standing.IN_GRAVE;
        return diggable && !isKeeper(encounter) ? DIGGING_TURNS - encounter.dug : 0;
    }

    private Visitation visitation(Encounter encounter) {
        return world.visitations.getOrDefault(encounter.place, Visitation.NONE);
    }
}
