package charnel.bot;

import charnel.bot.fight.Dodge;
import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.bot.upkeep.Chores;
import charnel.protocol.Command;
import charnel.protocol.Report;
import charnel.protocol.View;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays one game through its view, as a person would. */
public final class Bot {
    private final BotContext now;
    private final Chores chores;
    private final List<Tactic> tactics;
    private final boolean wary;
    private @Nullable Command attempt;
    private @Nullable Command last;
    private long lastTime;

    public Bot(View view) {
        this(view, PlayStyle.FULL, null);
    }

    Bot(View view, PlayStyle style, @Nullable String god) {
        now = new BotContext(view);
        wary = style == PlayStyle.FULL;
        chores = style.chores();
        tactics = style.tactics(now, chores, god);
    }

    /** The next command, given what came of the last. */
    public Command decide(List<Report> reports) {
        review(reports);
        now.refresh();
        Command command = choose();
        attempt = now.view().prompt().isPresent() ? attempt : command;
        last = command;
        lastTime = now.view().time();
        chores.after(command);
        return command;
    }

    int turnsWithoutProgress() {
        return now.stallWatch().turnsWithoutProgress();
    }

    private Command choose() {
        for (Tactic tactic : tactics) {
            Optional<Command> command = tactic.propose(now);
            if (command.isPresent() && now.allows(command.get())) {

                return wary && Dodge.walksIntoHarm(now, command.get()) ? new Command.Wait() : command.get();
            }
        }

        return new Command.Wait();
    }

    /** An attempt that took no time, once its prompts are over, was refused or came to nothing. */
    private void review(List<Report> reports) {
        View view = now.view();
        if (last instanceof Command.Drop) {
            now.autoPickup().leave(view.floor(), now.here());
        }
        if (last == null || view.time() != lastTime) {
            // A question that opens now, as a bequest does, is no part of the attempt.
            attempt = null;
            return;
        }
        if (view.prompt().isEmpty()) {
            if (attempt != null && !(attempt instanceof Command.Train)) {
                now.refused().note(attempt, lastTime);
            }
        } else if (reports.stream().anyMatch(Report.Refusal.class::isInstance)) {
            now.refused().note(last, lastTime);
        }
    }
}
