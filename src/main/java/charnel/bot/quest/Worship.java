package charnel.bot.quest;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.FightingStyle;
import charnel.bot.sense.Prohibitions;
import charnel.bot.sense.Tactic;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Skill;
import charnel.content.basic.Stat;
import charnel.content.basic.Stats;
import charnel.content.creature.Deed;
import charnel.content.creature.God;
import charnel.judge.StatWorth;
import charnel.protocol.Command;
import charnel.protocol.Landmark;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Joins the god whose likes and terms best fit the hero. */
public final class Worship implements Tactic {
    /** A god makes up for a prohibition, so none counts for more than this many points of AC. */
    private static final double HARSHEST = 5;

    /** The points of AC that would double a god's appeal. */
    private static final double TERMS_SCALE = 30;

    /** What a promised book is worth to a caster, in points of AC. */
    private static final double BOOK = 4;

    private final @Nullable String wanted;

    /** {@code wanted} is the id of a god to join in place of the best, if that god will have the hero. */
    public Worship(@Nullable String wanted) {
        this.wanted = wanted;
    }

    @Override
    public Optional<Command> propose(BotContext now) {
        if (!isSeeking(now)) {
            return Optional.empty();
        }
        Optional<String> chosen = now.view().catalogue().gods().all().stream()
                .filter(god ->
                        !(god.refusesUndead() && now.hero().species().stats().has(Stat.UNDEAD)))
                .max(Comparator.comparing((God god) -> god.id().equals(wanted))
                        .thenComparingDouble(god -> fit(now, god)))
                .map(God::id);
        return now.landmarks(Landmark.Kind.ALTAR).stream()
                .filter(altar -> chosen.equals(Optional.of(altar.subject())))
                .findFirst()
                .flatMap(altar -> now.paths().goAndDo(altar.pos(), new Command.Worship()));
    }

    public boolean isSeeking(BotContext now) {
        return now.hero().god() == null && (wanted != null || !now.personality().godless());
    }

    private static double fit(BotContext now, God god) {
        double piety = 0;
        for (Deed deed : Deed.values()) {
            piety += god.deeds().getOrDefault(deed, 0) * howOften(now, deed);
        }
        return Math.signum(piety)
                * Math.sqrt(Math.abs(piety))
                * (1 + (terms(now, god) + books(now, god)) / TERMS_SCALE)
                * Math.pow(now.personality().liking(god.id()), 2);
    }

    /** What joining gives and forbids at once. A prohibition that the hero was born with costs nothing. */
    private static double terms(BotContext now, God god) {
        return Prohibitions.of(now.hero()).news(Prohibitions.terms(god)).asMap().entrySet().stream()
                .mapToDouble(term -> Math.max(
                        -HARSHEST,
                        StatWorth.of(
                                Stats.NONE.plus(term.getKey(), term.getValue()), now.style() == FightingStyle.MAGE)))
                .sum();
    }

    private static double books(BotContext now, God god) {
        return now.style() != FightingStyle.MAGE
                ? 0
                : BOOK
                        * god.boons().stream()
                                .flatMap(boon -> now.view().catalogue().items().find(boon.item()).stream())
                                .filter(gift -> gift.category() == ItemCategory.BOOK)
                                .count();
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
            case SPEND_GOLD, DESCEND -> 0.03;
            default -> 0;
        };
    }
}
