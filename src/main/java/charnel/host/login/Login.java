package charnel.host.login;

import charnel.host.account.Account;
import charnel.host.account.AccountKey;
import charnel.host.account.HostFolder;
import charnel.host.limit.HourlyLimit;
import charnel.host.limit.Limits;
import charnel.host.session.Caller;
import charnel.protocol.UserError;
import java.security.PublicKey;
import java.util.function.BooleanSupplier;
import org.apache.sshd.common.AttributeRepository;
import org.apache.sshd.common.config.keys.OpenSshCertificate;
import org.apache.sshd.common.signature.Signature;
import org.apache.sshd.common.util.buffer.Buffer;
import org.apache.sshd.server.auth.pubkey.PublickeyAuthenticator;
import org.apache.sshd.server.auth.pubkey.UserAuthPublicKey;
import org.apache.sshd.server.auth.pubkey.UserAuthPublicKeyFactory;
import org.apache.sshd.server.session.ServerSession;

/**
 * Gives each name to the first key that proves itself with it. SSHD asks whether a key would do before it has checked
 * any signature, so that step changes nothing.
 */
public final class Login extends UserAuthPublicKeyFactory implements PublickeyAuthenticator {
    private static final AttributeRepository.AttributeKey<Boolean> TOLD_TAKEN =
            new AttributeRepository.AttributeKey<>();

    private final HostFolder folder;
    private final Connections connections;
    private final Refusals refusals;
    private final HourlyLimit newAccounts;

    public Login(HostFolder folder, Limits limits, Connections connections, Refusals refusals) {
        this.folder = folder;
        this.connections = connections;
        this.refusals = refusals;
        newAccounts = new HourlyLimit(limits.newAccountsAnHour(), System::nanoTime);
    }

    @Override
    public UserAuthPublicKey createUserAuth(ServerSession connection) {
        return new UserAuthPublicKey() {
            @Override
            protected boolean verifySignature(
                    ServerSession session,
                    String name,
                    String algorithm,
                    PublicKey key,
                    Buffer buffer,
                    Signature verifier,
                    byte[] signature)
                    throws Exception {
                return super.verifySignature(session, name, algorithm, key, buffer, verifier, signature)
                        && orRefuse(session, () -> letIn(name, key, session));
            }
        };
    }

    /** A client that is refused a certificate goes on to offer the plain key. */
    @Override
    public boolean authenticate(String name, PublicKey key, ServerSession connection) {
        return connections.isAdmitted(connection)
                && !(key instanceof OpenSshCertificate)
                && orRefuse(connection, () -> wouldDo(account(name), AccountKey.of(key, ""), connection));
    }

    private boolean wouldDo(Account account, AccountKey key, ServerSession connection) {
        Account.State state = account.state();
        if (state == Account.State.FREE) {
            requireRoom(account);
            return true;
        }
        if (state == Account.State.REMOVED) {
            throw new Refusal("The host has removed the account " + account.name() + ". Choose another name.");
        }
        boolean opens = account.opensWith(key);
        if (!opens && connection.setAttribute(TOLD_TAKEN, true) == null) {
            refusals.remark(
                    connection,
                    "The name " + account.name()
                            + " belongs to another key. If you have that key, offer it with ssh -i. If not, choose another name.");
        }
        return opens;
    }

    private boolean letIn(String name, PublicKey proven, ServerSession connection) {
        Account account = account(name);
        AccountKey key = AccountKey.of(proven, "");
        boolean isNew = register(account, key);
        if (!wouldDo(account, key, connection)) {
            return false;
        }
        connection.setAttribute(Caller.OF_CONNECTION, new Caller(account, key));
        refusals.log()
                .note(account.name() + (isNew ? " registered" : " logged in") + " from " + Refusals.address(connection)
                        + " with " + key.fingerprint());
        return true;
    }

    private boolean register(Account account, AccountKey key) {
        if (account.state() != Account.State.FREE) {
            return false;
        }
        synchronized (newAccounts) {
            requireRoom(account);
            boolean first = account.register(key);
            if (first) {
                newAccounts.count();
            }
            return first;
        }
    }

    private void requireRoom(Account account) {
        if (!folder.takesNewAccounts()) {
            throw new Refusal(
                    "There is no account called " + account.name() + ", and the host has closed registration.");
        }
        if (!newAccounts.hasRoom()) {
            throw new Refusal("This server has reached its limit of new accounts for the hour. Try again later.");
        }
    }

    private Account account(String name) {
        return folder.account(name)
                .orElseThrow(() -> new Refusal(
                        "That name cannot be used here. " + HostFolder.NAME_RULE + " Give one as in: ssh mira@host"));
    }

    private boolean orRefuse(ServerSession connection, BooleanSupplier check) {
        try {
            return check.getAsBoolean();
        } catch (Refusal refusal) {
            refusals.disconnect(connection, String.valueOf(refusal.getMessage()));
        } catch (UserError trouble) {
            refusals.log().note(String.valueOf(trouble.getMessage()));
            refusals.disconnect(connection, "The server cannot read or write this account's files. Tell the host.");
        }
        return false;
    }

    /** No other key would do any better. */
    private static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Refusal(String reason) {
            super(reason);
        }
    }
}
