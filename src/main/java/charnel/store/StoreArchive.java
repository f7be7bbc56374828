package charnel.store;

import charnel.bones.Bones;
import charnel.bones.BonesSource;
import charnel.bones.DeadHero;
import charnel.bones.Departed;
import charnel.content.Alias;
import charnel.content.Aliases;
import charnel.protocol.Archive;
import charnel.protocol.Career;
import charnel.protocol.Dossier;
import charnel.protocol.Ending;
import charnel.protocol.LogEntry;
import charnel.protocol.UserError;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import charnel.store.morgue.Morgue;
import charnel.text.Clean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The store and the log, as the screens browse them. */
final class StoreArchive implements Archive {
    private static final int OWN_DEAD_READ = 20;

    /** Each open list costs a server memory, so it is kept to this many rows. */
    private static final int MOST_ON_A_SERVER = 2000;

    private final Store store;
    private final @Nullable String account;
    /** Paths are kept as objects, since one that the locale cannot encode is lost when turned into text. */
    private final Map<String, Path> files = new HashMap<>();

    /** @param account on a server, the only player whose bones may be changed */
    StoreArchive(Store store, @Nullable String account) {
        this.account = account;
        this.store = store;
    }

    @Override
    public List<Tomb> tombs() {
        if (account != null) {
            List<Tomb> all = store.tombs.tombs(store.bones(), this::tomb).stream()
                    .sorted(Comparator.comparing(Tomb::diedAt).reversed().thenComparing(Tomb::id))
                    .toList();
            return IntStream.range(0, all.size())
                    .filter(index -> index < MOST_ON_A_SERVER || mayChange(all.get(index)))
                    .mapToObj(all::get)
                    .toList();
        }
        return Stream.of(StoreArea.HAUNTING, StoreArea.GRAVEYARD)
                .flatMap(area -> store.bones().list(area).stream())
                .map(this::tomb)
                .sorted(Comparator.comparing(Tomb::diedAt).reversed())
                .toList();
    }

    @Override
    public List<Departed> ownDead(String player) {
        BonesSource source = store.source();
        return source.ownDead(player).stream()
                .limit(OWN_DEAD_READ)
                .flatMap(lead -> source.read(BonesSource.Shelf.HAUNTING, lead.pool(), lead.id()).stream())
                .toList();
    }

    @Override
    public Optional<LogEntry> lastGame(String player) {
        // Asking for any game keeps the search to the end of the log.
        return store.log().latest(game -> true).stream()
                .filter(game -> !game.bot() && game.player().equalsIgnoreCase(player))
                .findFirst();
    }

    @Override
    public Optional<Departed> keeper() {
        return store.source().latestWinner();
    }

    @Override
    public Departed open(Tomb tomb) {
        return read(tomb).departed();
    }

    @Override
    public Optional<List<String>> morgue(Departed departed) {
        return departed.stranger()
                ? store.strangers().dump(departed.bones())
                : store.morgue().fileOf(departed.bones()).map(Morgue::read);
    }

    @Override
    public Dossier dossier(Departed departed) {
        return Dossiers.of(store, departed);
    }

    @Override
    public Career career(String player) {
        return Careers.of(store, player);
    }

    @Override
    public boolean mayChange(Tomb tomb) {
        return account == null || account.equalsIgnoreCase(tomb.player());
    }

    @Override
    public String restoring(Tomb tomb) {
        return account == null
                ? "This brings them back: charnel bones restore " + tomb.id()
                : "Only the host can bring them back.";
    }

    @Override
    public void inscribe(Tomb tomb, String epitaph) {
        store.bonesWriter().inscribe(toChange(tomb).id(), epitaph, Instant.now().truncatedTo(ChronoUnit.SECONDS));
    }

    @Override
    public void delete(Tomb tomb) {
        store.bonesWriter().delete(toChange(tomb));
    }

    @Override
    public List<LogEntry> scoreTable() {
        return account == null
                ? scores()
                : scores().stream().limit(MOST_ON_A_SERVER).toList();
    }

    @Override
    public List<LogEntry> scores() {
        return store.log().scores();
    }

    @Override
    public Optional<List<String>> morgue(LogEntry game) {
        return store.morgue().read(game.dump());
    }

    @Override
    public List<Win> wins(String player) {
        return store
                .log()
                .newest(game -> game.outcome() == Ending.Outcome.WON
                        && game.scored()
                        && !game.bot()
                        && game.player().equalsIgnoreCase(player))
                .stream()
                .map(game -> new Win(
                        present(Alias.Sort.SPECIES, Stream.of(game.species())),
                        present(Alias.Sort.BACKGROUND, Stream.of(game.background())),
                        present(Alias.Sort.GOD, Stream.ofNullable(game.god())),
                        present(Alias.Sort.BRANCH, game.route().stream()),
                        present(Alias.Sort.VOW, game.vows().stream())))
                .toList();
    }

    private List<String> present(Alias.Sort sort, Stream<String> ids) {
        Aliases aliases = new Aliases(store.catalogue());
        return ids.flatMap(id -> aliases.renamed(sort, id).stream()).toList();
    }

    private StoredBones toChange(Tomb tomb) {
        if (!mayChange(tomb)) {
            throw new UserError(
                    tomb.name() + " was played by " + tomb.player() + ", and you can change only your own bones.");
        }
        return read(tomb);
    }

    /** Another game may have moved the file since it was listed. */
    private StoredBones read(Tomb tomb) {
        Path file = files.get(tomb.file());
        return file != null && Files.exists(file)
                ? store.bones().read(file)
                : store.bones().find(tomb.id(), StoreArea.HAUNTING, StoreArea.GRAVEYARD);
    }

    private Tomb tomb(StoredBones stored) {
        Bones bones = stored.bones();
        DeadHero hero = bones.hero();
        String file = Clean.line(stored.file().toString());
        files.put(file, stored.file());
        return new Tomb(
                bones.id(),
                hero.name(),
                hero.species(),
                hero.background(),
                hero.xl(),
                bones.place(),
                bones.killer(),
                bones.player(),
                bones.diedAt(),
                stored.area() == StoreArea.HAUNTING,
                bones.won(),
                file,
                bones.origin());
    }
}
