package charnel.cli.serve;

import charnel.cli.shell.CommandContext;
import charnel.cli.shell.JsonOption;
import charnel.cli.shell.UsageError;
import charnel.host.account.Account;
import charnel.protocol.UserError;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Moves a player's own bones to the trash. */
@Command(name = "delete")
final class RemoteDelete implements Runnable {
    @Parameters(arity = "1..*", paramLabel = "BONES")
    List<String> which = new ArrayList<>();

    @Option(names = {"-y", "--yes"})
    boolean yes;

    @Mixin
    final JsonOption format = new JsonOption();

    private final CommandContext context;
    private final Account account;

    private record Deleted(String id, Path file) {}

    RemoteDelete(CommandContext context, Account account) {
        this.context = context;
        this.account = account;
    }

    @Override
    public void run() {
        List<StoredBones> doomed = context.findBones(which, StoreArea.HAUNTING, StoreArea.GRAVEYARD);
        for (StoredBones stored : doomed) {
            if (!stored.departed().belongsTo(account.name())) {
                throw new UserError(stored.departed().name() + " was played by "
                        + stored.bones().player() + ", and you can delete only your own bones. Nothing was deleted.");
            }
        }
        if (!yes) {
            throw new UsageError("Only the host can bring deleted bones back. Give --yes to go on.");
        }
        doomed.forEach(context.store().bonesWriter()::delete);
        format.print(
                context,
                () -> doomed.stream()
                        .map(stored -> new Deleted(stored.id(), stored.file()))
                        .toList(),
                () -> doomed.stream()
                        .map(stored -> "Deleted " + stored.departed().name() + " (" + stored.id() + ").")
                        .toList());
    }
}
