package charnel.cli.shell;

import charnel.content.Catalogue;
import charnel.protocol.GameStarter;
import charnel.store.ContentReader;
import charnel.store.Store;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import charnel.store.disk.Home;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** What every command is handed: the shell, the options that they all share, and what those options lead to. */
public final class CommandContext {
    @Option(
            names = "--home",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "Keep saves/ and morgue/ here. Also CHARNEL_HOME.")
    @Nullable
    public Path home;

    @Option(
            names = "--bones-dir",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "Share this store of bones. Also CHARNEL_BONES.")
    @Nullable
    public Path bonesDir;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "Use the content in this folder.")
    @Nullable
    public Path data;

    private final Shell shell;
    private final Supplier<Catalogue> bundled;
    private @Nullable Catalogue catalogue;
    private @Nullable Store store;
    private @Nullable GameStarter starter;

    public CommandContext(Shell shell, Supplier<Catalogue> bundled) {
        this.shell = shell;
        this.bundled = bundled;
    }

    /** For a command that runs against a store that is already open. */
    public CommandContext(Shell shell, Store store) {
        this(shell, store::catalogue);
        this.store = store;
    }

    public Shell shell() {
        return shell;
    }

    public Output out() {
        return shell.out();
    }

    public synchronized Catalogue catalogue() {
        if (catalogue == null) {
            catalogue = data == null ? bundled.get() : ContentReader.from(data);
        }
        return catalogue;
    }

    public Home home() {
        return Home.find(home, bonesDir, shell.environment()::get, System::getProperty);
    }

    public Store store() {
        if (store == null) {
            store = new Store(home(), catalogue(), data);
        }
        return store;
    }

    public GameStarter starter() {
        if (starter == null) {
            starter = store().starter();
        }
        return starter;
    }

    /** Prints the screens' parting line, if they have one and the terminal is still there. */
    public void part(String farewell) {
        try {
            out().text(farewell.isEmpty() ? "" : farewell + "\n");
        } catch (Output.Lost hungUp) {
            // Safe to lose: the line only says that the game is saved.
        }
    }

    /** The bones that each argument names, once each. One that names none, or several, stops the command. */
    public List<StoredBones> findBones(List<String> which, StoreArea... areas) {
        return which.stream()
                .map(name -> store().bones().find(name, areas))
                .distinct()
                .toList();
    }

    /** Says which files were skipped as unusable. */
    public void tellNotices() {
        if (store != null) {
            store.notices().take().forEach(shell::complain);
        }
    }
}
