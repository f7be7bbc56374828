package charnel.cli;

import charnel.protocol.Trouble;
import charnel.store.bones.BonesStore;
import charnel.store.json.Flaw;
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
        description = "It changes nothing, and exits with 1 if any file is unusable.",
        footer = {"  charnel bones check", "  charnel bones check from-a-friend.json"})
final class BonesCheckCommand implements Runnable {
    private final Call call;

    @Parameters(
            arity = "0..*",
            paramLabel = "PATH",
            description = "Bones files or folders of them. The default is the whole store.")
    List<Path> paths = new ArrayList<>();

    @Mixin
    final JsonOption format = new JsonOption();

    BonesCheckCommand(Call call) {
        this.call = call;
    }

    @Override
    public void run() {
        BonesStore.Checked checked = call.store().bones().check(paths);
        String files = English.count(checked.files(), "bones file");
        format.print(
                call,
                () -> checked,
                () -> checked.flaws().isEmpty()
                        ? List.of("Checked " + files + ", and found nothing wrong.")
                        : checked.flaws().stream().map(Flaw::message).toList());
        if (!checked.flaws().isEmpty()) {
            throw new Trouble("Checked " + files + ", and found "
                    + English.count(checked.flaws().size(), "problem") + ".");
        }
    }
}
