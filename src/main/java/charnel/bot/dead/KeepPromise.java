package charnel.bot.dead;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Oaths;
import charnel.bot.sense.Pacing;
import charnel.content.dead.WishKind;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.GhostView;
import charnel.protocol.MonsterView;
import charnel.protocol.WishView;
import charnel.travel.Goal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Sees through a wish that has been taken up. A keepsake goes with the hero's ordinary descent. */
public final class KeepPromise {
    /** The turns for which a foe that a wish has roused is waited for, and after which it is no longer looked for. */
    private static final int LONGEST_WAIT = 25;

    private static final int LONGEST_SEARCH = 300;
    private static final int ARM_IN_ARM = 2;

    private final Map<String, Integer> spent = new HashMap<>();
    private final Pacing pacing = new Pacing();

    /** A keepsake bars the hero's escapes, so it is dropped when one is needed. */
    public Optional<Command> dropKeepsake(BotContext now) {
        return now.dead()
                .promised(WishKind.Task.FINISH)
                .filter(ghost -> !now.foes().isEmpty() && now.health() < 0.65 && Oaths.isLifeAtStake(now))
                .map(ghost -> new Command.Speak(ghost.departed().id()));
    }

    public Optional<Command> keepWatch(BotContext now) {
        return now.dead().promised(WishKind.Task.VIGIL).map(ghost -> new Command.Wait());
    }

    /** Walks a companion to its goal, or waits for the foe that must be beaten. */
    public Optional<Command> attend(BotContext now) {
        return now.dead()
                .promised(WishKind.Task.COMPANY)
                .filter(ghost -> spend(ghost, LONGEST_SEARCH))
                .flatMap(ghost -> escort(now, ghost))
                .or(() ->
                        quarry(now).filter(ghost -> spend(ghost, LONGEST_WAIT)).map(ghost -> new Command.Wait()));
    }

    /** Paces an explored floor for a foe that did not come. */
    public Optional<Command> search(BotContext now) {
        return quarry(now)
                .filter(ghost -> spend(ghost, LONGEST_SEARCH))
                .flatMap(ghost -> pacing.step(now).or(() -> pacing.turn(now)));
    }

    private static Optional<GhostView> quarry(BotContext now) {
        return now.dead()
                .promised(WishKind.Task.AVENGE)
                .or(() -> now.dead()
                        .promised(WishKind.Task.REMATCH)
                        .filter(ghost -> now.sightings().hasMetLooseGhost()));
    }

    private boolean spend(GhostView ghost, int most) {
        String id = ghost.departed().id();
        return spent.getOrDefault(id, 0) < most && spent.merge(id, 1, Integer::sum) > 0;
    }

    private static Optional<Command> escort(BotContext now, GhostView ghost) {
        Optional<Pos> companion = now.view().monsters().stream()
                .filter(monster -> monster.ally() && monster.ghost() != null && !monster.summoned())
                .map(MonsterView::pos)
                .findFirst();
        if (companion.filter(pos -> pos.distanceTo(now.here()) > ARM_IN_ARM).isPresent()
                && now.view().turn() % 3 != 0) {
            return Optional.of(new Command.Wait());
        }
        return Optional.ofNullable(ghost.wish())
                .map(WishView::goal)
                .map(goal -> now.paths()
                        .toward(Goal.beside(goal, now.floor().size()))
                        .orElse(new Command.Wait()));
    }
}
