package charnel.bot.dead;

import charnel.bones.Inherited;
import charnel.bot.sense.BotContext;
import charnel.bot.sense.PowerWorth;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.basic.Stat;
import charnel.content.dead.Bequest;
import charnel.content.power.Power;

/** What a bequest and its burden are worth to the hero, in points of AC. */
final class BequestWorth {
    /** Judging is rough, so a bequest counts for this much before it is judged, and differences are flattened. */
    private static final double HOPE = 3;

    private BequestWorth() {}

    static double of(BotContext now, Inherited inherited) {
        Catalogue catalogue = now.view().catalogue();
        double gift = catalogue
                .bequests()
                .find(inherited.bequest())
                .map(bequest -> gift(now, inherited, bequest))
                .orElse(0.0);
        boolean borne = now.hero().bequests().stream()
                .anyMatch(held -> !held.equals(inherited) && held.burden().equals(inherited.burden()));
        double burden = catalogue
                .burdens()
                .find(inherited.burden())
                .map(kind -> PowerWorth.toHero(now).passive(kind.stats(), kind.triggers()))
                .orElse(0.0);
        double taste =
                0.6 + Rng.stream(now.personality().taste(), inherited.bequest()).below(80) / 100.0;
        return gift * taste + (borne || now.hero().stats().has(Stat.UNBURDENED) ? 0 : PowerWorth.flattened(burden));
    }

    private static double gift(BotContext now, Inherited inherited, Bequest bequest) {
        Catalogue catalogue = now.view().catalogue();
        int xl = now.hero().xl();
        double worth = PowerWorth.toHero(now).passive(bequest.stats(), bequest.triggers());
        worth += catalogue
                .abilities()
                .find(bequest.ability())
                .map(ability -> active(now, ability.power(), xl, Bequest.cooldown(ability)))
                .orElse(0.0);
        worth += catalogue
                .spells()
                .find(inherited.spell())
                .map(spell -> active(now, spell.power(), Bequest.potency(spell, xl), Bequest.cooldown(spell)))
                .orElse(0.0);
        if (inherited.item() != null) {
            double gain = now.itemValues().gainFromHeirloom(inherited);
            // Its rule holds only while it is wielded.
            return gain <= 0 ? 0 : HOPE + PowerWorth.flattened(worth + gain);
        }
        return HOPE + PowerWorth.flattened(worth);
    }

    /** Nothing for a power that no tactic would use. */
    private static double active(BotContext now, Power power, int potency, int cooldown) {
        return now.usables().purposes(power).isEmpty()
                ? -HOPE
                : PowerWorth.toHero(now).active(power, potency, cooldown);
    }
}
