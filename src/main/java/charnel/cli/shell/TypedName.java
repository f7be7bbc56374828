package charnel.cli.shell;

import charnel.store.bones.BonesCheck;
import charnel.text.Clean;
import org.jspecify.annotations.Nullable;

/** The name of a hero or a player, as an option gives it. */
public final class TypedName {
    private TypedName() {}

    public static String of(String option, String typed) {
        String clean = Clean.line(typed).strip();
        if (clean.isEmpty() || clean.length() > BonesCheck.LONGEST_NAME) {
            throw new UsageError(option + " must be from 1 to " + BonesCheck.LONGEST_NAME + " characters long.");
        }
        return clean;
    }

    /** Whom {@code --player} names, or else the account. */
    public static String ofPlayer(@Nullable String typed) {
        return typed == null ? account() : of("--player", typed);
    }

    /** Java calls an account that has no name "?". */
    private static String account() {
        String account = System.getProperty("user.name", "?");
        return account.isBlank() || account.equals("?") ? "local" : Clean.line(account);
    }
}
