package charnel.cli.shell;

/** A child process did the command's work and failed. It has said why, so only its exit code is left to pass on. */
public final class ChildFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int code;

    public ChildFailure(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }
}
