package charnel.cli.bones;

import charnel.bones.Departed;
import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Subcommand;
import charnel.cli.shell.TypedName;
import charnel.protocol.Archive;
import charnel.protocol.Career;
import charnel.sheet.legend.CareerLegend;
import charnel.sheet.legend.GhostLegend;
import charnel.sheet.legend.Legend;
import charnel.store.bones.BonesStore;
import charnel.store.bones.StoreArea;
import charnel.text.Clean;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "legends",
        header = "Tell the story of a ghost, or of a player's career.",
        description = "With BONES it tells a life, a death, an afterlife and a line. Without, it tells a career.",
        footer = {"  charnel legends", "  charnel legends Mira", "  charnel legends --player ann --json"})
public final class LegendsCommand extends Subcommand {
    private static final StoreArea[] AREAS = {StoreArea.HAUNTING, StoreArea.GRAVEYARD};

    @Parameters(arity = "0..1", paramLabel = "BONES", description = BonesCommand.WHICH)
    @Nullable
    String which;

    @Option(
            names = "--player",
            paramLabel = "NAME",
            description = "Whose career, or whose hero of that name. The default is your account.")
    @Nullable
    String player;

    @Mixin
    final JsonOption format = new JsonOption();

    /** The title, then each paragraph whole. */
    record Report(List<String> lines) {}

    @Override
    public void run() {
        Archive archive = context.store().archive();
        Legend legend = which == null
                ? CareerLegend.of(archive.career(TypedName.ofPlayer(player)), context.catalogue())
                : GhostLegend.of(archive.dossier(find(which)), context.catalogue());
        format.print(
                context,
                () -> new Report(Stream.concat(Stream.of(legend.title()), legend.paragraphs().stream())
                        .toList()),
                legend::lines);
    }

    /** A stranger who has been met answers too, if nobody in the store does. */
    private Departed find(String typed) {
        BonesStore bones = context.store().bones();
        String wanted = playersOwn(typed).map(Departed::id).orElse(typed);
        return only(context.store().strangersMet().stream(), wanted)
                .filter(stranger -> !bones.hasMatch(wanted, AREAS))
                .orElseGet(() -> bones.find(wanted, AREAS).departed());
    }

    private Optional<Departed> playersOwn(String typed) {
        if (player == null) {
            return Optional.empty();
        }
        Career career = context.store().archive().career(TypedName.ofPlayer(player));
        return only(Stream.concat(career.haunting().stream(), career.gone().stream()), typed);
    }

    private static Optional<Departed> only(Stream<Departed> dead, String typed) {
        List<Departed> matches = dead.filter(
                        one -> one.id().equals(typed) || one.name().equalsIgnoreCase(Clean.line(typed)))
                .toList();
        return matches.size() == 1 ? Optional.of(matches.get(0)) : Optional.empty();
    }
}
