package charnel.bot;

import charnel.bot.dead.KeepPromise;
import charnel.bot.dead.Parley;
import charnel.bot.fight.AnswerPrompt;
import charnel.bot.fight.Approach;
import charnel.bot.fight.Dodge;
import charnel.bot.fight.Empower;
import charnel.bot.fight.FallBack;
import charnel.bot.fight.FightUnseen;
import charnel.bot.fight.Flee;
import charnel.bot.fight.LeaveCloud;
import charnel.bot.fight.SlipAway;
import charnel.bot.fight.Strike;
import charnel.bot.fight.Survive;
import charnel.bot.quest.Bury;
import charnel.bot.quest.Descend;
import charnel.bot.quest.Explore;
import charnel.bot.quest.GoShopping;
import charnel.bot.quest.RobGrave;
import charnel.bot.quest.SeekKeeper;
import charnel.bot.quest.Vaults;
import charnel.bot.quest.Worship;
import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.bot.upkeep.Chores;
import charnel.bot.upkeep.Rest;
import charnel.protocol.Command;
import charnel.protocol.Report;
import charnel.protocol.View;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays one game through its view, as a person would. The order of the tactics is its whole strategy. */
public final class Bot {
    private final BotContext now;
    private final Chores chores = new Chores();
    private final List<Tactic> tactics;
    private @Nullable Command attempt;
    private @Nullable Command last;
    private long lastTime;
    private @Nullable Tactic chosen;

    public Bot(View view) {
        now = new BotContext(view);
        Vaults vaults = new Vaults();
        Parley parley = new Parley();
        KeepPromise promise = new KeepPromise();
        tactics = List.of(
                new AnswerPrompt(),
                promise::dropKeepsake,
                new Dodge(),
                new Survive(),
                new LeaveCloud(),
                parley::hail,
                new SlipAway(),
                new Flee(),
                new FallBack(),
                new Empower(),
                new Strike(),
                new Approach(),
                new FightUnseen(),
                promise::keepWatch,
                new Bury(),
                new Rest(),
                chores,
                promise::attend,
                vaults::proposeRashly,
                parley::visitEarly,
                new Explore(now),
                new Worship(),
                new GoShopping(),
                parley::visit,
                promise::search,
                new RobGrave(),
                vaults,
                new SeekKeeper(),
                new Descend());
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

    /** The name of the tactic behind the latest command. */
    public String reason() {
        return chosen == null ? "" : chosen.getClass().getSimpleName();
    }

    int turnsWithoutProgress() {
        return now.stallWatch().turnsWithoutProgress();
    }

    private Command choose() {
        for (Tactic tactic : tactics) {
            Optional<Command> command = tactic.propose(now);
            if (command.isPresent() && now.allows(command.get())) {
                chosen = tactic;
                return command.get();
            }
        }
        chosen = null;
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
