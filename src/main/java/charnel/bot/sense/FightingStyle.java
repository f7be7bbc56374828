package charnel.bot.sense;

import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.protocol.View;

/** How a hero means to win fights, judged from how they start. */
public enum FightingStyle {
    WARRIOR,
    ARCHER,
    MAGE;

    public static FightingStyle of(View view) {
        Stats schooling = view.hero().background().stats();
        if (!view.spells().isEmpty() && schooling.get(Stat.INTELLIGENCE) > schooling.get(Stat.DEXTERITY)) {
            return MAGE;
        }
        boolean shoots = view.inventory().stream().anyMatch(item -> item.equipped() && ItemValues.isLauncher(item));
        return shoots ? ARCHER : WARRIOR;
    }
}
