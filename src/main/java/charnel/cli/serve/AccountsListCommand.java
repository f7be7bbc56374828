package charnel.cli.serve;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.host.account.HostFolder;
import charnel.sheet.Table;
import charnel.store.Store;
import charnel.text.Clean;
import charnel.text.Ids;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "list",
        header = "List the accounts, with their games and their use of the disk.",
        description = "Removed accounts are listed too, since their names stay out of use.",
        footer = {"  charnel accounts list", "  charnel accounts list --json"})
final class AccountsListCommand extends Subcommand {
    @Mixin
    final JsonOption format = new JsonOption();

    @Override
    public void run() {
        Store store = Store.hosted(context.home(), context.catalogue(), context.data);
        List<AccountReport> accounts = HostFolder.in(context.home()).accounts().stream()
                .map(account -> AccountReport.of(account, store))
                .toList();
        format.printEach(
                context,
                accounts::stream,
                () -> accounts.isEmpty()
                        ? List.of("There are no accounts in "
                                + Clean.line(context.home().root().toString()) + ".")
                        : table(accounts));
    }

    private List<String> table(List<AccountReport> accounts) {
        Table table = new Table("<<>>>><").row("Name", "State", "Keys", "Saves", "Games", "MB", "Last visit");
        for (AccountReport account : accounts) {
            table.row(
                    account.name(),
                    Ids.of(account.state()),
                    account.keys().size(),
                    account.saves(),
                    account.games(),
                    String.format(Locale.ROOT, "%.1f", account.diskBytes() / (double) (1 << 20)),
                    Objects.requireNonNullElse(account.lastVisit(), ""));
        }
        return table.lines(context.shell().width().getAsInt());
    }
}
