package charnel.cli.sim;

import charnel.bones.Bones;
import charnel.bones.BonesSource;
import charnel.bones.DeadHero;
import charnel.bot.PlayStyle;
import charnel.bot.tally.Result;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.basic.Place;
import charnel.content.dead.RuleSet;
import charnel.engine.Engine;
import charnel.ghost.Ghost;
import charnel.ghost.GhostFactory;
import charnel.protocol.Ending;
import charnel.protocol.Game;
import charnel.protocol.Setup;
import charnel.protocol.UserError;
import charnel.protocol.View;
import charnel.sheet.MorgueDump;
import charnel.store.bones.StrangerWriter;
import charnel.store.bones.Strangers;
import charnel.store.disk.Disk;
import charnel.store.save.Edition;
import charnel.store.upgrade.RecordCopy;
import charnel.text.English;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Chooses the strangers from among the dead of many bot games: a few for each pool, as unlike as can be. */
final class StrangerPicker {
    private static final int LEAST_PER_POOL = 3;
    private static final int MOST_PER_POOL = 4;

    private final Catalogue catalogue;
    private final String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
    /** By seed, so that the choice does not depend on which thread finished first. */
    private final Map<Long, Candidate> candidates = new ConcurrentSkipListMap<>();

    /** {@code marks} are the features that a player would notice two ghosts sharing. */
    private record Candidate(StrangerWriter.Stranger stranger, String pool, List<String> marks) {
        int sturdiness() {
            DeadHero hero = stranger.bones().hero();
            return hero.maxHp() * (hero.ac() + hero.ev());
        }

        String name() {
            return stranger.bones().hero().name();
        }
    }

    StrangerPicker(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    /** Plays a game and keeps its bones as a candidate. The old strangers are off, or the dump would name them. */
    Result audition(Setup setup, BonesSource dead, @Nullable String god) {
        Setup alone = new RecordCopy<>(setup).with("strangers", false).make();
        Game game = Engine.start(catalogue, alone, dead);
        Result result = Result.ofPlaying(game, PlayStyle.FULL, god);
        game.view()
                .ending()
                .map(Ending::bones)
                .filter(bones -> catalogue.branch(result.place()).holdsBones())
                .ifPresent(bones ->
                        candidates.put(setup.seed(), candidate(game.view(), asStranger(bones, setup.seed()))));
        return result;
    }

    /** Writes a whole new cast. */
    void write(Path folder) {
        List<String> thin = pools().entrySet().stream()
                .filter(pool -> pool.getValue().size() < LEAST_PER_POOL)
                .map(Map.Entry::getKey)
                .toList();
        if (!thin.isEmpty()) {
            throw new UserError("No strangers were written: fewer than " + LEAST_PER_POOL + " heroes left bones in "
                    + English.list(thin) + ". Play more games.");
        }
        StrangerWriter.write(folder, catalogue, pick(new ArrayList<>()));
    }

    /** Adds those who are least like the strangers in the folder. */
    void add(Path folder) {
        Strangers present = new Strangers(catalogue, Disk.folderOf(folder));
        List<Candidate> cast = pools().keySet().stream()
                .flatMap(pool -> present.ids(pool).stream().flatMap(id -> present.read(pool, id).stream()))
                .map(bones -> candidate(bones, List.of()))
                .collect(Collectors.toCollection(ArrayList::new));
        Set<String> ids = cast.stream().map(one -> one.stranger().bones().id()).collect(Collectors.toSet());
        candidates.values().removeIf(one -> ids.contains(one.stranger().bones().id()));
        StrangerWriter.add(folder, catalogue, pick(cast));
    }

    private Map<String, List<Candidate>> pools() {
        Map<String, List<Candidate>> pools = new LinkedHashMap<>();
        catalogue.places().stream()
                .filter(this::canHaveVault)
                .forEach(place -> pools.put(catalogue.pool(place), new ArrayList<>()));
        candidates
                .values()
                .forEach(candidate ->
                        pools.getOrDefault(candidate.pool(), new ArrayList<>()).add(candidate));
        return pools;
    }

    /** The pools with least choice go first, while most names are still free. */
    private List<StrangerWriter.Stranger> pick(List<Candidate> cast) {
        int before = cast.size();
        for (List<Candidate> pool : pools().values().stream()
                .map(StrangerPicker::sturdierHalf)
                .sorted(Comparator.comparingInt(List::size))
                .toList()) {
            for (long wanted = wanted(pool, cast); wanted > 0 && !pool.isEmpty(); wanted--) {
                Candidate freshest =
                        Collections.min(pool, Comparator.comparingLong(candidate -> likeness(candidate, cast)));
                pool.remove(freshest);
                cast.add(freshest);
            }
        }
        return cast.stream().skip(before).map(Candidate::stranger).toList();
    }

    /** Enough to fill a pool, or one more for a pool that is full. */
    private static long wanted(List<Candidate> pool, List<Candidate> cast) {
        long present = cast.stream()
                .filter(one -> !pool.isEmpty() && one.pool().equals(pool.get(0).pool()))
                .count();
        return Math.max(1, MOST_PER_POOL - present);
    }

    /** The frailest dead are mostly pairings of species and background that no person would choose. */
    private static List<Candidate> sturdierHalf(List<Candidate> pool) {
        return pool.stream()
                .sorted(Comparator.comparingInt(Candidate::sturdiness).reversed())
                .limit(Math.max(2 * MOST_PER_POOL, pool.size() / 2))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private boolean canHaveVault(Place place) {
        boolean shallow = place.branch().equals(catalogue.start().branch())
                && place.number() < catalogue.ruleSets().get(RuleSet.DEFAULT).fromDepth();
        return catalogue.branch(place).holdsBones() && !shallow;
    }

    /** A shared name counts for most, and then whatever is shared within one pool. */
    private static long likeness(Candidate candidate, List<Candidate> cast) {
        return cast.stream()
                .mapToLong(other -> (other.name().equals(candidate.name()) ? 1000 : 0)
                        + (other.pool().equals(candidate.pool()) ? 10 : 1)
                                * other.marks().stream()
                                        .filter(candidate.marks()::contains)
                                        .count())
                .sum();
    }

    private Candidate candidate(View view, Bones bones) {
        return candidate(bones, MorgueDump.lines(view, Edition.VERSION, now, bones, false));
    }

    private Candidate candidate(Bones bones, List<String> dump) {
        Ghost ghost = new GhostFactory(catalogue).build(bones, false);
        DeadHero hero = bones.hero();
        return new Candidate(
                new StrangerWriter.Stranger(bones, dump),
                catalogue.pool(Place.parse(bones.place())),
                List.of(
                        hero.species(),
                        hero.background(),
                        String.valueOf(hero.god()),
                        ghost.temperament().id(),
                        ghost.manner().style().id(),
                        ghost.spells().isEmpty() ? "spell-less" : "caster"));
    }

    /** Strangers appear only in vaults, so they do without their floor. */
    private Bones asStranger(Bones bones, long seed) {
        String id =
                HexFormat.of().toHexDigits((int) Rng.stream(seed, "stranger").nextLong());
        return new RecordCopy<>(bones.stamped(id, now, null))
                .with("won", false)
                .with("mayReturn", false)
                .with("companions", List.of())
                .with("level", null)
                .make();
    }
}
