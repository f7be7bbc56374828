package charnel.bot.sense;

import charnel.content.basic.ItemCategory;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.Boon;
import charnel.content.creature.God;
import charnel.protocol.HeroView;
import java.util.HashMap;
import java.util.Map;

/** What the hero can never do, by birth or by faith. Those of gear and statuses pass, and are left out. */
public record Prohibitions(Stats stats) {
    public static Prohibitions of(HeroView hero) {
        God god = hero.god();
        return new Prohibitions(hero.species().stats().plus(god == null ? Stats.NONE : terms(god)));
    }

    /** What a god gives and forbids from the start. */
    public static Stats terms(God god) {
        return god.boons().stream()
                .filter(boon -> boon.at() == 0)
                .map(Boon::stats)
                .reduce(Stats.NONE, Stats::plus);
    }

    /** The stats without the prohibitions that would be nothing new. */
    public Stats news(Stats given) {
        Map<Stat, Integer> amounts = new HashMap<>(given.asMap());
        amounts.keySet().removeIf(stat -> stat.isProhibition() && stats.has(stat));
        return Stats.of(amounts);
    }

    /** Whether a potion, scroll, wand or tool is ruled out. */
    boolean ruleOut(ItemCategory category) {
        return switch (category) {
            case POTION -> stats.has(Stat.NO_POTIONS);
            case SCROLL -> stats.has(Stat.NO_SCROLLS);
            default -> stats.has(Stat.NO_WANDS);
        };
    }
}
