package charnel.bot.upkeep;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.FightingStyle;
import charnel.bot.sense.ItemValues;
import charnel.bot.sense.Tactic;
import charnel.content.ItemKind;
import charnel.content.basic.Skill;
import charnel.content.basic.Slot;
import charnel.content.power.Spell;
import charnel.protocol.Command;
import charnel.protocol.ItemView;
import charnel.protocol.SkillView;
import charnel.protocol.Training;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Steers experience to the few skills that give most for their next level. */
public final class Train implements Tactic {
    private static final int AT_ONCE = 3;

    private final Deque<Command> changes = new ArrayDeque<>();
    private int plannedFor = -1;

    @Override
    public Optional<Command> propose(BotContext now) {
        int growth = now.hero().xl() * 4 + now.hero().progress() / 25;
        if (growth != plannedFor) {
            plannedFor = growth;
            plan(now);
        }
        return Optional.ofNullable(changes.poll());
    }

    private void plan(BotContext now) {
        Map<Skill, Double> needs = needs(now);
        List<SkillView> skills = new ArrayList<>(now.view().skills());
        skills.sort(Comparator.comparingDouble(skill -> -priority(skill, needs)));
        changes.clear();
        for (int rank = 0; rank < skills.size(); rank++) {
            SkillView skill = skills.get(rank);
            Training training = rank < AT_ONCE && priority(skill, needs) > 0 ? Training.FOCUSED : Training.OFF;
            if (training != skill.training() && skill.level() < Skill.MAX_LEVEL) {
                changes.add(new Command.Train(skill.skill(), training));
            }
        }
    }

    private static double priority(SkillView skill, Map<Skill, Double> needs) {
        return skill.level() >= Skill.MAX_LEVEL
                ? 0
                : needs.getOrDefault(skill.skill(), 0.0) * Math.pow(1.1, skill.aptitude()) / (skill.level() + 3);
    }

    /** How much each skill matters. The levels end up roughly in these proportions. */
    private static Map<Skill, Double> needs(BotContext now) {
        Map<Skill, Double> needs = new EnumMap<>(Skill.class);
        ItemValues itemValues = now.itemValues();
        boolean mage = now.style() == FightingStyle.MAGE;
        int encumbrance = itemValues.worn(Slot.BODY).stream()
                .map(ItemView::kind)
                .filter(Objects::nonNull)
                .mapToInt(ItemKind::encumbrance)
                .sum();
        needs.put(now.hero().offence().skill(), mage ? 0.65 : 1.3);
        needs.put(Skill.FIGHTING, mage ? 0.75 : 1.05);
        needs.put(Skill.ARMOUR, Math.min(0.75, encumbrance / 12.0));
        needs.put(Skill.DODGING, encumbrance < 10 ? 0.7 : 0.45);
        needs.put(Skill.SHIELDS, itemValues.worn(Slot.SHIELD).isEmpty() ? 0 : 0.55);
        needs.put(Skill.EVOCATIONS, 0.22);
        needs.put(Skill.INVOCATIONS, now.hero().god() == null ? 0 : 0.3);
        if (mage) {
            needs.put(Skill.SPELLCASTING, 0.85);
            addSchools(now, needs);
        }
        return needs;
    }

    /** The schools of the two most promising spells, memorised or not. */
    private static void addSchools(BotContext now, Map<Skill, Double> needs) {
        List<Spell> best = Stream.concat(now.view().spells().stream(), now.view().library().stream())
                .filter(spell -> Memorise.isStaple(now, spell)
                        && Memorise.level(spell) <= now.hero().xl() + 2)
                .sorted(Comparator.comparingDouble(spell -> -promise(now, (Spell) spell.talent())))
                .limit(2)
                .map(spell -> (Spell) spell.talent())
                .toList();
        double need = 1.15;
        for (Spell spell : best) {
            for (Skill school : spell.schools()) {
                needs.merge(school, need, Math::max);
            }
            need *= 0.65;
        }
    }

    /** A strong spell is promising, and more so in schools that are already known. */
    private static double promise(BotContext now, Spell spell) {
        return spell.level()
                + 0.6
                        * spell.schools().stream()
                                .mapToInt(now.itemValues()::skill)
                                .average()
                                .orElse(0);
    }
}
