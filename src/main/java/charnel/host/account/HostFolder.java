package charnel.host.account;

import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The part of a home that only a server has. */
public record HostFolder(Path path) {
    public static final String NAME_RULE =
            "A name is 2 to 16 letters, digits, hyphens and underscores, and starts with a letter.";

    /** Windows keeps a few names for devices, and a server's home may be moved there. */
    private static final Pattern NAME =
            Pattern.compile("(?!(?:con|prn|aux|nul|com\\d|lpt\\d)\\z)[a-z][a-z0-9_-]{1,15}", Pattern.CASE_INSENSITIVE);

    public static HostFolder in(Home home) {
        return new HostFolder(home.root().resolve("host"));
    }

    /** The account for a name in any case, registered or not. Nothing if no account can be called so. */
    public Optional<Account> account(String name) {
        return Optional.of(name)
                .filter(NAME.asMatchPredicate())
                .map(fit -> fit.toLowerCase(Locale.ROOT))
                .map(lower -> new Account(lower, path.resolve("accounts").resolve(lower)));
    }

    /** All whose names are not free, in order. */
    public List<Account> accounts() {
        return FileReads.list(path.resolve("accounts")).stream()
                .flatMap(folder -> account(FileReads.name(folder)).stream())
                .filter(account -> account.state() != Account.State.FREE)
                .distinct()
                .sorted(Comparator.comparing(Account::name))
                .toList();
    }

    public boolean takesNewAccounts() {
        return !closure().exists();
    }

    public void takeNewAccounts(boolean open) {
        if (open) {
            closure().delete();
        } else {
            closure().create(List.of());
        }
    }

    /** The names and epitaphs that no player is shown. */
    public TextFile hidden() {
        return new TextFile(path.resolve("hidden.txt"));
    }

    public Path hostKey() {
        return path.resolve("host-key");
    }

    public Path lock() {
        return path.resolve(".server.lock");
    }

    private TextFile closure() {
        return new TextFile(path.resolve("registration-closed"));
    }
}
