package charnel.cli.serve;

import charnel.cli.shell.UsageError;
import charnel.host.censor.CensoredExport;
import charnel.host.session.Reports;
import charnel.protocol.UserError;
import charnel.store.Store;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Sends a player the zip that {@code bones export} would write. */
@Command(name = "export")
final class RemoteExport implements Runnable {
    private static final int BUFFER_BYTES = 64 * 1024;

    @Parameters(index = "0", paramLabel = "-")
    String target = "";

    @Parameters(index = "1..*", paramLabel = "BONES")
    List<String> which = new ArrayList<>();

    private final Store store;
    private final Reports.Request request;

    RemoteExport(Store store, Reports.Request request) {
        this.store = store;
        this.request = request;
    }

    @Override
    public void run() {
        if (!target.equals("-") || request.terminal()) {
            throw new UsageError(
                    "A server sends the zip as output, and not to a terminal: ssh NAME@HOST bones export - > dead.zip");
        }
        List<StoredBones> dead = which.isEmpty()
                ? store.bones().list(StoreArea.HAUNTING)
                : which.stream()
                        .map(name -> store.bones().find(name, StoreArea.HAUNTING, StoreArea.GRAVEYARD))
                        .toList();
        if (dead.isEmpty()) {
            throw new UserError("Nobody haunts this server, so there is nothing to export.");
        }
        try (OutputStream out = new BufferedOutputStream(request.out(), BUFFER_BYTES)) {
            store.exporter().send(out, dead, zip -> new CensoredExport(request.censor(), zip));
        } catch (IOException gone) {
            throw new UserError("The export could not be sent.", gone);
        }
    }
}
