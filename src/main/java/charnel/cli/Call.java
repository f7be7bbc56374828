package charnel.cli;

import charnel.content.Catalogue;
import charnel.protocol.Hall;
import charnel.store.ContentReader;
import charnel.store.Store;
import charnel.store.bones.Area;
import charnel.store.bones.Filed;
import charnel.store.disk.Home;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** What every command is handed: the shell, the options that they all share, and what those options lead to. */
final class Call {
    @Option(
            names = "--home",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "Keep saves/ and morgue/ here. Also CHARNEL_HOME.")
    @Nullable
    Path home;

    @Option(
            names = "--bones-dir",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "Share this store of bones. Also CHARNEL_BONES.")
    @Nullable
    Path bonesDir;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "Use the content in this folder.")
    @Nullable
    Path data;

    private final Shell shell;
    private final Supplier<Catalogue> bundled;
    private @Nullable Catalogue catalogue;
    private @Nullable Store store;
    private @Nullable Hall hall;

    Call(Shell shell, Supplier<Catalogue> bundled) {
        this.shell = shell;
        this.bundled = bundled;
    }

    Shell shell() {
        return shell;
    }

    Output out() {
        return shell.out();
    }

    synchronized Catalogue catalogue() {
        if (catalogue == null) {
            catalogue = data == null ? bundled.get() : ContentReader.from(data);
        }
        return catalogue;
    }

    Home home() {
        return Home.find(home, bonesDir, shell.environment()::get, System::getProperty);
    }

    Store store() {
        if (store == null) {
            store = new Store(home(), catalogue(), data);
        }
        return store;
    }

    Hall hall() {
        if (hall == null) {
            hall = store().hall();
        }
        return hall;
    }

    /** Prints the screens' parting line, if they have one and the terminal is still there. */
    void part(String farewell) {
        try {
            out().text(farewell.isEmpty() ? "" : farewell + "\n");
        } catch (Output.Lost hungUp) {
            // The game is saved, which is all that the line says.
        }
    }

    /** The bones that each argument names, once each. One that names none, or several, stops the command. */
    List<Filed> findBones(List<String> which, Area... areas) {
        return which.stream()
                .map(name -> store().bones().find(name, areas))
                .distinct()
                .toList();
    }

    /** Says which files were skipped as unusable. */
    void tellNotices() {
        if (store != null) {
            store.notices().take().forEach(shell::complain);
        }
    }
}
