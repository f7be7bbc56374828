package charnel.bot.fight;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.protocol.Command;
import charnel.travel.Attacks;
import charnel.travel.Goal;
import java.util.Optional;

/** Does what the Tab key does: attacks the nearest foe, or steps towards it. */
public final class PressTab implements Tactic {
    @Override
    public Optional<Command> propose(BotContext now) {
        return now.foes().stream()
                .flatMap(foe -> Attacks.on(now.view(), foe.monster())
                        .or(() -> now.paths()
                                .direct()
                                .step(Goal.beside(foe.pos(), now.floor().size())))
                        .stream())
                .findFirst();
    }
}
