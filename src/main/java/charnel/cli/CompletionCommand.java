package charnel.cli;

import charnel.cli.shell.CommandContext;
import java.util.regex.Pattern;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        header = "Print a script that completes commands in bash and zsh.",
        description = "Run it from your shell's start-up file.",
        footer = {"  eval \"$(charnel completion)\""})
record CompletionCommand(CommandContext context) implements Runnable {
    /** Lines of picocli's script that change all of zsh, or stop bash from falling back on file names. */
    private static final Pattern UNWANTED =
            Pattern.compile("(?m)^.*(setopt COMPLETE_ALIASES|alias compopt=|compopt \\+o default).*\\n");

    @Override
    public void run() {
        String script =
                AutoComplete.bash("charnel", Parser.commandLine(context)).replace("\r\n", "\n");
        context.out().text(UNWANTED.matcher(script).replaceAll(""));
    }
}
