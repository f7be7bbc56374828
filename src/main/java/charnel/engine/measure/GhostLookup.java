package charnel.engine.measure;

import charnel.bones.Bones;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Inherited;
import charnel.bones.Visitation;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.creature.MonsterKind;
import charnel.content.dead.Bequest;
import charnel.content.dead.WishKind;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Item;
import charnel.engine.world.Level;
import charnel.engine.world.Pack;
import charnel.engine.world.WishProgress;
import charnel.engine.world.World;
import charnel.ghost.Ghost;
import charnel.ghost.GhostBody;
import charnel.ghost.GhostFactory;
import charnel.ghost.Renown;
import charnel.ghost.Wish;
import charnel.protocol.Chronicle;
import charnel.protocol.WishView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the bones, ghosts and encounters of the dead who were handed to a game. */
public final class GhostLookup {
    /** The turns of digging that a burial takes, and that a grave takes to open. */
    public static final int DIGGING_TURNS = 10;

    private final Catalogue catalogue;
    private final World world;
    private final GhostFactory factory;
    private final GameState now;

    GhostLookup(GameState now, Catalogue catalogue, World world) {
        this.now = now;
        this.catalogue = catalogue;
        this.world = world;
        this.factory = new GhostFactory(catalogue);
    }

    /** Whether the dead are people under this game's rules. */
    public boolean haveLives() {
        return catalogue.ruleSets().get(world.setup.ghosts()).lives();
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

    /** Its ghost, if that is on the hero's floor. */
    public Optional<Actor> walking(Encounter encounter) {
        return world.level().monsters().stream()
                .filter(monster -> encounter.bonesId.equals(monster.bonesId))
                .findFirst();
    }

    public Departed departed(Encounter encounter) {
        if (encounter.departed == null) {
            encounter.departed = Stream.concat(Stream.of(visitation(encounter)), world.visitations.values().stream())
                    .flatMap(Visitation::everyone)
                    .filter(departed -> departed.id().equals(encounter.bonesId))
                    .findFirst()
                    .orElseThrow();
        }
        return encounter.departed;
    }

    public Optional<Departed> stain(@Nullable String bonesId) {
        return bonesId == null
                ? Optional.empty()
                : world.visitations.values().stream()
                        .flatMap(visitation -> visitation.stains().stream())
                        .filter(dead -> dead.id().equals(bonesId))
                        .findFirst();
    }

    public String name(Encounter encounter) {
        return ghost(encounter).name();
    }

    /** Its name with the title that its victims have earned it. */
    public String titledName(Encounter encounter) {
        return haveLives() ? Renown.of(departed(encounter), catalogue).titled(name(encounter)) : name(encounter);
    }

    public boolean isKeeper(Encounter encounter) {
        Departed keeper = visitation(encounter).keeper();
        return keeper != null && keeper.id().equals(encounter.bonesId);
    }

    public Ghost ghost(Encounter encounter) {
        Ghost ghost = encounter.ghost;
        if (ghost == null) {
            Departed departed = departed(encounter);
            Bones least = visitation(encounter).leastKeeper();
            ghost = least != null && isKeeper(encounter)
                    ? keeper(departed, least)
                    : factory.build(departed, encounter.raised || departed.wasRaised());
            encounter.ghost = ghost;
        }
        return ghost;
    }

    private Ghost keeper(Departed winner, Bones bundled) {
        return haveLives() ? factory.keeperAsLived(winner, bundled) : factory.keeper(winner.bones(), bundled);
    }

    /** Its ghost as a kind of monster, under this game's rules. */
    public MonsterKind body(Encounter encounter) {
        Ghost ghost = ghost(encounter);
        MonsterKind body = haveLives()
                ? GhostBody.asLived(
                        ghost,
                        isKeeper(encounter) ? catalogue.branch(encounter.place).office() : List.of())
                : GhostBody.of(ghost);
        return encounter.asKnown ? GhostBody.asKnown(body, encounter.shown) : body;
    }

    /** The turns of digging left at an encounter's remains or grave; 0 when there is nothing to dig. */
    public int diggingLeft(Encounter encounter) {
        boolean diggable = encounter.awaitsBurial() || encounter.standing == Chronicle.Standing.IN_GRAVE;
        return diggable && !isKeeper(encounter) ? DIGGING_TURNS - encounter.dug : 0;
    }

    /** Whether its belongings have been put on the hero's floor. A waiting ghost keeps them until it is called out. */
    public boolean isLaidOut(Encounter encounter) {
        Level level = world.level();
        Stream<Item> lying = level.items.all();
        Stream<Item> carried = level.monsters().stream()
                .filter(monster -> monster.bonesId == null)
                .flatMap(monster -> Stream.ofNullable(monster.pack))
                .flatMap(Pack::all);
        return Stream.concat(lying, carried).anyMatch(item -> item.belongsTo(encounter.bonesId))
                || encounter.has(HistoryEntry.Kind.TAKEN);
    }

    public List<Wish> wishes(Encounter encounter) {
        if (encounter.wishes == null) {
            encounter.wishes = factory.wishes(departed(encounter).bones());
        }
        return encounter.wishes;
    }

    /** The wish that it told in this game. */
    public Optional<Wish> wish(Encounter encounter) {
        WishProgress told = encounter.wish;
        return told == null
                ? Optional.empty()
                : wishes(encounter).stream()
                        .filter(wish -> wish.kind().id().equals(told.kind))
                        .findFirst();
    }

    /** Whether the hero has taken up its wish, and that is of this task. */
    public boolean isUnderWay(Encounter encounter, WishKind.Task task) {
        WishProgress told = encounter.wish;
        return told != null
                && told.state == WishView.State.TAKEN_UP
                && catalogue.wishes().has(told.kind, kind -> kind.task() == task);
    }

    /** The bequests that it offers now. */
    public List<Inherited> offers(Encounter encounter) {
        return factory.bequests(departed(encounter).bones(), ghost(encounter)).stream()
                .limit(encounter.offers)
                .toList();
    }

    /** How many levels the hero can gain before it has nothing to give them; negative once that is past. */
    public int levelsLeft(Encounter encounter) {
        boolean fixed =
                encounter.heroXl > 0 && (!encounter.isUnbeaten() || isUnderWay(encounter, WishKind.Task.FINISH));
        return ghost(encounter).hitDice()
                + Bequest.OUTGROWN_BY
                + now.stats(world.hero.body).get(Stat.MOURNING)
                - 1
                - (fixed ? encounter.heroXl : world.hero.xl);
    }

    private Visitation visitation(Encounter encounter) {
        return world.visitations.getOrDefault(encounter.place, Visitation.NONE);
    }

    /** The floor on which it is awaited, if it has come up from there to meet the hero early. */
    public Optional<Place> cameUpFrom(Encounter encounter) {
        return world.awaited().stream()
                .filter(awaited -> awaited.departed().id().equals(encounter.bonesId))
                .map(awaited -> Place.parse(awaited.place()))
                .filter(home -> !catalogue.pool(home).equals(catalogue.pool(encounter.place)))
                .findFirst();
    }

    /** The floor to which the hero must follow it for this wish. Its killer, its road and a fair fight all belong there. */
    public Optional<Place> deferredTo(Encounter encounter, WishKind kind) {
        return switch (kind.task()) {
            case AVENGE, FINISH, REMATCH -> cameUpFrom(encounter);
            case OFFERING, COMPANY, VIGIL -> Optional.empty();
        };
    }
}
