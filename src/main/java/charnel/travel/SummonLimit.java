package charnel.travel;

import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.protocol.Command;
import charnel.protocol.View;
import java.util.Optional;

/** Whether a summoning would spend a turn and magic on nothing, since all that it can call is already in sight. */
public final class SummonLimit {
    private SummonLimit() {}

    public static Optional<String> futility(View view, Command command) {
        if (!(command instanceof Command.Invoke invoke)) {
            return Optional.empty();
        }
        Power power = view.catalogue().talent(invoke.talent()).power();
        boolean full = power.onUser().isEmpty()
                && !power.effects().isEmpty()
                && power.effects().stream()
                        .allMatch(effect -> effect instanceof Effect.Summon summon && isFull(view, summon));
        return full ? Optional.of("You have all the servants that it can call.") : Optional.empty();
    }

    private static boolean isFull(View view, Effect.Summon summon) {
        long serving = view.monsters().stream()
                .filter(monster -> monster.ally()
                        && monster.summoned()
                        && summon.monsters().contains(monster.kind().id()))
                .count();
        return summon.limit() > 0 && serving >= summon.limit();
    }
}
