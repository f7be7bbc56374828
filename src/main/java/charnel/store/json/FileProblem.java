package charnel.store.json;

import charnel.protocol.UserError;
import charnel.text.Clean;

/**
 * Why a file cannot be used.
 *
 * @param line from 1, or 0 when the flaw has no place in the file
 * @param field empty when the whole file is at fault
 */
public record FileProblem(String file, int line, String field, String reason) {
    public static FileProblem of(Object file, String reason) {
        return new FileProblem(file.toString(), 0, "", reason);
    }

    /** As one clean line: {@code mira.json:12: hero.xl: must be from 1 to 27, not 99}. */
    public String message() {
        return Clean.line(file + (line > 0 ? ":" + line : "") + ": " + (field.isEmpty() ? "" : field + ": ") + reason);
    }

    public UserError error() {
        return new UserError(message(), new Found(this));
    }

    /** The error for a fault in a file as a whole. */
    public static UserError error(Object file, String reason) {
        return of(file, reason).error();
    }

    /** The file problem that caused a {@link UserError}. */
    public static FileProblem behind(UserError error, Object file) {
        return error.getCause() instanceof Found found ? found.flaw : of(file, String.valueOf(error.getMessage()));
    }

    private static final class Found extends RuntimeException {
        private static final long serialVersionUID = 1L;
        private final transient FileProblem flaw;

        Found(FileProblem flaw) {
            super(flaw.reason(), null, false, false);
            this.flaw = flaw;
        }
    }
}
