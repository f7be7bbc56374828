package charnel.host.session;

import java.io.IOException;
import java.util.Set;
import org.apache.sshd.common.channel.RequestHandler;
import org.apache.sshd.server.channel.ChannelSession;

/** A session's channel that keeps only the variables which choose colours and glyphs, so that a client cannot fill memory with others. */
public final class PlainChannel extends ChannelSession {
    private static final Set<String> KEPT = Set.of("COLORTERM", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LANG");

    @Override
    protected RequestHandler.Result handleEnvParsed(String name, String value) throws IOException {
        return KEPT.contains(name) ? super.handleEnvParsed(name, value) : RequestHandler.Result.ReplySuccess;
    }
}
