package charnel.cli;

import charnel.cli.shell.CommandContext;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        header = "Print a script that completes commands in bash and zsh.",
        description = "Source it from your shell's start-up file.",
        footer = {"  source <(charnel completion)"})
record CompletionCommand(CommandContext context) implements Runnable {
    @Override
    public void run() {
        context.out().text(AutoComplete.bash("charnel", Parser.commandLine(context)));
    }
}
