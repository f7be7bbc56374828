package charnel.cli.serve;

import charnel.host.account.Account;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "hold",
        header = "Keep an account's owner out, until it is released.",
        description = "Its game is saved and its sessions are ended. Nothing is deleted.",
        footer = {"  charnel accounts hold mira", "  charnel accounts hold mira --reason spam"})
final class AccountsHoldCommand extends AccountCommand {
    @Option(names = "--reason", paramLabel = "WORDS", description = "What its owner is told.")
    String reason = "";

    @Override
    String change(Account account) {
        requireRegistered(account);
        account.putOnHold(reason);
        return account.name() + " is on hold.";
    }
}
