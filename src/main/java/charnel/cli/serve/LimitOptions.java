package charnel.cli.serve;

import charnel.cli.shell.UsageError;
import charnel.host.limit.Limits;
import picocli.CommandLine.Option;

/** The flags that set a server's limits. */
final class LimitOptions {
    @Option(
            names = "--max-connections",
            paramLabel = "N",
            description = "Connections at once. The default is ${DEFAULT-VALUE}.")
    int connections = 300;

    @Option(
            names = "--max-per-address",
            paramLabel = "N",
            description = "Connections at once from one address. The default is ${DEFAULT-VALUE}.")
    int perAddress = 20;

    @Option(
            names = "--max-per-name",
            paramLabel = "N",
            description = "Sessions at once for one account. The default is ${DEFAULT-VALUE}.")
    int perName = 4;

    @Option(
            names = "--login-seconds",
            paramLabel = "N",
            description = "Time to log in and open a session. The default is ${DEFAULT-VALUE}.")
    int loginSeconds = 60;

    @Option(
            names = "--idle-seconds",
            paramLabel = "N",
            description = "Time without a key before a session is saved and ended. The default is ${DEFAULT-VALUE}.")
    int idleSeconds = 1800;

    @Option(
            names = "--new-accounts",
            paramLabel = "N",
            description = "New accounts in any hour. The default is ${DEFAULT-VALUE}.")
    int newAccounts = 60;

    @Option(
            names = "--input-rate",
            paramLabel = "N",
            description =
                    "Bytes a second from one session, with bursts of four seconds' worth. The default is ${DEFAULT-VALUE}.")
    int inputRate = 1000;

    @Option(
            names = "--account-mb",
            paramLabel = "N",
            description =
                    "Megabytes of disk for one account, past which it starts no new game. The default is ${DEFAULT-VALUE}.")
    int accountMegabytes = 200;

    Limits limits() {
        return new Limits(
                checked("--max-connections", connections),
                checked("--max-per-address", perAddress),
                checked("--max-per-name", perName),
                checked("--login-seconds", loginSeconds),
                checked("--idle-seconds", idleSeconds),
                checked("--new-accounts", newAccounts),
                checked("--input-rate", inputRate),
                checked("--account-mb", accountMegabytes));
    }

    private static int checked(String option, int value) {
        if (value < 1 || value > 100_000_000) {
            throw new UsageError(option + " must be from 1 to 100000000, not " + value + ".");
        }
        return value;
    }
}
