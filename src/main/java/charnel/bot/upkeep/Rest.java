package charnel.bot.upkeep;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.FightingStyle;
import charnel.bot.sense.Tactic;
import charnel.bot.sense.Usable;
import charnel.content.basic.Stat;
import charnel.grid.Pos;
import charnel.judge.Purpose;
import charnel.protocol.Command;
import charnel.protocol.HeroView;
import charnel.protocol.MonsterView;
import charnel.travel.Resting;
import java.util.List;
import java.util.Optional;

/** Recovers between fights, out of sight of whatever could not be dealt with. */
public final class Rest implements Tactic {
    private static final double TIRED = 0.9;
    private static final int LONGEST = 600;

    private int rested;

    @Override
    public Optional<Command> propose(BotContext now) {
        HeroView hero = now.hero();
        boolean heals = !hero.stats().has(Stat.NO_HEALING);
        boolean tired = (heals && now.health() < TIRED)
                || (now.style() == FightingStyle.MAGE && hero.mp() < hero.maxMp() * TIRED)
                || Resting.isAiling(hero);
        if (!now.foes().isEmpty() || !(rested > 0 ? Resting.wouldHelp(hero) : tired)) {
            rested = 0;
            return heals || !now.foes().isEmpty() ? Optional.empty() : mend(now);
        }
        if (rested++ > LONGEST || (!now.view().haunts().isEmpty() && now.health() > 0.5)) {
            return Optional.empty();
        }
        return now.sightings().sawThreats() ? takeCover(now) : Optional.of(new Command.Wait());
    }

    /** Heals by other means, for a hero who does not heal by resting. */
    private static Optional<Command> mend(BotContext now) {
        if (now.health() >= TIRED) {
            return Optional.empty();
        }
        int missing = now.hero().maxHp() - now.hero().hp();
        return now.means(Purpose.HEAL).stream()
                .filter(usable -> !usable.precious()
                        || (now.health() < (usable.isPlentiful() ? 0.7 : usable.isItem() ? 0.45 : 0.6)
                                && usable.healing(now) <= missing))
                .findFirst()
                .map(Usable::use);
    }

    private static Optional<Command> takeCover(BotContext now) {
        List<Pos> watchers = now.view().monsters().stream()
                .filter(MonsterView::isThreat)
                .map(MonsterView::pos)
                .toList();

        return now.paths().direct().step(now.paths().outOfSightOf(watchers)).or(() -> Optional.of(new Command.Wait()));
    }
}
