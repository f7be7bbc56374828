package charnel.engine.haunting;

import charnel.bones.Bones;
import charnel.bones.BonesSource;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Visitation;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.engine.dungeon.AtlasMaker;
import charnel.engine.dungeon.Floor;
import charnel.engine.dungeon.FloorSpec;
import charnel.engine.dungeon.TerrainQueries;
import charnel.engine.dungeon.VaultSite;
import charnel.engine.world.Actor;
import charnel.engine.world.Encounter;
import charnel.engine.world.Level;
import charnel.engine.world.World;
import charnel.ghost.Ghost;
import charnel.ghost.GhostFactory;
import charnel.grid.Pos;
import charnel.protocol.Chronicle;
import charnel.protocol.MonsterView;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Entering a floor for the first time: builds it, and puts on it whichever of the dead it is handed. */
public final class FloorEntry {
    private FloorEntry() {}

    /** The floor at a place, built if it is new. A floor that already has its visitation, as in a replay, asks nothing of the source. */
    public static Level enter(Catalogue catalogue, World world, Place place, BonesSource source) {
        Level known = world.levels.get(place);
        if (known != null) {
            return known;
        }
        FloorSpec spec = FloorSpec.of(catalogue, world, place);
        Optional<Encounter> visit = EarlyVisit.end(world, place);
        BonesDraw bonesDraw = new BonesDraw(spec, world);
        Visitation visitation = world.visitations.get(place);
        Floor fresh = Floor.build(
                spec,
                bonesDraw.vaultRollPasses()
                        || (visitation != null && !visitation.vault().isEmpty()));
        if (visitation == null) {
            VaultSite site = fresh.vault();
            visitation = bonesDraw.draw(source, site == null ? 0 : site.ghostsWanted());
            world.visitations.put(place, visitation);
        }
        Floor floor = ReturnedFloor.of(spec, world, visitation.returned()).orElse(fresh);
        dismissUniquesMet(catalogue, world, floor.level());
        fillVault(spec, floor, visitation.vault());
        seatKeeper(catalogue, world, floor, visitation);
        digGrave(world, floor, visitation.grave());
        if (!catalogue.ruleSets().get(world.setup.ghosts()).haunts()) {
            clearSlabs(catalogue, floor.level());
        }
        admit(world, floor.level());
        RestingPlaces.lay(spec, world, floor, visitation);
        visit.ifPresent(earlier -> EarlyVisit.recall(world, earlier));
        Originals.removeCopies(catalogue, world, floor.level());
        return floor.level();
    }

    /** Where a new hero starts, on the first floor or in an arena. */
    public static Pos startingTile(Level level) {
        return TerrainQueries.arrival(level);
    }

    /** An arena at the world's place, with one ghost behind a runed door, or two that fight it out behind glass. */
    public static Level duel(Catalogue catalogue, World world, Departed departed, @Nullable Departed rival) {
        Floor arena = Floor.arena(catalogue, world.place);
        Level level = arena.level();
        List<Pos> places = Objects.requireNonNull(arena.vault()).ghostPlaces();
        GhostFactory factory = new GhostFactory(catalogue);
        if (rival == null) {
            entomb(catalogue, level, departed, places.get(0));
        } else {
            Actor one = stand(level, departed, factory.build(departed), places.get(1));
            Actor other = stand(level, rival, factory.build(rival), places.get(2));
            other.ally = true;
            setUpon(one, other);
            setUpon(other, one);
            level.ground.set(Objects.requireNonNull(level.vault).gate, Terrain.GLASS);
        }
        world.visitations.put(
                world.place,
                new Visitation(
                        rival == null ? List.of(departed) : List.of(departed, rival), List.of(), null, null, null));
        return admit(world, level);
    }

    private static void setUpon(Actor hunter, Actor prey) {
        hunter.activity = MonsterView.Activity.HUNTING;
        hunter.goal = prey.pos;
    }

    private static void dismissUniquesMet(Catalogue catalogue, World world, Level level) {
        Set<String> met = ReturnedFloor.killersMet(world);
        for (Actor monster : List.copyOf(level.monsters())) {
            if (met.contains(monster.kind)
                    && monster.bonesId == null
                    && AtlasMaker.roams(catalogue, catalogue.monsters().get(monster.kind))) {
                level.remove(monster);
            }
        }
    }

    private static void fillVault(FloorSpec spec, Floor floor, List<Departed> party) {
        VaultSite site = floor.vault();
        if (site != null && !party.isEmpty()) {
            site.raise(
                    spec,
                    floor.level(),
                    party.stream().map(dead -> dead.bones().hero().xl()).toList());
            for (int i = 0; i < Math.min(party.size(), BonesDraw.MOST_GHOSTS); i++) {
                entomb(
                        spec.catalogue(),
                        floor.level(),
                        party.get(i),
                        site.ghostPlaces().get(i));
            }
        }
    }

    private static void entomb(Catalogue catalogue, Level level, Departed dead, Pos pos) {
        stand(level, dead, new GhostFactory(catalogue).build(dead), pos).activity = MonsterView.Activity.WANDERING;
        Belongings.finest(catalogue, dead).forEach(item -> level.items.add(pos, item));
    }

    private static void seatKeeper(Catalogue catalogue, World world, Floor floor, Visitation visitation) {
        Departed keeper = visitation.keeper();
        if (keeper != null) {
            Bones least = Objects.requireNonNullElse(visitation.leastKeeper(), keeper.bones());
            stand(
                    floor.level(),
                    keeper,
                    catalogue.ruleSets().get(world.setup.ghosts()).lives()
                            ? new GhostFactory(catalogue).keeperAsLived(keeper, least)
                            : new GhostFactory(catalogue).keeper(keeper.bones(), least),
                    Objects.requireNonNull(floor.seat(), "the last floor has no place for its Keeper"));
        }
    }

    private static void digGrave(World world, Floor floor, @Nullable Departed dead) {
        Pos plot = floor.gravePlot();
        if (dead != null
                && plot != null
                && floor.level().monsters().stream()
                        .noneMatch(monster -> dead.id().equals(monster.bonesId))) {
            floor.level().ground.set(plot, Terrain.GRAVE);
            floor.level().subjects.put(plot, dead.id());
            world.encounters.put(
                    dead.id(), new Encounter(dead.id(), floor.level().place, plot, Chronicle.Standing.IN_GRAVE));
        }
    }

    /** Slabs are removed after the floor is built, so that the rest of it is the same under every rule set. */
    private static void clearSlabs(Catalogue catalogue, Level level) {
        level.keepItems(item -> {
            Power power = catalogue.items().get(item.kind()).power();
            return power == null || !power.has(Effect.Engrave.class);
        });
    }

    /** Places a sleeping ghost on the tile where its remains will lie. */
    static Actor stand(Level level, Departed dead, Ghost ghost, Pos pos) {
        Actor actor = Actor.of(ghost, dead.id(), pos);
        level.add(actor);
        return actor;
    }

    /** Makes a level part of the world, with an encounter for each of its ghosts. */
    private static Level admit(World world, Level level) {
        for (Actor monster : level.monsters()) {
            String id = monster.bonesId;
            if (id != null) {
                world.encounters.put(id, new Encounter(id, level.place, monster.pos, Chronicle.Standing.WALKING));
            }
        }
        String returned = level.returned;
        if (returned != null) {
            world.encounter(returned)
                    .history
                    .add(HistoryEntry.of(
                            HistoryEntry.Kind.FLOOR_RETURNED,
                            level.place + " came back as it was left, and " + world.setup.name() + " walked into it."));
        }
        world.levels.put(level.place, level);
        return level;
    }
}
