package charnel.cli;

/** An argument that cannot be right, found after parsing. */
final class WrongCall extends RuntimeException {
    private static final long serialVersionUID = 1L;

    WrongCall(String message) {
        super(message);
    }
}
