package charnel.bot.upkeep;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.FightingStyle;
import charnel.bot.sense.Tactic;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Spell;
import charnel.judge.Body;
import charnel.judge.EffectJudge;
import charnel.judge.Purpose;
import charnel.protocol.Command;
import charnel.protocol.TalentView;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Learns the strongest spells that can be cast, forgetting weaker ones to make room. */
public final class Memorise implements Tactic {
    private static final int WORST_FAILURE = 30;

    @Override
    public Optional<Command> propose(BotContext now) {
        if (now.style() != FightingStyle.MAGE) {
            return Optional.empty();
        }
        List<TalentView> known = now.view().spells();
        return now.view().library().stream()
                .filter(spell -> spell.failure() <= WORST_FAILURE
                        && merit(now, spell) > 0
                        && level(spell) <= now.hero().xl())
                .filter(spell -> known.stream()
                        .noneMatch(
                                held -> held.talent().id().equals(spell.talent().id())))
                .sorted(Comparator.comparingDouble(spell -> -merit(now, spell)))
                .flatMap(spell -> learn(now, spell, known).stream())
                .filter(now::allows)
                .findFirst();
    }

    private static Optional<Command> learn(BotContext now, TalentView spell, List<TalentView> known) {
        if (spell.obstacle() == null) {
            return Optional.of(new Command.Memorise(spell.talent().id()));
        }
        // The first spell is kept, as something to cast when magic runs low.
        List<TalentView> weaker = known.stream()
                .skip(1)
                .filter(held -> merit(now, held) + 1.5 < merit(now, spell))
                .sorted(Comparator.comparingDouble(held -> merit(now, held)))
                .toList();
        int lacking = level(spell) - now.hero().spellLevels();
        boolean wouldFit =
                lacking > 0 && weaker.stream().mapToInt(Memorise::level).sum() >= lacking;
        return wouldFit ? Optional.of(new Command.Forget(weaker.get(0).talent().id())) : Optional.empty();
    }

    static int level(TalentView spell) {
        return spell.talent() instanceof Spell learnt ? learnt.level() : 0;
    }

    /** How much a spell would add, leaving aside whether it can be cast. */
    static double merit(BotContext now, TalentView spell) {
        Power power = spell.talent().power();
        Set<Purpose> purposes = now.usables().purposes(power);
        if (isStaple(now, spell)) {
            return level(spell) + 1;
        }
        if (purposes.contains(Purpose.BLINK) || purposes.contains(Purpose.HEAL)) {
            return 6;
        }
        return purposes.isEmpty() ? 0 : level(spell) / (power.has(Effect.Damage.class) ? 1.2 : 2.0);
    }

    /** Whether a spell could be a caster's main attack: it summons allies, or hurts the living at range. */
    static boolean isStaple(BotContext now, TalentView spell) {
        Power power = spell.talent().power();
        return power.has(Effect.Summon.class)
                || (power.needsTarget()
                        && power.reach() > 2
                        && new EffectJudge(now.view().catalogue(), 1, Body.PLAIN).damage(power.effects()) > 0);
    }
}
