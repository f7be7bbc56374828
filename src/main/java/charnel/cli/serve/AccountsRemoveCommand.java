package charnel.cli.serve;

import charnel.host.account.Account;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "remove",
        header = "Delete an account's keys, saves and options, after asking.",
        description = "Its dead and its scores stay, so its name is kept out of use until it is released.",
        footer = {"  charnel accounts remove mira", "  charnel accounts remove mira --yes"})
final class AccountsRemoveCommand extends AccountCommand {
    @Option(
            names = {"-y", "--yes"},
            description = "Do not ask.")
    boolean yes;

    @Override
    String change(Account account) {
        requireRegistered(account);
        if (!yes && !context.shell().agrees("Delete the keys, saves and options of " + account.name() + " for good?")) {
            return "Nothing was deleted.";
        }
        account.remove();
        return account.name() + " is removed.";
    }
}
