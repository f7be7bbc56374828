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
 * @param bleeds it is a spell that would be paid for in hit points
 */
public record Usable(
        Aimed aimed,
        Power power,
        Set<Purpose> purposes,
        int potency,
        double reliability,
        int magic,
        int piety,
        int gold,
        boolean bleeds,
        int stock) {
    private static final int PLENTY = 3;
    private static final double GOLD_PER_PIETY = 12;
    private static final double WORTH_BLOOD = 0.3;

    /** The least risk that justifies using this. {@code forTheLast} applies to an item's last use; spares lower it. */
    public double worthSpendingAt(double forTheLast) {
        if (isItem()) {
            return forTheLast / (1 + Math.min(stock - 1, 5) * 0.15);
        }
        return precious() ? 0.25 + (piety + gold / GOLD_PER_PIETY) * 0.04 : bleeds ? WORTH_BLOOD : 0;
    }

    /** Whether using it spends something that rest does not bring back. */
    public boolean precious() {
        return piety > 0 || gold > 0 || isItem();
    }

    public boolean isPlentiful() {
        return stock > PLENTY;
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
