package charnel.bot.quest;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.FightingStyle;
import charnel.bot.sense.Tactic;
import charnel.chance.Rng;
import charnel.content.basic.Skill;
import charnel.content.basic.Stat;
import charnel.content.creature.Deed;
import charnel.content.creature.God;
import charnel.protocol.Command;
import charnel.protocol.Landmark;
import java.util.Comparator;
import java.util.Optional;

/** Joins the god whose likes best fit how the hero fights. */
public final class Worship implements Tactic {
    @Override
    public Optional<Command> propose(BotContext now) {
        if (!isSeeking(now)) {
            return Optional.empty();
        }
        Optional<String> chosen = now.view().catalogue().gods().all().stream()
                .filter(god ->
                        !(god.refusesUndead() && now.hero().species().stats().has(Stat.UNDEAD)))
                .max(Comparator.comparingDouble(god -> fit(now, god)))
                .map(God::id);
        return now.landmarks(Landmark.Kind.ALTAR).stream()
                .filter(altar -> chosen.equals(Optional.of(altar.subject())))
                .findFirst()
                .flatMap(altar -> now.paths().goAndDo(altar.pos(), new Command.Worship()));
    }

    static boolean isSeeking(BotContext now) {
        return now.hero().god() == null && !now.personality().godless();
    }

    private static double fit(BotContext now, God god) {
        double piety = 0;
        for (Deed deed : Deed.values()) {
            piety += god.deeds().getOrDefault(deed, 0) * howOften(now, deed);
        }
        return Math.signum(piety)
                * Math.sqrt(Math.abs(piety))
                * (1 + Rng.stream(now.personality().taste(), god.id()).below(100) / 100.0);
    }

    /** About how often the hero will do a deed, per kill. */
    private static double howOften(BotContext now, Deed deed) {
        boolean mage = now.style() == FightingStyle.MAGE;
        return switch (deed) {
            case KILL_LIVING -> 0.7;
            case KILL_UNHOLY -> 0.3;
            case KILL_CASTER, KILL_HELPLESS, DRINK_POTION -> 0.1;
            case KILL_IN_MELEE -> now.style() == FightingStyle.WARRIOR ? 0.9 : 0.2;
            case KILL_BY_MAGIC -> mage ? 0.7 : 0;
            case CAST_SPELL -> mage ? 2 : 0;
            case CAST_NECROMANCY -> now.itemValues().skill(Skill.NECROMANCY) > 0 ? 2 : 0;
            case KILL_BY_ALLY -> now.itemValues().skill(Skill.SUMMONINGS) > 0 ? 0.6 : 0;
            case EXPLORE -> 0.5;
            default -> 0;
        };
    }
}
