package charnel.host;

import charnel.host.limit.Limits;
import charnel.host.session.PlainChannel;
import java.time.Duration;
import java.util.List;
import org.apache.sshd.common.NamedFactory;
import org.apache.sshd.common.channel.Channel;
import org.apache.sshd.common.compression.BuiltinCompressions;
import org.apache.sshd.common.kex.BuiltinDHFactories;
import org.apache.sshd.common.session.Session;
import org.apache.sshd.core.CoreModuleProperties;
import org.apache.sshd.server.ServerBuilder;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.channel.ChannelSessionFactory;
import org.apache.sshd.server.forward.RejectAllForwardingFilter;

/** Cuts SSHD down to sessions and nothing else, with small buffers and no time limits of its own. */
final class SshSettings {
    /** The larger groups would let a stranger buy much of the server's time with one packet. */
    private static final List<BuiltinDHFactories> KEY_EXCHANGES = List.of(
            BuiltinDHFactories.curve25519,
            BuiltinDHFactories.curve25519_libssh,
            BuiltinDHFactories.ecdhp256,
            BuiltinDHFactories.dhg14_256);

    private static final long WINDOW_BYTES = 64 * 1024;
    private static final int READ_BUFFER_BYTES = 8 * 1024;
    private static final int BACKLOG = 256;

    /** Logging in reads and writes files on these threads, so there are more of them than cores. */
    private static final int LEAST_IO_THREADS = 4;

    private SshSettings() {}

    static SshServer server(Limits limits) {
        SshServer ssh = SshServer.setUpDefaultServer();
        ssh.setKeyExchangeFactories(NamedFactory.setUpTransformedFactories(true, KEY_EXCHANGES, ServerBuilder.DH2KEX));
        ssh.setCompressionFactories(List.of(BuiltinCompressions.none));
        ssh.setKeyboardInteractiveAuthenticator(null);
        ssh.setForwardingFilter(RejectAllForwardingFilter.INSTANCE);
        ssh.setChannelFactories(List.of(new ChannelSessionFactory() {
            @Override
            public Channel createChannel(Session connection) {
                return new PlainChannel();
            }
        }));
        CoreModuleProperties.SERVER_IDENTIFICATION.set(ssh, "Charnel");
        CoreModuleProperties.TCP_NODELAY.set(ssh, true);
        CoreModuleProperties.SOCKET_KEEPALIVE.set(ssh, true);
        CoreModuleProperties.SOCKET_BACKLOG.set(ssh, BACKLOG);
        CoreModuleProperties.WINDOW_SIZE.set(ssh, WINDOW_BYTES);
        CoreModuleProperties.NIO2_READ_BUFFER_SIZE.set(ssh, READ_BUFFER_BYTES);
        CoreModuleProperties.NIO_WORKERS.set(
                ssh, Math.max(LEAST_IO_THREADS, Runtime.getRuntime().availableProcessors()));
        // One to spare, so that the session past the limit is told why.
        CoreModuleProperties.MAX_CONCURRENT_CHANNELS.set(ssh, limits.perName() + 1);
        CoreModuleProperties.AUTH_TIMEOUT.set(ssh, Duration.ZERO);
        CoreModuleProperties.IDLE_TIMEOUT.set(ssh, Duration.ZERO);
        CoreModuleProperties.NIO2_READ_TIMEOUT.set(ssh, Duration.ZERO);
        return ssh;
    }
}
