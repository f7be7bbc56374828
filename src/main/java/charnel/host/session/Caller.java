package charnel.host.session;

import charnel.host.account.Account;
import charnel.host.account.AccountKey;
import java.util.Optional;
import org.apache.sshd.common.AttributeRepository;

/** Who is on a connection, once they have proved it. */
public record Caller(Account account, AccountKey key) {
    public static final AttributeRepository.AttributeKey<Caller> OF_CONNECTION =
            new AttributeRepository.AttributeKey<>();

    /** Why they may no longer be here, if they may not. */
    Optional<String> bar() {
        return account.bar()
                .or(() -> account.opensWith(key)
                        ? Optional.empty()
                        : Optional.of("This key no longer opens " + account.name() + "."));
    }
}
