package charnel.bot.upkeep;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.protocol.Command;
import java.util.List;
import java.util.Optional;

/** Runs the upkeep tactics only after something has changed, so that they are not tried at every step. */
public final class Chores implements Tactic {
    private final List<Tactic> chores;
    private boolean due = true;
    private int growth;

    public Chores(List<Tactic> chores) {
        this.chores = List.copyOf(chores);
    }

    /** Tells it of each command given. */
    public void after(Command command) {
        due |= !(command instanceof Command.Move
                || command instanceof Command.Wait
                || command instanceof Command.Fire
                || command instanceof Command.Invoke
                || command instanceof Command.Traverse);
    }

    @Override
    public Optional<Command> propose(BotContext now) {
        int grown = now.hero().xl() * 4 + now.hero().progress() / 25;
        if ((!due && grown == growth) || !now.foes().isEmpty()) {
            return Optional.empty();
        }
        growth = grown;
        now.reappraise();
        for (Tactic chore : chores) {
            Optional<Command> command = chore.propose(now);
            if (command.isPresent()) {
                return command;
            }
        }
        due = false;
        return Optional.empty();
    }
}
