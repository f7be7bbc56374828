package charnel.bot.quest;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.content.basic.Place;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.travel.Exploring;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Uncovers the floor and gathers what is worth having, through traps if there is no other way. */
public final class Explore implements Tactic {
    private final Exploring carefully;
    private final Exploring anyhow;

    /** Searching a finished floor is slow, so it is skipped until that floor changes. */
    private final Map<Place, Look> finished = new HashMap<>();

    private @Nullable Look forced;

    private record Look(int revision, int piles, boolean excluded, boolean sealedIn) {}

    public Explore(BotContext now) {
        carefully = new Exploring(now.view(), now.paths().careful(), now.autoPickup());
        anyhow = new Exploring(now.view(), now.paths().heedless(), now.autoPickup());
    }

    @Override
    public Optional<Command> propose(BotContext now) {
        FloorView floor = now.floor();
        Look look = new Look(
                floor.revision(),
                floor.piles().size(),
                now.paths().exclusions().hasAny(floor.place()),
                now.isSealedIn());
        if (look.equals(finished.get(floor.place()))) {
            return Optional.empty();
        }
        Optional<Command> command = look.equals(forced) ? Optional.empty() : carefully.command();
        if (command.isEmpty()) {
            command = anyhow.command();
            forced = command.isPresent() ? look : null;
        }
        if (command.isEmpty()) {
            finished.put(floor.place(), look);
        }
        return command;
    }
}
