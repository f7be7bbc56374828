package charnel.cli.shell;

/** A command under {@code charnel}. Picocli fills in its options, and it is given the context before it runs. */
public abstract class Subcommand implements Runnable {
    @SuppressWarnings("NullAway.Init") // The parser attaches it as soon as the command is made.
    protected CommandContext context;

    public final void attach(CommandContext shared) {
        context = shared;
    }
}
