package charnel.cli;

import charnel.bones.Bones;
import charnel.bones.DeadHero;
import charnel.bones.HistoryEntry;
import charnel.ghost.Adjective;
import charnel.sheet.Table;
import charnel.sheet.Wording;
import charnel.store.bones.Area;
import charnel.store.bones.BonesStore;
import charnel.store.bones.Filed;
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
final class BonesListCommand implements Runnable {
    private final Call call;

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

    BonesListCommand(Call call) {
        this.call = call;
    }

    @Override
    public void run() {
        if (graveyard && trash) {
            throw new WrongCall("Give --graveyard or --trash, not both.");
        }
        Area area = trash ? Area.TRASH : graveyard ? Area.GRAVEYARD : Area.HAUNTING;
        BonesStore bones = call.store().bones();
        List<Filed> all = place == null ? bones.list(area) : bones.list(area, Lookup.places(place, call.catalogue()));
        List<Filed> dead = all.stream()
                .filter(filed -> player == null || filed.bones().player().equalsIgnoreCase(Clean.line(player)))
                .toList();
        format.print(
                call,
                () -> dead.stream()
                        .map(filed -> BonesReport.of(filed, call.catalogue(), false))
                        .toList(),
                () -> dead.isEmpty() ? List.of(nobody(area)) : table(dead));
    }

    private String nobody(Area area) {
        if (place != null || player != null) {
            return "No bones match.";
        }
        return switch (area) {
            case HAUNTING -> "None of your dead haunt the dungeon.";
            case GRAVEYARD -> "The graveyard is empty.";
            case TRASH -> "The trash is empty.";
        };
    }

    private List<String> table(List<Filed> dead) {
        boolean shared =
                dead.stream().map(filed -> filed.bones().player()).distinct().count() > 1;
        Table table =
                new Table("<<<><<<<").row("Id", "Name", "Place", "XL", "Hero", "Ghost", "Died", shared ? "Player" : "");
        for (Filed filed : dead) {
            Bones bones = filed.bones();
            DeadHero hero = bones.hero();
            table.row(
                    bones.id(),
                    Wording.brief(hero.name()),
                    bones.place(),
                    hero.xl(),
                    Wording.build(call.catalogue(), hero.species(), hero.background()),
                    Adjective.of(hero.xl()).id(),
                    Wording.day(bones.diedAt()),
                    ((shared && !bones.bot() ? Wording.brief(bones.player()) : "") + remark(filed)).strip());
        }
        return table.linesSparing("Ghost", call.shell().width().getAsInt());
    }

    private static String remark(Filed filed) {
        if (filed.area() == Area.GRAVEYARD) {
            return filed.departed().rest().isPresent()
                    ? " (at rest)"
                    : filed.departed().has(HistoryEntry.Kind.FADED) ? " (faded)" : " (beaten)";
        }
        return filed.bones().won()
                ? " (won)"
                : filed.bones().wizard() ? " (wizard)" : filed.bones().bot() ? " (bot)" : "";
    }
}
