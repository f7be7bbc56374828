package charnel.bot.upkeep;

import charnel.bot.sense.Means;
import charnel.bot.sense.Purpose;
import charnel.bot.sense.Situation;
import charnel.bot.sense.Tactic;
import charnel.content.Effect;
import charnel.content.Power;
import charnel.content.Slot;
import charnel.protocol.Command;
import charnel.protocol.ItemView;
import java.util.List;
import java.util.Optional;

/** Uses at once whatever does lasting good. */
public final class Improve implements Tactic {
    @Override
    public Optional<Command> propose(Situation now) {
        return now.means(Purpose.IMPROVE).stream()
                .filter(means -> means.isItem() && isWanted(now, means.power()))
                .findFirst()
                .map(Means::use)
                .or(() -> recharge(now));
    }

    private static boolean isWanted(Situation now, Power power) {
        List<ItemView> weapon = now.appraisal().worn(Slot.WEAPON);
        for (Effect effect : power.effects()) {
            if (effect instanceof Effect.Rebrand) {
                return weapon.stream().anyMatch(item -> item.brand() == null && !item.artefact());
            }
            if (effect instanceof Effect.Enchant enchant) {
                return now.inventory().stream()
                        .anyMatch(item -> item.equipped() && item.category() == enchant.category() && !item.artefact());
            }
        }
        return true;
    }

    private static Optional<Command> recharge(Situation now) {
        boolean low = now.inventory().stream()
                .anyMatch(item -> item.kind() != null
                        && item.identified()
                        && item.charges() * 2 < item.kind().charges());
        return low ? now.means(Purpose.RECHARGE).stream().findFirst().map(Means::use) : Optional.empty();
    }
}
