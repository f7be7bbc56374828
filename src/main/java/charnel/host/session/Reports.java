package charnel.host.session;

import charnel.host.account.Account;
import charnel.host.censor.Censor;
import java.io.OutputStream;

/** Runs the commands that a player may send. */
public interface Reports {
    /**
     * Who asks, and where the answer goes.
     *
     * @param terminal whether the output is going to one
     */
    record Request(String line, Account account, Censor censor, boolean terminal, OutputStream out, OutputStream err) {}

    /** Gives the exit code. */
    int run(Request request);
}
