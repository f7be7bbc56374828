package charnel.cli.bones;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.HistoryEntry;
import charnel.cli.shell.JsonOption;
import charnel.cli.shell.Lookup;
import charnel.cli.shell.Subcommand;
import charnel.cli.shell.UsageError;
import charnel.ghost.Adjective;
import charnel.sheet.Table;
import charnel.sheet.Wording;
import charnel.store.bones.BonesStore;
import charnel.store.bones.StoreArea;
import charnel.store.bones.StoredBones;
import charnel.text.Clean;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "list",
        header = "List all who haunt, newest first.",
        description = "Strangers, who come with the game, are not listed.",
        footer = {
            "  charnel bones list --place D:5",
            "  charnel bones list --graveyard",
            "  charnel bones list --player ann --json"
        })
final class BonesListCommand extends Subcommand {
    @Option(
            names = "--place",
            paramLabel = "PLACE",
            completionCandidates = Lookup.OfPlace.class,
            description = "Only those who died on this floor, or in this branch.")
    @Nullable
    String place;

    @Option(names = "--player", paramLabel = "NAME", description = "Only this player's dead.")
    @Nullable
    String player;

    @Option(names = "--graveyard", description = "List those who no longer haunt.")
    boolean graveyard;

    @Option(names = "--trash", description = "List those who were deleted.")
    boolean trash;

    @Mixin
    final JsonOption format = new JsonOption();

    @Override
    public void run() {
        if (graveyard && trash) {
            throw new UsageError("Give --graveyard or --trash, not both.");
        }
        StoreArea area = trash ? StoreArea.TRASH : graveyard ? StoreArea.GRAVEYARD : StoreArea.HAUNTING;
        BonesStore bones = context.store().bones();
        List<StoredBones> all =
                place == null ? bones.list(area) : bones.list(area, Lookup.places(place, context.catalogue()));
        List<StoredBones> dead = all.stream()
                .filter(stored -> player == null || stored.bones().player().equalsIgnoreCase(Clean.line(player)))
                .toList();
        format.printEach(
                context,
                () -> dead.stream().map(stored -> BonesReport.of(stored, context.catalogue(), false)),
                () -> dead.isEmpty() ? List.of(nobody(area)) : table(dead));
    }

    private String nobody(StoreArea area) {
        if (place != null || player != null) {
            return "No bones match.";
        }
        return switch (area) {
            case HAUNTING -> "None of your dead haunt the dungeon.";
            case GRAVEYARD -> "The graveyard is empty.";
            case TRASH -> "The trash is empty.";
        };
    }

    private List<String> table(List<StoredBones> dead) {
        boolean shared =
                dead.stream().map(stored -> stored.bones().player()).distinct().count() > 1;
        Table table =
                new Table("<<<><<<<").row("Id", "Name", "Place", "XL", "Hero", "Ghost", "Died", shared ? "Player" : "");
        for (StoredBones stored : dead) {
            Bones bones = stored.bones();
            DeadHero hero = bones.hero();
            table.row(
                    bones.id(),
                    Wording.brief(hero.name()),
                    bones.place(),
                    hero.xl(),
                    Wording.build(context.catalogue(), bones),
                    Adjective.of(hero.xl()).id(),
                    Wording.day(bones.diedAt()),
                    ((shared && !bones.bot() ? Wording.brief(bones.player()) : "") + remark(stored)).strip());
        }
        return table.linesSparing("Ghost", context.shell().width().getAsInt());
    }

    private static String remark(StoredBones stored) {
        if (stored.area() == StoreArea.GRAVEYARD) {
            return stored.departed().rest().isPresent()
                    ? " (at rest)"
                    : stored.departed().has(HistoryEntry.Kind.FADED) ? " (faded)" : " (beaten)";
        }
        return stored.bones().won()
                ? " (won)"
                : stored.bones().wizard() ? " (wizard)" : stored.bones().bot() ? " (bot)" : "";
    }
}
