package charnel.bot.sense;

import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Status;
import charnel.grid.Pos;
import charnel.judge.Impact;
import charnel.judge.Purpose;
import charnel.protocol.Aimed;
import charnel.protocol.Command;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A spell, ability or known item that could be used now.
 *
 * @param stock the uses that are left in an item
 * @param reliability the chance that it works, from 0 to 1
 *
 */
public record Usable(
        Aimed aimed,
        Power power,
        Set<Purpose> purposes,
        int potency,
        double reliability,
        int magic,
        int piety,
        int stock) {
    /** The least risk that justifies using this. {@code forTheLast} applies to an item's last use; spares lower it. */
    public double worthSpendingAt(double forTheLast) {
        return isItem() ? forTheLast / (1 + Math.min(stock - 1, 5) * 0.15) : piety == 0 ? 0 : 0.25 + piety * 0.04;
    }

    /** Whether using it spends something that rest does not bring back. */
    public boolean precious() {
        return piety > 0 || isItem();
    }

    public boolean isItem() {
        return aimed.letter() != null;
    }

    public Command at(@Nullable Pos target) {
        Character letter = aimed.letter();
        return letter != null
                ? new Command.Use(letter, target)
                : new Command.Invoke(Objects.requireNonNull(aimed.talent()), target);
    }

    public Command use() {
        return at(null);
    }

    public double healing(BotContext now) {
        return now.judgeOnHero(potency).of(power.effects()).stream()
                        .mapToDouble(Impact::healing)
                        .sum()
                * reliability;
    }

    public boolean cures(Status status) {
        return power.effects().stream().anyMatch(effect -> effect instanceof Effect.Cure cure && cure.ends(status));
    }
}
