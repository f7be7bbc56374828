package charnel.cli.serve;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.cli.shell.UsageError;
import charnel.host.account.Account;
import charnel.host.account.HostFolder;
import charnel.protocol.UserError;
import charnel.text.Clean;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** A tool that changes one account, and reports it. */
abstract class AccountCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "NAME", description = "The account, in any case.")
    String name = "";

    @Mixin
    final JsonOption format = new JsonOption();

    /** Makes the change, and gives a sentence on it. */
    abstract String change(Account account);

    @Override
    public final void run() {
        Account account = HostFolder.in(context.home())
                .account(name)
                .orElseThrow(() -> new UsageError(
                        "'" + Clean.excerpt(name, 40) + "' cannot be an account. " + HostFolder.NAME_RULE));
        String done = change(account);
        format.print(context, () -> AccountReport.of(account, context.store()), () -> List.of(done));
    }

    final void requireRegistered(Account account) {
        if (account.state() == Account.State.FREE) {
            throw new UserError("There is no account called " + account.name() + " in "
                    + context.home().root() + ".");
        }
        if (account.state() == Account.State.REMOVED) {
            throw new UserError(
                    account.name() + " was removed. 'charnel accounts release " + account.name() + "' frees the name.");
        }
    }
}
