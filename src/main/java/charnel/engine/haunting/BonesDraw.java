package charnel.engine.haunting;

import charnel.bones.Awaited;
import charnel.bones.Bones;
import charnel.bones.BonesSource;
import charnel.bones.Deathplace;
import charnel.bones.Departed;
import charnel.bones.HistoryEntry;
import charnel.bones.Visitation;
import charnel.chance.Rng;
import charnel.content.dead.RuleSet;
import charnel.content.floor.Branch;
import charnel.engine.dungeon.FloorSpec;
import charnel.engine.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rolls that decide which of the dead a new floor is handed. Each has a stream of its own. */
final class BonesDraw {
    static final int MOST_GHOSTS = 3;
    private static final int SHALLOWEST_VAULT = 3;
    private static final int RETURN_ODDS = 3;
    private static final int GRAVE_ODDS = 4;
    private static final int MOST_STAINS = 3;
    /** Bones must be read to learn whether their floor can return, so the search of a large pool is limited. */
    static final int MOST_TRIED_FOR_RETURN = 32;

    private final FloorSpec floor;
    private final World world;
    private final RuleSet rules;
    private final String pool;

    BonesDraw(FloorSpec floor, World world) {
        this.floor = floor;
        this.world = world;
        this.rules = floor.catalogue().ruleSets().get(world.setup.ghosts());
        this.pool = floor.catalogue().pool(floor.place());
    }

    boolean vaultRollPasses() {
        int percent = Objects.requireNonNullElse(world.setup.vaultChance(), rules.vaultPercent());
        return showsBones()
                && floor.depth() >= SHALLOWEST_VAULT
                && floor.rng("vault roll").percent(percent);
    }

    /** Draws the dead for a floor whose vault, if it has the site for one, wants so many ghosts. */
    Visitation draw(BonesSource source, int ghostsWanted) {
        List<Awaited> awaited =
                world.visitations.isEmpty() ? new AwaitedDraw(floor.catalogue(), world, source).draw() : List.of();
        if (floor.branch().role() == Branch.Role.FINAL) {
            return keeper(source);
        }
        List<Departed> vault = ghostsWanted > 0 ? forVault(source, ghostsWanted) : List.of();
        List<Departed> returned = vault.isEmpty() && returnRollPasses() ? forReturn(source) : List.of();
        Departed grave =
                showsBones() && rules.haunts() && floor.rng("grave roll").oneIn(GRAVE_ODDS) ? forGrave(source) : null;
        Visitation met = new Visitation(vault, returned, grave, null, null, List.of(), awaited);
        return new Visitation(
                vault,
                returned,
                grave,
                null,
                null,
                showsBones() && rules.lives() ? forStains(source, met) : List.of(),
                awaited);
    }

    /** Others who died on this very floor, haunting or at rest. A stain needs no level, so that is left behind. */
    private List<Departed> forStains(BonesSource source, Visitation met) {
        List<String> taken = Stream.concat(
                        met.everyone(), world.awaited().stream().map(Awaited::departed))
                .map(Departed::id)
                .toList();
        List<Departed> stains = new ArrayList<>();
        for (BonesSource.Shelf shelf : List.of(BonesSource.Shelf.HAUNTING, BonesSource.Shelf.GRAVEYARD)) {
            Draw draw = new Draw(source, shelf, "stains");
            for (int tried = 0;
                    tried < 2 * MOST_STAINS && stains.size() < MOST_STAINS && !draw.ids.isEmpty();
                    tried++) {
                draw.one()
                        .filter(dead -> mayAppear(dead)
                                && !taken.contains(dead.id())
                                && dead.bones().place().equals(floor.place().toString()))
                        .ifPresent(dead -> stains.add(new Departed(
                                dead.bones().withBulk(List.of(), dead.bones().lastMoments(), null),
                                dead.history(),
                                false)));
            }
        }
        return stains;
    }

    private boolean showsBones() {
        return rules.hasGhosts() && floor.branch().holdsBones() && floor.depth() >= rules.fromDepth();
    }

    private Visitation keeper(BonesSource source) {
        Bones bundled = source.bundledKeeper();
        Optional<Departed> winner =
                rules.hasGhosts() ? source.latestWinner().filter(this::suitsThisGame) : Optional.empty();
        return new Visitation(
                List.of(), List.of(), null, winner.orElse(new Departed(bundled, List.of(), true)), bundled);
    }

    private List<Departed> forVault(BonesSource source, int wanted) {
        List<Departed> party = new ArrayList<>();
        Draw store = new Draw(source, BonesSource.Shelf.HAUNTING, "vault");
        gather(party, wanted, source, () -> store.next(this::mayAppear));
        if (party.isEmpty() && !store.heldAnyMet && world.setup.strangers()) {
            Draw strangers = new Draw(source, BonesSource.Shelf.STRANGERS, "strangers");
            gather(party, wanted, source, () -> strangers.next(this::mayServe));
        }
        return party;
    }

    private void gather(List<Departed> party, int wanted, BonesSource source, Supplier<Optional<Departed>> draw) {
        while (party.size() < Math.min(wanted, MOST_GHOSTS)) {
            Optional<Departed> next = draw.get();
            if (next.isEmpty()) {
                return;
            }
            join(party, next.get(), source);
        }
    }

    /** Adds one to a party, with as many of their companions as are still in the store and will fit. */
    private void join(List<Departed> party, Departed leader, BonesSource source) {
        if (isAmong(party, leader.id())) {
            return;
        }
        party.add(leader);
        for (String id : leader.stranger() ? List.<String>of() : leader.bones().companions()) {
            if (party.size() < MOST_GHOSTS && !isAmong(party, id) && !world.encounters.containsKey(id)) {
                source.read(BonesSource.Shelf.HAUNTING, pool, id)
                        .filter(dead -> mayAppear(dead) && !isAmong(party, dead.id()))
                        .ifPresent(party::add);
            }
        }
    }

    private static boolean isAmong(List<Departed> party, String id) {
        return party.stream().anyMatch(dead -> dead.id().equals(id));
    }

    private boolean returnRollPasses() {
        boolean allowed = switch (rules.returns()) {
            case NEVER -> false;
            case ONCE_A_GAME -> world.levels.values().stream().allMatch(level -> level.returned == null);
            case ANY_FLOOR -> true;
        };
        return allowed
                && showsBones()
                && floor.branch().role() == Branch.Role.ORDINARY
                && !floor.isBottom()
                && floor.rng("return roll").oneIn(RETURN_ODDS);
    }

    private List<Departed> forReturn(BonesSource source) {
        Draw store = new Draw(source, BonesSource.Shelf.HAUNTING, "return");
        for (int tried = 0; tried < MOST_TRIED_FOR_RETURN && !store.ids.isEmpty(); tried++) {
            List<Departed> party = new ArrayList<>();
            store.one().filter(this::mayReturn).ifPresent(dead -> {
                join(party, dead, source);
                reseal(party, dead.bones().level(), source);
            });
            if (ReturnedFloor.of(floor, world, party).isPresent()) {
                return party;
            }
        }
        return List.of();
    }

    /** Adds the strangers that were in a returned floor's sealed vault. Bones never list strangers as companions. */
    private void reseal(List<Departed> party, @Nullable Deathplace level, BonesSource source) {
        Deathplace.Enclosure vault = level == null ? null : level.vault();
        if (level == null || vault == null || !world.setup.strangers() || (vault.opened() && vault.landing() == null)) {
            return;
        }
        List<String> strangers = source.ids(BonesSource.Shelf.STRANGERS, pool);
        for (Deathplace.Fixture remains : level.features()) {
            if (party.size() < MOST_GHOSTS
                    && strangers.contains(remains.subject())
                    && vault.inside().contains(new Deathplace.Spot(remains.x(), remains.y()))) {
                source.read(BonesSource.Shelf.STRANGERS, pool, remains.subject())
                        .filter(this::mayServe)
                        .ifPresent(dead -> join(party, dead, source));
            }
        }
    }

    private boolean mayReturn(Departed dead) {
        Bones bones = dead.bones();
        return mayAppear(dead)
                && bones.mayReturn()
                && bones.level() != null
                && !dead.has(HistoryEntry.Kind.FLOOR_RETURNED)
                && floor.catalogue()
                        .findPlace(bones.place())
                        .filter(floor.place()::equals)
                        .isPresent();
    }

    private @Nullable Departed forGrave(BonesSource source) {
        return new Draw(source, BonesSource.Shelf.GRAVEYARD, "grave")
                .next(dead -> mayAppear(dead) && dead.rest().isPresent())
                .orElse(null);
    }

    private boolean mayServe(Departed stranger) {
        return mayAppear(stranger) && stranger.rest().isEmpty();
    }

    private boolean mayAppear(Departed dead) {
        return suitsThisGame(dead) && !dead.bones().won() && !world.encounters.containsKey(dead.id());
    }

    private boolean suitsThisGame(Departed dead) {
        return !dead.bones().wizard() || world.setup.wizard();
    }

    /** Draws uniformly, without replacement, from one group of a pool. It reads only the bones that it draws. */
    private final class Draw {
        private final BonesSource source;
        private final BonesSource.Shelf shelf;
        private final List<String> ids;
        private final Rng rng;
        /** Some of the shelf was met earlier in this game, so it is used up rather than empty. */
        private boolean heldAnyMet;

        Draw(BonesSource source, BonesSource.Shelf shelf, String purpose) {
            this.source = source;
            this.shelf = shelf;
            this.ids = new ArrayList<>(source.ids(shelf, pool));
            this.rng = floor.rng(purpose + " draw");
        }

        Optional<Departed> next(Predicate<Departed> wanted) {
            Optional<Departed> drawn = Optional.empty();
            while (drawn.isEmpty() && !ids.isEmpty()) {
                drawn = one().filter(wanted);
            }
            return drawn;
        }

        /** Nothing if the bones drawn are unusable, or have been met. */
        Optional<Departed> one() {
            String id = ids.remove(rng.below(ids.size()));
            boolean met = world.encounters.containsKey(id);
            heldAnyMet |= met;
            return met ? Optional.empty() : source.read(shelf, pool, id);
        }
    }
}
