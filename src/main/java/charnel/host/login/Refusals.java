package charnel.host.login;

import charnel.host.limit.ServerLog;
import java.io.IOException;
import java.net.InetSocketAddress;
import org.apache.sshd.common.SshConstants;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.common.util.buffer.Buffer;

/** Turns connections away, in words that their clients print. */
public record Refusals(ServerLog log) {
    static String address(Session connection) {
        return connection.getIoSession().getRemoteAddress() instanceof InetSocketAddress remote
                ? remote.getAddress().getHostAddress()
                : "unknown";
    }

    void disconnect(Session connection, String reason) {
        log.note(address(connection) + " was refused: " + reason);
        try {
            connection.disconnect(SshConstants.SSH2_DISCONNECT_BY_APPLICATION, reason);
        } catch (IOException gone) {
            connection.close(true);
        }
    }

    /** Tells a client something, and lets it try another key. */
    void remark(Session connection, String words) {
        Buffer banner = connection.createBuffer(SshConstants.SSH_MSG_USERAUTH_BANNER);
        banner.putString(words + "\n");
        banner.putString("en");
        try {
            connection.writePacket(banner);
        } catch (IOException gone) {
            connection.close(true);
        }
    }
}
