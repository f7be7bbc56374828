package charnel.host.login;

import charnel.protocol.UserError;
import charnel.store.disk.CheckedFile;
import charnel.store.disk.Disk;
import charnel.store.disk.FileReads;
import charnel.store.json.FileProblem;
import charnel.store.json.Limit;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.writer.openssh.OpenSSHKeyPairResourceWriter;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.common.util.security.SecurityUtils;

/** The key by which clients know the server, in OpenSSH's format. One that cannot be read is never replaced. */
public final class HostKey {
    private static final int BITS = 256;

    private HostKey() {}

    public static KeyPair readOrMake(Path file) {
        try {
            if (!Files.exists(file)) {
                make(file);
            }
            Iterable<KeyPair> keys = SecurityUtils.loadKeyPairIdentities(
                    null, file::toString, new ByteArrayInputStream(FileReads.bytes(file, Limit.DUMP)), null);
            if (keys != null && keys.iterator().hasNext()) {
                return keys.iterator().next();
            }
            throw unusable(file);
        } catch (IOException | GeneralSecurityException | IllegalArgumentException | IllegalStateException e) {
            throw unusable(file);
        }
    }

    private static UserError unusable(Path file) {
        return FileProblem.error(
                file,
                "is not a private key without a passphrase. Restore it from a backup, or delete it to have a new one made");
    }

    private static void make(Path file) throws IOException, GeneralSecurityException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        OpenSSHKeyPairResourceWriter.INSTANCE.writePrivateKey(
                KeyUtils.generateKeyPair(KeyPairProvider.SSH_ED25519, BITS), "charnel", null, text);
        // The folder is closed first, so that the key is never readable by others, even while it is written.
        keepPrivate(Disk.folderOf(file), "rwx------");
        Disk.plain().create(CheckedFile.text(file, text.toByteArray(), Limit.DUMP));
        keepPrivate(file, "rw-------");
    }

    private static void keepPrivate(Path path, String permissions) {
        try {
            Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
        } catch (UnsupportedOperationException noModesHere) {
            // Windows gives it the access of the folder above.
        } catch (IOException e) {
            throw FileProblem.error(path, "cannot be made private: " + FileReads.reason(e));
        }
    }
}
