package charnel.cli.serve;

import picocli.CommandLine.Command;

@Command(
        name = "accounts",
        header = "Look after a server's accounts, and what its players see.",
        description = "These change ordinary files under the home, and a running server obeys them within a second.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"  charnel accounts list", "  charnel accounts hold mira", "  charnel accounts registration closed"},
        subcommands = {
            AccountsListCommand.class,
            AccountsHoldCommand.class,
            AccountsReleaseCommand.class,
            AccountsRemoveCommand.class,
            AccountsAddKeyCommand.class,
            RegistrationCommand.class,
            HideCommand.class,
            UnhideCommand.class
        })
public final class AccountsCommand {
    private AccountsCommand() {}
}
