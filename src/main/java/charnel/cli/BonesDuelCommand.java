package charnel.cli;

import charnel.bones.Departed;
import charnel.engine.Engine;
import charnel.protocol.Game;
import charnel.store.bones.Area;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "duel",
        header = "Fight a ghost now, or watch two fight.",
        description = "You face it in a vault, with a hero fit for its depth. Nothing stored is changed.",
        footer = {
            "  charnel bones duel Mira",
            "  charnel bones duel from-a-friend.json",
            "  charnel bones duel Mira from-a-friend.json"
        })
final class BonesDuelCommand implements Runnable {
    private final Call call;

    @Parameters(index = "0", paramLabel = "BONES", description = BonesCommand.WHICH)
    String first = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "RIVAL",
            description = "Other bones, whose ghost fights in your place.")
    @Nullable
    String second;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the fight's rolls.")
    long seed = System.nanoTime();

    @Mixin
    final Screening screening = new Screening();

    BonesDuelCommand(Call call) {
        this.call = call;
    }

    @Override
    public void run() {
        Departed ghost = find(first);
        Departed rival = second == null ? null : find(second);
        if (rival != null && rival.id().equals(ghost.id())) {
            throw new WrongCall(ghost.name() + " cannot be both sides of a duel.");
        }
        Game duel = Engine.duel(call.catalogue(), seed, ghost, rival);
        if (rival == null) {
            screening.app(call).duel(duel);
        } else {
            screening.app(call).watchDuel(duel);
        }
    }

    private Departed find(String which) {
        return call.store().bones().find(which, Area.HAUNTING, Area.GRAVEYARD).departed();
    }
}
