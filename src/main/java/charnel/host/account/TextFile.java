package charnel.host.account;

import charnel.protocol.UserError;
import charnel.store.disk.CheckedFile;
import charnel.store.disk.Disk;
import charnel.store.disk.FileReads;
import charnel.store.disk.PlainText;
import charnel.store.json.Limit;
import charnel.text.Clean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A small file of lines, which the host may also edit by hand. One that is not there has none. */
public record TextFile(Path path) {
    public boolean exists() {
        return Files.exists(path);
    }

    /** Cleaned, without the blank ones. */
    public List<String> lines() {
        try {
            return PlainText.decode(FileReads.bytes(path, Limit.DUMP))
                    .lines()
                    .map(line -> Clean.line(line.replace('\t', ' ').strip()))
                    .filter(line -> !line.isEmpty())
                    .toList();
        } catch (UserError unreadable) {
            if (exists()) {
                throw unreadable;
            }
            return List.of();
        }
    }

    public void write(List<String> lines) {
        Disk.plain().replace(checked(lines));
    }

    /** False if it was there already. Of two that race, one wins. */
    public boolean create(List<String> lines) {
        return Disk.plain().create(checked(lines));
    }

    public void delete() {
        Disk.plain().delete(path);
    }

    private CheckedFile checked(List<String> lines) {
        return CheckedFile.text(path, PlainText.bytes(lines), Limit.DUMP);
    }
}
