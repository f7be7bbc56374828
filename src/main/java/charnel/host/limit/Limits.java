package charnel.host.limit;

/**
 * What a server allows.
 *
 * @param perAddress connections from one address
 * @param perName sessions at once for one account
 * @param loginSeconds for which a connection may have no session
 * @param inputRate in bytes a second
 */
public record Limits(
        int connections,
        int perAddress,
        int perName,
        int loginSeconds,
        int idleSeconds,
        int newAccountsAnHour,
        int inputRate,
        int accountMegabytes) {}
