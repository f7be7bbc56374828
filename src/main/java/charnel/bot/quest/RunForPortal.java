package charnel.bot.quest;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.FightingStyle;
import charnel.bot.sense.Tactic;
import charnel.protocol.Command;
import charnel.travel.Portal;
import charnel.travel.Walker;
import java.util.Optional;

/** Makes for a portal while it is open, if the hero is fit for it. */
public final class RunForPortal implements Tactic {
    private static final double FIT = 0.65;

    /** How many experience levels short of a portal's danger the hero may be. */
    private static final int DARING = 1;

    @Override
    public Optional<Command> propose(BotContext now) {
        if (!now.foes().isEmpty()
                || now.health() < FIT
                || (now.style() == FightingStyle.MAGE
                        && now.hero().mp() < now.hero().maxMp() * FIT)) {
            return Optional.empty();
        }
        return Portal.on(now.view(), now.floor()).stream()
                .filter(portal ->
                        now.hero().xl() + DARING >= portal.branch().danger().get(0))
                .findFirst()
                .flatMap(portal ->
                        now.here().equals(portal.pos()) ? Optional.of(new Command.Traverse()) : step(now, portal));
    }

    private static Optional<Command> step(BotContext now, Portal portal) {
        Walker walker = now.paths().careful();
        return portal.hopedRoute(now.view(), walker)
                .filter(route -> route.length() < portal.turnsLeft()
                        && walker.canStepOn(route.tiles().get(0)))
                .flatMap(route -> route.firstMove(now.here()));
    }
}
