package charnel.cli.serve;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.host.account.HostFolder;
import charnel.host.account.TextFile;
import charnel.protocol.UserError;
import charnel.text.Clean;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "unhide",
        header = "Show hidden words again.",
        description = "'charnel accounts hide' lists them.",
        footer = {"  charnel accounts unhide Rudename"})
final class UnhideCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "WORDS", description = "As they are listed, in any case.")
    List<String> phrases = new ArrayList<>();

    @Mixin
    final JsonOption format = new JsonOption();

    @Override
    public void run() {
        TextFile hidden = HostFolder.in(context.home()).hidden();
        List<String> left = new ArrayList<>(hidden.lines());
        for (String typed : phrases) {
            String phrase = Clean.line(typed.strip());
            if (!left.removeIf(phrase::equalsIgnoreCase)) {
                throw new UserError("\"" + phrase + "\" is not hidden, so nothing was changed.");
            }
        }
        hidden.write(left);
        HideCommand.report(context, format, left);
    }
}
