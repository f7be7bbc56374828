package charnel.bot.fight;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Foe;
import charnel.bot.sense.Usable;
import charnel.content.basic.Element;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Effect;
import charnel.content.power.Status;
import charnel.judge.Body;
import charnel.judge.EffectJudge;
import charnel.judge.Impact;
import charnel.protocol.MonsterView;
import charnel.protocol.Preview;
import java.util.List;

/** Values an attack by how much of the foes' damage per turn it removes. */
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
                    double damage = odds.meanDamage() + asDamage(now, usable, foe);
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
                                .mapToDouble(id -> ofAlly(
                                        now.view().catalogue().monsters().get(id),
                                        foe,
                                        foe.monster().body(now.floor())))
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
    private static double ofAlly(MonsterKind ally, Foe foe, Body body) {
        double lasts =
                Math.min(TURNS_OF_SERVICE, ally.hp() / (1 + foe.forecast().its().maxDamage() / 3.0));

        double blows = ally.attacks().stream()
                .mapToDouble(blow -> body.meanDamage(blow.dice(), Element.PHYSICAL, false))
                .sum();
        return lasts * (blows * ALLY_ACCURACY + foe.matchup().dealt() / 4);
    }

    /** The damage that would be as good as a power's other effects. */
    private static double asDamage(BotContext now, Usable usable, Foe foe) {
        EffectJudge judge = new EffectJudge(
                now.view().catalogue(), usable.potency(), foe.monster().body(now.floor()));
        double total = 0;
        for (Impact impact : judge.of(usable.power().effects())) {
            if (impact.dose() != null && impact.harms() && !impact.repeatsOn(judge.body())) {
                total += ofStatus(judge, impact.dose(), foe);
            }
            if (impact.cloud() != null && now.floor().cloud(foe.pos()).isEmpty()) {
                total += TURNS_IN_CLOUD * judge.damage(impact.cloud().effects());
            }
        }
        return total;
    }

    private static double ofStatus(EffectJudge judge, Impact.Dose dose, Foe foe) {
        Status status = dose.status();
        double lasting =
                Math.min(status.fragile() ? 2 : dose.turns(), foe.matchup().turnsToWin() - 1);
        double eachTurn = judge.damage(status.eachTurn())
                + hindrance(status.stats()) * foe.matchup().dealt();
        return lasting * eachTurn * dose.percent() / 100;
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
