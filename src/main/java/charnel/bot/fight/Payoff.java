package charnel.bot.fight;

import charnel.bot.sense.Bearings;
import charnel.bot.sense.Foe;
import charnel.bot.sense.Means;
import charnel.content.Catalogue;
import charnel.content.Effect;
import charnel.content.Stat;
import charnel.content.Stats;
import charnel.content.Status;
import charnel.protocol.MonsterView;
import charnel.protocol.Preview;
import charnel.travel.Matchup;

/** What an attack achieves, as the harm each turn that it takes off the field. */
final class Payoff {
    private static final double TURNS_IN_CLOUD = 1.5;

    private Payoff() {}

    static double ofDamage(Foe foe, double damage) {
        double share = Math.min(1, damage / Math.max(1, foe.monster().hp()));
        double urgency = foe.monster().summoned() ? 0.5 : foe.isHunting() ? 1 : 0.7;
        return share * (foe.matchup().taken() + 1) * urgency;
    }

    static double of(Bearings now, Means means, Preview preview) {
        double total = 0;
        for (Foe foe : now.foes()) {
            for (Preview.Odds odds : preview.odds()) {
                if (odds.monsterId() == foe.monster().id()) {
                    double damage = odds.meanDamage() + asDamage(now, means, foe, odds);
                    total += ofDamage(foe, damage) * odds.hitPercent() / 100;
                }
            }
        }
        return total;
    }

    /** The damage that would be as good as a power's other effects. */
    private static double asDamage(Bearings now, Means means, Foe foe, Preview.Odds odds) {
        Catalogue catalogue = now.view().catalogue();
        Integer percent = odds.effectPercent();
        double chance = percent == null ? 1 : percent / 100.0;
        double total = 0;
        for (Effect effect : means.power().effects()) {
            if (effect instanceof Effect.Afflict afflict) {
                total += chance
                        * ofStatus(
                                catalogue.statuses().get(afflict.status()),
                                afflict.turns()
                                        .grown(afflict.growth(), means.potency())
                                        .mean(),
                                means,
                                foe);
            } else if (effect instanceof Effect.Flash flash) {
                total += chance
                        * ofStatus(
                                catalogue.statuses().get(flash.status()),
                                flash.turns().mean(),
                                means,
                                foe);
            } else if (effect instanceof Effect.MakeCloud made
                    && now.floor().cloud(foe.pos()).isEmpty()) {
                total += TURNS_IN_CLOUD
                        * Matchup.damage(
                                catalogue.clouds().get(made.cloud()).effects(),
                                means.potency(),
                                foe.monster().stats());
            } else if (effect instanceof Effect.Strike && odds.meanDamage() == 0) {
                total += foe.forecast().yours().meanPerTurn();
            }
        }
        return total;
    }

    private static double ofStatus(Status status, double turns, Means means, Foe foe) {
        MonsterView monster = foe.monster();
        if (!status.harmful()
                || monster.statuses().stream()
                        .anyMatch(held -> held.status().id().equals(status.id()))) {
            return 0;
        }
        double lasting = Math.min(status.fragile() ? 2 : turns, foe.matchup().turnsToWin() - 1);
        return lasting
                * (Matchup.damage(status.eachTurn(), means.potency(), monster.stats())
                        + hindrance(status.stats()) * foe.matchup().dealt());
    }

    /** The share of a monster's fighting that a status stops. */
    private static double hindrance(Stats stats) {
        if (stats.has(Stat.PARALYSED) || stats.has(Stat.CHARMED)) {
            return 1;
        }
        if (stats.has(Stat.CONFUSED) || stats.has(Stat.BLIND) || stats.has(Stat.AFRAID)) {
            return 0.6;
        }
        return Math.max(0, -stats.get(Stat.SPEED) / 10.0);
    }
}
