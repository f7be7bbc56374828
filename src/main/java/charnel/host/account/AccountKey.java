package charnel.host.account;

import charnel.text.Clean;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.util.Map;
import java.util.Optional;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.PublicKeyEntry;
import org.apache.sshd.common.config.keys.PublicKeyEntryResolver;

/** A public key, as the one line of an OpenSSH {@code .pub} file gives it. */
public record AccountKey(String type, String data, String fingerprint, String comment) {
    private static final int LONGEST_COMMENT = 60;

    public static AccountKey of(PublicKey key, String comment) {
        String[] words = PublicKeyEntry.toString(key).split(" ", 2);
        return new AccountKey(words[0], words[1], KeyUtils.getFingerPrint(key), comment);
    }

    /** Nothing if the line is no plain public key. */
    public static Optional<AccountKey> parse(String line) {
        String[] words = line.strip().split("\\s+", 3);
        if (words.length < 2 || words[0].contains("-cert-")) {
            return Optional.empty();
        }
        try {
            PublicKey key = PublicKeyEntry.parsePublicKeyEntry(words[0] + " " + words[1])
                    .resolvePublicKey(null, Map.of(), PublicKeyEntryResolver.FAILING);
            return Optional.of(of(key, words.length > 2 ? Clean.excerpt(words[2], LONGEST_COMMENT) : ""));
        } catch (IOException | GeneralSecurityException | RuntimeException malformed) {
            return Optional.empty();
        }
    }

    public boolean isSameAs(AccountKey other) {
        return data.equals(other.data);
    }

    /** Whether a line of a key file gives this key. */
    boolean isOn(String line) {
        String[] words = line.strip().split("\\s+", 3);
        return words.length >= 2 && words[0].equals(type) && words[1].equals(data);
    }

    String line() {
        return (type + " " + data + " " + comment).strip();
    }
}
