package charnel.cli.serve;

import charnel.cli.shell.Output;
import charnel.host.censor.JsonCensor;
import charnel.host.session.Reports;
import charnel.protocol.UserError;
import charnel.store.Store;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.UnaryOperator;

/** A command's text on its way to a player, without the host's folders or what the host has hidden. */
final class RemoteOutput {
    private static final int BUFFER_BYTES = 32 * 1024;

    private final Reports.Request request;
    private final Store store;
    private final OutputStream buffered;
    private boolean json;

    RemoteOutput(Reports.Request request, Store store) {
        this.request = request;
        this.store = store;
        buffered = new BufferedOutputStream(request.out(), BUFFER_BYTES);
    }

    void expectJson(boolean expected) {
        json = expected;
    }

    Output out() {
        return filtered(
                buffered,
                text -> json
                        ? new JsonCensor(request.censor()).apply(text)
                        : request.censor().apply(text));
    }

    Output err() {
        return filtered(request.err(), request.censor()::apply);
    }

    void flush() {
        try {
            buffered.flush();
        } catch (IOException gone) {
            throw new UserError("The output could not be sent.", gone);
        }
    }

    /** An {@link Output} writes whole lines, so none is split between two calls. */
    private Output filtered(OutputStream stream, UnaryOperator<String> censor) {
        return new Output(new OutputStream() {
            @Override
            public void write(int oneByte) throws IOException {
                write(new byte[] {(byte) oneByte});
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                String text = censor.apply(store.shown(new String(bytes, from, length, StandardCharsets.UTF_8)));
                stream.write((request.terminal() ? text.replace("\n", "\r\n") : text).getBytes(StandardCharsets.UTF_8));
            }
        });
    }
}
