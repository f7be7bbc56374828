package charnel.bot.sense;

import charnel.content.dead.WishKind;
import charnel.content.power.Power;
import charnel.grid.Pos;
import charnel.judge.Purpose;
import charnel.protocol.Command;
import charnel.protocol.GhostView;
import charnel.protocol.WishView;
import org.jspecify.annotations.Nullable;

/** Rules out the commands that would break a wish, until the hero's life is at stake. */
public final class Oaths {
    /** How far from a resting place a watch can be kept. */
    public static final int POST = 2;

    private Oaths() {}

    public static boolean isLifeAtStake(BotContext now) {
        return now.health() < 0.3
                || (now.health() < 0.65 && now.risk() > 1.3)
                || (now.risk() > 0.35 && now.peril().spike() >= now.hero().hp() * 0.9);
    }

    static boolean forbid(BotContext now, Command command) {
        if (now.dead().promised().isEmpty() || isLifeAtStake(now)) {
            return false;
        }
        return (now.dead().promised(WishKind.Task.REMATCH).isPresent() && isUnfair(now, command))
                || now.dead()
                        .promised(WishKind.Task.VIGIL)
                        .map(GhostView::wish)
                        .map(WishView::goal)
                        .filter(post -> leaves(now, post, command))
                        .isPresent();
    }

    private static boolean isUnfair(BotContext now, Command command) {
        if (command instanceof Command.Invoke invoke) {
            return summons(now, now.view().catalogue().talent(invoke.talent()).power());
        }
        return command instanceof Command.Use use
                && now.inventory().stream()
                        .filter(item -> item.letter() == use.letter())
                        .anyMatch(item -> item.category().stacks()
                                || (item.kind() != null
                                        && summons(now, item.kind().power())));
    }

    private static boolean summons(BotContext now, @Nullable Power power) {
        return power != null && now.usables().purposes(power).contains(Purpose.SUMMON);
    }

    private static boolean leaves(BotContext now, Pos post, Command command) {
        if (!(command instanceof Command.Move move)) {
            return command instanceof Command.Traverse;
        }
        Pos to = now.here().plus(move.direction());
        return to.distanceTo(post) > POST
                && now.foes().stream().noneMatch(foe -> foe.pos().equals(to));
    }
}
