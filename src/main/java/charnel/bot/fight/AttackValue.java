package charnel.bot.fight;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Foe;
import charnel.bot.sense.Usable;
import charnel.content.Catalogue;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Effect;
import charnel.content.power.Status;
import charnel.protocol.MonsterView;
import charnel.protocol.Preview;
import charnel.travel.Matchup;
import java.util.List;

/** What an attack achieves, as the harm each turn that it takes off the field. */
final class AttackValue {
    private static final double TURNS_IN_CLOUD = 1.5;
    private static final double TURNS_OF_SERVICE = 6;
    private static final double ALLY_ACCURACY = 0.65;

    private AttackValue() {}

    static double ofDamage(Foe foe, double damage) {
        double share = Math.min(1, damage / Math.max(1, foe.monster().hp()));
        double urgency = foe.monster().summoned() ? 0.5 : foe.isHunting() ? 1 : 0.7;
        return share * (foe.matchup().taken() + 1) * urgency;
    }

    static double of(BotContext now, Usable usable, Preview preview) {
        double total = 0;
        for (Foe foe : now.foes()) {
            for (Preview.Odds odds : preview.odds()) {
                if (odds.monsterId() == foe.monster().id()) {
                    double damage = odds.meanDamage() + asDamage(now, usable, foe, odds);
                    total += ofDamage(foe, damage) * odds.hitPercent() / 100;
                }
            }
        }
        return total;
    }

    static double ofSummons(BotContext now, Usable usable, Foe foe) {
        List<String> serving = now.view().monsters().stream()
                .filter(MonsterView::ally)
                .map(ally -> ally.kind().id())
                .toList();
        double damage = 0;
        for (Effect effect : usable.power().effects()) {
            if (effect instanceof Effect.Summon summon
                    && (summon.limit() == 0
                            || serving.stream()
                                            .filter(summon.monsters()::contains)
                                            .count()
                                    < summon.limit())) {
                damage += summon.count().mean()
                        * summon.monsters().stream()
                                .mapToDouble(id ->
                                        ofAlly(now.view().catalogue().monsters().get(id), foe))
                                .average()
                                .orElse(0);
            } else if (effect instanceof Effect.RaiseDead) {
                damage += foe.matchup().dealt()
                        * now.here().square(usable.power().radius()).stream()
                                .filter(pos -> !pos.equals(now.here())
                                        && now.floor().corpse(pos).isPresent())
                                .count();
            }
        }
        // In a crowd or a corridor, allies get in each other's way.
        return ofDamage(foe, damage) / (1 + serving.size() / (double) Math.max(1, now.elbowRoom(foe.pos()) - 1));
    }

    /** What an ally should do to a foe before it falls, and what the hero should do meanwhile. */
    private static double ofAlly(MonsterKind ally, Foe foe) {
        double lasts =
                Math.min(TURNS_OF_SERVICE, ally.hp() / (1 + foe.forecast().its().maxDamage() / 3.0));
        double armour = foe.monster().stats().get(Stat.AC);
        double blows = ally.attacks().stream()
                .mapToDouble(blow -> Math.max(blow.damage() / 8.0, (blow.damage() - armour) / 2))
                .sum();
        return lasts * (blows * ALLY_ACCURACY + foe.matchup().dealt() / 4);
    }

    /** The damage that would be as good as a power's other effects. */
    private static double asDamage(BotContext now, Usable usable, Foe foe, Preview.Odds odds) {
        Catalogue catalogue = now.view().catalogue();
        Integer percent = odds.effectPercent();
        double chance = percent == null ? 1 : percent / 100.0;
        double total = 0;
        for (Effect effect : usable.power().effects()) {
            if (effect instanceof Effect.Afflict afflict) {
                total += chance
                        * ofStatus(
                                catalogue.statuses().get(afflict.status()),
                                afflict.turns()
                                        .grown(afflict.growth(), usable.potency())
                                        .mean(),
                                usable,
                                foe);
            } else if (effect instanceof Effect.Flash flash) {
                total += chance
                        * ofStatus(
                                catalogue.statuses().get(flash.status()),
                                flash.turns().mean(),
                                usable,
                                foe);
            } else if (effect instanceof Effect.MakeCloud made
                    && now.floor().cloud(foe.pos()).isEmpty()) {
                total += TURNS_IN_CLOUD
                        * Matchup.damage(
                                catalogue.clouds().get(made.cloud()).effects(),
                                usable.potency(),
                                foe.monster().stats());
            } else if (effect instanceof Effect.Strike && odds.meanDamage() == 0) {
                total += foe.forecast().yours().meanPerTurn();
            }
        }
        return total;
    }

    private static double ofStatus(Status status, double turns, Usable usable, Foe foe) {
        MonsterView monster = foe.monster();
        if (!status.harmful()
                || monster.statuses().stream()
                        .anyMatch(held -> held.status().id().equals(status.id()))) {
            return 0;
        }
        double lasting = Math.min(status.fragile() ? 2 : turns, foe.matchup().turnsToWin() - 1);
        return lasting
                * (Matchup.damage(status.eachTurn(), usable.potency(), monster.stats())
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
