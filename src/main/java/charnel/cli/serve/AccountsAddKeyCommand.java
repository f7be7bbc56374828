package charnel.cli.serve;

import charnel.host.account.Account;
import charnel.host.account.AccountKey;
import charnel.store.disk.FileReads;
import charnel.store.disk.PlainText;
import charnel.store.json.FileProblem;
import charnel.store.json.Limit;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "add-key",
        header = "Let a public key open an account, making it if need be.",
        description = "It works while registration is closed, and for a player who has lost their key.",
        footer = {"  charnel accounts add-key mira id_ed25519.pub"})
final class AccountsAddKeyCommand extends AccountCommand {
    @Parameters(index = "1", paramLabel = "FILE", description = "An OpenSSH public key.")
    Path file = Path.of("");

    @Override
    String change(Account account) {
        List<String> lines = PlainText.decode(FileReads.bytes(file, Limit.DUMP))
                .strip()
                .lines()
                .toList();
        AccountKey key = lines.stream()
                .filter(only -> lines.size() == 1)
                .flatMap(line -> AccountKey.parse(line).stream())
                .findFirst()
                .orElseThrow(() ->
                        FileProblem.error(file, "is not one public key, on a line that begins like ssh-ed25519 AAAA"));
        if (account.state() != Account.State.FREE || !account.register(key)) {
            requireRegistered(account);
            account.addKey(key);
        }
        return key.fingerprint() + " opens " + account.name() + ".";
    }
}
