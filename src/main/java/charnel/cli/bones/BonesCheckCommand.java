package charnel.cli.bones;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.protocol.UserError;
import charnel.store.bones.StoreCheck;
import charnel.text.English;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        header = "Name each unusable bones file, with the field and the reason.",
        description =
                "It changes nothing, and exits with 1 if any file is unusable or two heroes have one id. It also lists what the game skips: unknown content, and a sync tool's conflict copies.",
        footer = {"  charnel bones check", "  charnel bones check from-a-friend.json"})
final class BonesCheckCommand extends Subcommand {
    @Parameters(
            arity = "0..*",
            paramLabel = "PATH",
            description = "Bones files or folders of them. The default is the whole store.")
    List<Path> paths = new ArrayList<>();

    @Mixin
    final JsonOption format = new JsonOption();

    @Override
    public void run() {
        StoreCheck.Checked checked = context.store().check().of(paths);
        String files = English.count(checked.files(), "bones file");
        List<String> lines = new ArrayList<>();
        checked.flaws().forEach(flaw -> lines.add(flaw.message()));
        checked.skipped().forEach(skipped -> lines.add(skipped.message()));
        if (checked.flaws().isEmpty()) {
            lines.add("Checked " + files + ", and found nothing wrong"
                    + (checked.skipped().isEmpty() ? "." : " with them."));
        }
        format.print(context, () -> checked, () -> lines);
        if (!checked.flaws().isEmpty()) {
            throw new UserError("Checked " + files + ", and found "
                    + English.count(checked.flaws().size(), "problem") + ".");
        }
    }
}
