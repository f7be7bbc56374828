package charnel.cli.serve;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.cli.shell.UsageError;
import charnel.host.account.HostFolder;
import charnel.text.Clean;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "registration",
        header = "Open or close the server to new names, or say which it is.",
        description = "Accounts that exist are not affected.",
        footer = {"  charnel accounts registration closed", "  charnel accounts registration open"})
final class RegistrationCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "open|closed", description = "What it is to be.")
    @Nullable
    String wanted;

    @Mixin
    final JsonOption format = new JsonOption();

    private record Registration(boolean open) {}

    @Override
    public void run() {
        HostFolder folder = HostFolder.in(context.home());
        if (wanted != null) {
            if (!List.of("open", "closed", "close").contains(wanted)) {
                throw new UsageError("Registration can be open or closed, not '" + Clean.excerpt(wanted, 40) + "'.");
            }
            folder.takeNewAccounts(wanted.equals("open"));
        }
        boolean open = folder.takesNewAccounts();
        format.print(
                context,
                () -> new Registration(open),
                () -> List.of("Registration is " + (open ? "open." : "closed.")));
    }
}
