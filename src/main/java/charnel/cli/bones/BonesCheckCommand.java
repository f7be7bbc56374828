package charnel.cli.bones;

import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.protocol.UserError;
import charnel.store.bones.StoreCheck;
import charnel.store.json.FileProblem;
import charnel.text.English;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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
        format.print(
                context,
                () -> checked,
                () -> Stream.concat(
                                Stream.concat(checked.flaws().stream(), checked.skipped().stream())
                                        .map(FileProblem::message),
                                checked.flaws().isEmpty()
                                        ? Stream.of("Checked " + files + ", and found nothing wrong"
                                                + (checked.skipped().isEmpty() ? "." : " with them."))
                                        : Stream.empty())
                        .toList());
        if (!checked.flaws().isEmpty()) {
            throw new UserError("Checked " + files + ", and found "
                    + English.count(checked.flaws().size(), "problem") + ".");
        }
    }
}
