package charnel.bot.dead;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.KnownDead;
import charnel.bot.sense.Usable;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.basic.Terrain;
import charnel.content.dead.WishKind;
import charnel.ghost.Ghost;
import charnel.ghost.GhostFactory;
import charnel.judge.Body;
import charnel.judge.EffectJudge;
import charnel.judge.Purpose;
import charnel.protocol.GhostView;
import charnel.protocol.HeroView;
import charnel.protocol.MonsterView;
import charnel.protocol.WishView;
import java.util.Set;

/** What the bot makes of a ghost that has told its wish. */
enum WishChoice {
    TAKE_UP,
    FIGHT,
    LEAVE;

    /** The share of full health that a careful bot will risk for a bequest. */
    private static final double STAKE = 0.7;

    /** What a wish may cost beyond the fight, for the wider choice that it brings and the haunt that it spares. */
    private static final double THIRD_OFFER = 0.25;

    /** A rash bot takes twice the risk, and a proud one leans to the fight. */
    static WishChoice of(BotContext now, GhostView ghost) {
        double fight = fightCost(now, ghost);
        double wish = KnownDead.wishOf(ghost, WishView.State.TOLD)
                .filter(told -> !told.deferred())
                .map(told -> wishCost(now, told.wish().kind().task(), fight))
                .orElse(Double.POSITIVE_INFINITY);
        if (ghost.wish() != null
                && ghost.wish().deferred()
                && !now.personality().proud()) {
            return LEAVE;
        }
        boolean hasBequest = ghost.levelsLeft() >= 0;
        double stake = now.personality().rash() ? 2 * STAKE : hasBequest ? STAKE : STAKE / 2;
        boolean rematch = wish < stake && KnownDead.task(ghost) == WishKind.Task.REMATCH;
        boolean leansToFight = !rematch && (now.personality().proud() || fight + THIRD_OFFER < wish);
        boolean wantsFight = fight < stake && (leansToFight || !hasBequest || wish >= stake);
        return wantsFight ? FIGHT : hasBequest && wish < stake ? TAKE_UP : LEAVE;
    }

    /** As a share of full health. */
    private static double wishCost(BotContext now, WishKind.Task task, double fight) {
        return switch (task) {
            case OFFERING, FINISH -> 0.4;
            case VIGIL, COMPANY -> 0.5;
            case AVENGE -> Math.min(0.4 + fight / 4, fight);
            case REMATCH -> now.view().monsters().stream().anyMatch(MonsterView::ally) ? 2 * fight : fight;
        };
    }

    /** The share of full health that the fight should take, by the numbers that anyone can work out from the morgue. */
    private static double fightCost(BotContext now, GhostView met) {
        Ghost ghost = new GhostFactory(now.view().catalogue()).build(met.departed());
        HeroView hero = now.hero();
        double dealt = perBlow(hero.offence().maxDamage(), ghost.ac(), ghost.ev())
                * 10
                / hero.offence().delay();
        Body body = new Body(
                Stats.NONE.plus(Stat.AC, ghost.ac()).plus(Stat.UNDEAD, 1),
                ghost.maxHp(),
                Set.of(),
                Terrain.FLOOR,
                false);
        double turns = ghost.maxHp() / dealt;
        for (Usable spell : now.means(Purpose.ATTACK)) {
            double perCast = new EffectJudge(now.view().catalogue(), spell.potency(), body)
                            .damage(spell.power().effects())
                    * spell.reliability()
                    * 0.8;
            if (spell.magic() > 0 && perCast > dealt) {
                double casts = Math.min(hero.maxMp() / (double) spell.magic(), ghost.maxHp() / perCast);
                turns = Math.min(turns, casts + (ghost.maxHp() - casts * perCast) / dealt);
            }
        }
        double taken =
                perBlow(ghost.damage(), hero.stats().get(Stat.AC), hero.stats().get(Stat.EV));
        return turns * (taken + (ghost.spells().isEmpty() ? 0 : ghost.hitDice() / 3.0)) / hero.maxHp();
    }

    private static double perBlow(int maxDamage, int ac, int ev) {
        return Math.max(0.1 + maxDamage / 8.0, (maxDamage - ac * 0.8) / 2) * 30 / (30 + Math.max(0, ev));
    }
}
