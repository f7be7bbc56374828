package charnel.cli.shell;

/** An argument that cannot be right, found after parsing. */
public final class UsageError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UsageError(String message) {
        super(message);
    }
}
