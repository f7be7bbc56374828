package charnel.engine.haunting;

import charnel.bones.Deathplace;
import charnel.bones.Departed;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.creature.MonsterKind;
import charnel.engine.dungeon.AtlasMaker;
import charnel.engine.dungeon.Floor;
import charnel.engine.dungeon.FloorSpec;
import charnel.engine.dungeon.ReturnedFloorFitter;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.engine.world.Vault;
import charnel.engine.world.World;
import charnel.ghost.GhostFactory;
import charnel.grid.Pos;
import charnel.protocol.MonsterView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Brings a saved level back into the present game. It does not change the world, so a failed attempt can be discarded.
 */
public final class ReturnedFloor {
    private static final int MOST_MONSTERS = 80;
    private static final int MOST_ITEMS = 400;
    private final Catalogue catalogue;
    private final Level level;
    private final Deathplace saved;

    private ReturnedFloor(Catalogue catalogue, Level level, Deathplace saved) {
        this.catalogue = catalogue;
        this.level = level;
        this.saved = saved;
    }

    /**
     * The floor with its ghosts on it, or nothing if it cannot be made sound.
     *
     * @param party the one who died here, then their companions
     */
    static Optional<Floor> of(FloorSpec floor, World world, List<Departed> party) {
        Deathplace saved = party.isEmpty() ? null : party.get(0).bones().level();
        if (saved == null) {
            return Optional.empty();
        }
        return SavedGround.read(floor.catalogue(), floor.place(), saved)
                .flatMap(level -> new ReturnedFloor(floor.catalogue(), level, saved).fit(floor, world, party));
    }

    /**
     * The monsters that came back as killers, on floors already entered or for a wish. A unique among them must not
     * also appear on its usual floor.
     */
    public static Set<String> killersMet(World world) {
        Set<String> killers = new HashSet<>();
        world.encounters.values().stream()
                .flatMap(encounter -> Stream.ofNullable(encounter.wish))
                .flatMap(wish -> Stream.ofNullable(wish.quarry))
                .forEach(killers::add);
        world.visitations.forEach((place, visitation) -> {
            Deathplace saved = visitation.returned().isEmpty()
                    ? null
                    : visitation.returned().get(0).bones().level();
            if (saved != null && world.levels.containsKey(place)) {
                killer(saved).ifPresent(creature -> killers.add(creature.monster()));
            }
        });
        return killers;
    }

    private static Optional<Deathplace.Creature> killer(Deathplace saved) {
        return saved.monsters().stream().filter(Deathplace.Creature::killer).findFirst();
    }

    private Optional<Floor> fit(FloorSpec floor, World world, List<Departed> party) {
        ReturnedFloorFitter fitter = new ReturnedFloorFitter(floor, level);
        if (!fitter.join() || !party.stream().allMatch(dead -> lay(dead, dead.equals(party.get(0))))) {
            return Optional.empty();
        }
        killer(saved)
                .filter(creature -> !isMetElsewhere(creature.monster(), world))
                .flatMap(this::revive)
                .ifPresent(monster -> monster.killer = true);
        List<Pos> watchers =
                level.monsters().stream().map(monster -> monster.pos).toList();
        List<Deathplace.Creature> others = new ArrayList<>(saved.monsters());
        killer(saved).ifPresent(others::remove);
        others.stream()
                .filter(creature -> !isUnique(creature.monster()))
                .limit(MOST_MONSTERS)
                .forEach(this::revive);
        saved.items().stream().limit(MOST_ITEMS).forEach(this::strew);
        level.returned = party.get(0).id();
        Optional<Floor> fitted = fitter.furnish(SavedGround.subjects(saved), watchers);
        level.monsters().stream()
                .filter(monster -> monster.bonesId == null)
                .forEach(monster -> monster.activity = MonsterView.Activity.WANDERING);
        return fitted;
    }

    private boolean isUnique(String monster) {
        return catalogue.monsters().has(monster, MonsterKind::unique);
    }

    private boolean isMetElsewhere(String monster, World world) {
        Place home = world.atlas.uniques().get(monster);
        return isUnique(monster)
                && (!AtlasMaker.roams(catalogue, catalogue.monsters().get(monster))
                        || (home != null && world.levels.containsKey(home))
                        || killersMet(world).contains(monster));
    }

    /** Lays a ghost asleep on its belongings: where it fell, or for a companion where its remains were. */
    private boolean lay(Departed dead, boolean fellHere) {
        Pos wanted = fellHere ? SavedGround.pos(saved.fell()) : remainsOf(dead);
        Optional<Pos> bed = nearest(wanted, terrain -> terrain.isGround() && terrain.isPath());
        bed.ifPresent(pos -> {
            boolean entombed = !fellHere && level.isSealedIn(pos);
            FloorEntry.stand(level, dead, new GhostFactory(catalogue).build(dead), pos);
            (entombed ? Belongings.finest(catalogue, dead) : Belongings.left(catalogue, dead))
                    .forEach(item -> level.items.add(pos, item));
        });
        return bed.isPresent();
    }

    private Pos remainsOf(Departed companion) {
        Vault vault = level.vault;
        return saved.features().stream()
                .filter(fixture -> fixture.subject().equals(companion.id()))
                .map(fixture -> new Pos(fixture.x(), fixture.y()))
                .findFirst()
                .orElse(vault == null || vault.opened ? SavedGround.pos(saved.fell()) : vault.inside.get(0));
    }

    private Optional<Actor> revive(Deathplace.Creature creature) {
        return catalogue
                .monsters()
                .find(creature.monster())
                .flatMap(kind -> nearest(new Pos(creature.x(), creature.y()), terrain -> terrain.holds(kind.stats()))
                        .map(pos -> {
                            Actor monster = new Actor(kind.id(), pos, Belongings.clamp(creature.hp(), 1, kind.hp()));
                            level.add(monster);
                            return monster;
                        }));
    }

    private void strew(Deathplace.Lying lying) {
        Pos pos = new Pos(lying.x(), lying.y());
        if (level.ground.at(pos).isWalkable()) {
            Belongings.restore(catalogue, lying.item()).ifPresent(item -> level.items.add(pos, item));
        }
    }

    /** The closest vacant tile of a fit terrain, on the same side of the vault's seal. */
    private Optional<Pos> nearest(Pos wanted, Predicate<Terrain> fit) {
        if (fit.test(level.ground.at(wanted)) && level.monsterAt(wanted) == null) {
            return Optional.of(wanted);
        }
        return level.ground.find(fit).stream()
                .filter(pos -> !level.separates(wanted, pos) && level.monsterAt(pos) == null)
                .min(Comparator.comparingInt(wanted::squaredDistanceTo));
    }
}
