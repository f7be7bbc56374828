package charnel.cli.serve;

import charnel.host.account.Account;
import picocli.CommandLine.Command;

@Command(
        name = "release",
        header = "Lift a hold, or free the name of a removed account.",
        description = "Whoever next registers a freed name owns the dead that were left under it.",
        footer = {"  charnel accounts release mira"})
final class AccountsReleaseCommand extends AccountCommand {
    @Override
    String change(Account account) {
        boolean removed = account.state() == Account.State.REMOVED;
        if (!removed) {
            requireRegistered(account);
        }
        account.release();
        return removed ? "The name " + account.name() + " is free." : account.name() + " may play.";
    }
}
