package charnel.host.account;

import charnel.protocol.LogEntry;
import charnel.protocol.UserError;
import charnel.store.PlayerStore;
import charnel.store.Store;
import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import charnel.store.disk.Notices;
import charnel.store.morgue.Morgue;
import charnel.text.Clean;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One name's folder on a server. It holds nothing in memory, so a change to the files is seen at once. */
public record Account(String name, Path folder) {
    private static final int MOST_KEYS = 10;
    private static final int MOST_NOTICES = 20;

    /** What has become of a name. */
    public enum State {
        FREE,
        ACTIVE,
        HELD,
        REMOVED
    }

    public State state() {
        return removal().exists()
                ? State.REMOVED
                : !keyFile().exists() ? State.FREE : hold().exists() ? State.HELD : State.ACTIVE;
    }

    /** Why its owner may not come in, if they may not. */
    public Optional<String> bar() {
        return switch (state()) {
            case ACTIVE -> Optional.empty();
            case HELD -> Optional.of(("The host has put the account " + name + " on hold. " + holdReason()).strip());
            case FREE, REMOVED -> Optional.of("The host has removed the account " + name + ".");
        };
    }

    public List<AccountKey> keys() {
        return keyFile().lines().stream()
                .flatMap(line -> AccountKey.parse(line).stream())
                .toList();
    }

    /** It decodes no other key, since every session asks this twice a second. */
    public boolean opensWith(AccountKey key) {
        return keyFile().lines().stream().anyMatch(key::isOn);
    }

    /** Gives a free name to a key. False if another key came first. */
    public boolean register(AccountKey key) {
        return keyFile().create(List.of(key.line()));
    }

    public void addKey(AccountKey key) {
        if (opensWith(key)) {
            throw new UserError("That key already opens " + name + ".");
        }
        if (keys().size() >= MOST_KEYS) {
            throw new UserError("An account can have " + MOST_KEYS + " keys. Remove one first.");
        }
        keyFile()
                .write(Stream.concat(keyFile().lines().stream(), Stream.of(key.line()))
                        .toList());
    }

    public void removeKey(AccountKey key) {
        keyFile()
                .write(keyFile().lines().stream()
                        .filter(line -> !key.isOn(line))
                        .toList());
    }

    public String holdReason() {
        return String.join(" ", hold().lines());
    }

    public void putOnHold(String reason) {
        hold().write(List.of(Clean.line(reason)));
    }

    /** Lifts a hold, or frees a name that was removed. */
    public void release() {
        if (state() == State.REMOVED) {
            clear();
            removal().delete();
        }
        hold().delete();
    }

    /** Deletes its files. The name stays out of use, or its next owner would own its dead. */
    public void remove() {
        removal().create(List.of());
        clear();
    }

    private void clear() {
        for (Path entry : FileReads.list(folder)) {
            if (!entry.equals(removal().path())) {
                Folders.delete(entry);
            }
        }
    }

    public boolean allowsWatchers() {
        return !unwatched().exists();
    }

    public void allowWatchers(boolean allowed) {
        if (allowed) {
            unwatched().delete();
        } else {
            unwatched().create(List.of());
        }
    }

    public void noteVisit(Instant now) {
        file("last-visit.txt").write(List.of(now.truncatedTo(ChronoUnit.SECONDS).toString()));
    }

    public Optional<String> lastVisit() {
        return file("last-visit.txt").lines().stream().findFirst();
    }

    /** Keeps problems with files that the player was not there to hear. */
    public void leaveNotices(List<String> untold) {
        if (!untold.isEmpty()) {
            notices()
                    .write(Stream.concat(notices().lines().stream(), untold.stream())
                            .distinct()
                            .limit(MOST_NOTICES)
                            .toList());
        }
    }

    /** Laid out as any player's home is, but with no bones and no log. */
    public Home home() {
        return Home.at(folder);
    }

    public TextFile options() {
        return new TextFile(home().saves().resolve("options.txt"));
    }

    public PlayerStore partOf(Store store) {
        return new PlayerStore(store, home(), new Notices(), name);
    }

    /** In bytes: its own folder, and the dumps, replays and histories of its finished games. */
    public long diskUse(Store store) {
        return Folders.size(folder)
                + games(store).stream()
                        .flatMap(game -> {
                            Path dump = store.morgue().file(game.dump());
                            return Stream.of(
                                    dump,
                                    Morgue.replayBeside(dump),
                                    store.bones().historyFile(game.id()));
                        })
                        .mapToLong(file -> file.toFile().length())
                        .sum();
    }

    /** Its finished games, newest first. */
    public List<LogEntry> games(Store store) {
        return store.log().newest(game -> game.player().equalsIgnoreCase(name));
    }

    TextFile notices() {
        return file("notices.txt");
    }

    TextFile heard() {
        return file("heard.txt");
    }

    private TextFile keyFile() {
        return file("keys.txt");
    }

    private TextFile hold() {
        return file("held.txt");
    }

    private TextFile removal() {
        return file("removed");
    }

    private TextFile unwatched() {
        return file("no-watchers");
    }

    private TextFile file(String fileName) {
        return new TextFile(folder.resolve(fileName));
    }
}
