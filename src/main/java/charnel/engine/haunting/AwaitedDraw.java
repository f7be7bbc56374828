package charnel.engine.haunting;

import charnel.bones.Awaited;
import charnel.bones.BonesSource;
import charnel.bones.Departed;
import charnel.bones.Life;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.dead.RuleSet;
import charnel.content.floor.Branch;
import charnel.engine.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the dead whom a game awaits: one for each band of floors. The player's own come first, then anyone's, then strangers. */
final class AwaitedDraw {
    /** Only reading bones tells whether they can be awaited, and a huge store of those that cannot must not stall a game. */
    private static final int MOST_TRIED = 12;

    private final Catalogue catalogue;
    private final World world;
    private final BonesSource source;
    private final RuleSet rules;

    AwaitedDraw(Catalogue catalogue, World world, BonesSource source) {
        this.catalogue = catalogue;
        this.world = world;
        this.source = source;
        this.rules = catalogue.ruleSets().get(world.setup.ghosts());
    }

    List<Awaited> draw() {
        if (rules.awaits().isEmpty()) {
            return List.of();
        }
        List<BonesSource.Lead> own = new ArrayList<>(source.ownDead(world.setup.player()));
        own.sort(Comparator.comparing(lead -> !lead.id().equals(world.setup.awaits())));
        List<Awaited> awaited = new ArrayList<>();
        for (int band = 0; band < rules.awaits().size(); band++) {
            List<Place> floors = floors(band);
            List<String> pools = pools(floors);
            // A portal is easily missed, so only the player's own dead wait beyond one.
            List<String> lasting = pools(floors.stream()
                    .filter(place -> catalogue.branch(place).role() != Branch.Role.PORTAL)
                    .toList());
            Rng rng = Rng.stream(world.setup.seed(), "awaited " + band);
            first(BonesSource.Shelf.HAUNTING, own.stream().filter(lead -> pools.contains(lead.pool())), floors)
                    .or(() -> any(BonesSource.Shelf.HAUNTING, lasting, floors, rng))
                    .or(() -> world.setup.strangers()
                            ? any(BonesSource.Shelf.STRANGERS, lasting, floors, rng)
                            : Optional.empty())
                    .ifPresent(awaited::add);
        }
        return awaited;
    }

    private List<String> pools(List<Place> floors) {
        return floors.stream().map(catalogue::pool).distinct().toList();
    }

    private List<Place> floors(int band) {
        int above = band == 0 ? 0 : rules.awaits().get(band - 1);
        return catalogue.places().stream()
                .filter(place -> catalogue.branch(place).holdsBones() && world.atlas.depth(place) >= rules.fromDepth())
                .filter(place -> catalogue.danger(place) > above
                        && catalogue.danger(place) <= rules.awaits().get(band))
                .toList();
    }

    /** From the first pool that has one, in a random order, so that most pools need not be listed. */
    private Optional<Awaited> any(BonesSource.Shelf shelf, List<String> pools, List<Place> floors, Rng rng) {
        for (String pool : rng.shuffled(pools)) {
            List<String> ids = source.someIds(shelf, pool);
            int start = ids.isEmpty() ? 0 : rng.below(ids.size());
            Optional<Awaited> found = first(
                    shelf,
                    IntStream.range(0, ids.size())
                            .mapToObj(step -> new BonesSource.Lead(pool, ids.get((start + step) % ids.size()))),
                    floors);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private Optional<Awaited> first(BonesSource.Shelf shelf, Stream<BonesSource.Lead> leads, List<Place> floors) {
        for (BonesSource.Lead lead : leads.limit(MOST_TRIED).toList()) {
            Departed dead = source.read(shelf, lead.pool(), lead.id())
                    .filter(this::mayAppear)
                    .orElse(null);
            if (dead != null) {
                // Bones that were put in another floor's folder by hand haunt that floor.
                List<Place> pooled = floors.stream()
                        .filter(place -> catalogue.pool(place).equals(lead.pool()))
                        .toList();
                Place place = catalogue
                        .findPlace(dead.bones().place())
                        .filter(pooled::contains)
                        .orElse(pooled.get(0));
                return Optional.of(new Awaited(dead, place.toString(), nemesis(dead, lead.pool())));
            }
        }
        return Optional.empty();
    }

    private @Nullable Departed nemesis(Departed victim, String pool) {
        Life.Slayer slayer = victim.bones().lived().slayer();
        String id = slayer == null ? null : slayer.bones();
        if (id == null || id.equals(victim.id())) {
            return null;
        }
        return source.read(BonesSource.Shelf.HAUNTING, pool, id)
                .or(() ->
                        world.setup.strangers() ? source.read(BonesSource.Shelf.STRANGERS, pool, id) : Optional.empty())
                .filter(this::mayAppear)
                .orElse(null);
    }

    private boolean mayAppear(Departed dead) {
        return !dead.bones().won()
                && (!dead.bones().wizard() || world.setup.wizard())
                && (!dead.stranger() || dead.rest().isEmpty());
    }
}
