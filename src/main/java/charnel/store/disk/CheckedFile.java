package charnel.store.disk;

import charnel.protocol.UserError;
import charnel.store.json.Document;
import charnel.store.json.FileProblem;
import charnel.store.json.Limit;
import java.nio.file.Path;
import java.util.function.Consumer;

/** What is to be written to a file, once its reader has accepted it. {@link Disk} takes a whole file in no other form. */
public final class CheckedFile {
    final Path path;
    final byte[] bytes;

    private CheckedFile(Path path, byte[] bytes) {
        this.path = path;
        this.bytes = bytes;
    }

    /** Throws a {@link UserError} if the text is too large to be read. */
    public static CheckedFile text(Path path, byte[] bytes, Limit limit) {
        if (bytes.length > limit.bytes()) {
            throw refusal(path, FileProblem.error(path, limit.refusal()));
        }
        return new CheckedFile(path, bytes);
    }

    /** Throws a {@link UserError} if the JSON is too large to be read, or if its reader throws one. */
    public static CheckedFile json(Path path, byte[] bytes, Limit limit, Consumer<Document> reader) {
        CheckedFile file = text(path, bytes, limit);
        try {
            reader.accept(new Document(path.toString(), bytes));
        } catch (UserError refused) {
            throw refusal(path, refused);
        }
        return file;
    }

    /** Turns what a reader would have said of a file into the reason for not writing it. */
    public static UserError refusal(Path path, UserError refused) {
        FileProblem problem = FileProblem.behind(refused, path);
        return FileProblem.error(
                path,
                "was not written, as it could not be read again: "
                        + (problem.field().isEmpty() ? "it" : problem.field()) + " " + problem.reason());
    }
}
