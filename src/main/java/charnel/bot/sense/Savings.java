package charnel.bot.sense;

import charnel.judge.Purpose;
import charnel.protocol.TalentView;

/** Keeps gold back for the abilities that are paid for in a fight. */
public final class Savings {
    private static final int USES_KEPT = 3;

    private Savings() {}

    public static int spare(BotContext now) {
        int dearest = now.view().abilities().stream()
                .filter(ability ->
                        !now.usables().purposes(ability.talent().power()).contains(Purpose.IMPROVE))
                .mapToInt(TalentView::gold)
                .max()
                .orElse(0);
        return now.hero().gold() - USES_KEPT * dearest;
    }
}
