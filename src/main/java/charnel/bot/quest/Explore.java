package charnel.bot.quest;

import charnel.bot.sense.Bearings;
import charnel.bot.sense.Tactic;
import charnel.content.Place;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.travel.Exploring;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Uncovers the floor and gathers what is worth having, through traps if there is no other way. */
public final class Explore implements Tactic {
    private final Exploring carefully;
    private final Exploring anyhow;
    private @Nullable Place finished;
    private int finishedRevision;
    private int finishedGrowth;
    private boolean forced;

    public Explore(Bearings now) {
        carefully = new Exploring(now.view(), now.paths().careful(), now.pickings());
        anyhow = new Exploring(now.view(), now.paths().heedless(), now.pickings());
    }

    @Override
    public Optional<Command> propose(Bearings now) {
        FloorView floor = now.floor();
        // Searching a finished floor is the dearest thing that the bot does, so it waits for something to change.
        int growth = floor.piles().size()
                + now.paths().exclusions().revision() * 1000
                + (now.isOnTransporter() ? now.view().turn() : 0);
        if (floor.place().equals(finished) && floor.revision() == finishedRevision && growth == finishedGrowth) {
            return Optional.empty();
        }
        forced &= floor.revision() == finishedRevision;
        Optional<Command> command = forced ? Optional.empty() : carefully.command();
        if (command.isEmpty()) {
            forced = true;
            finishedRevision = floor.revision();
            finishedGrowth = growth;
            command = anyhow.command();
        }
        finished = command.isEmpty() ? floor.place() : null;
        forced &= command.isPresent();
        return command;
    }
}
