package charnel.bot;

import charnel.bot.dead.KeepPromise;
import charnel.bot.dead.Parley;
import charnel.bot.fight.AnswerPrompt;
import charnel.bot.fight.Approach;
import charnel.bot.fight.Dodge;
import charnel.bot.fight.Empower;
import charnel.bot.fight.FallBack;
import charnel.bot.fight.FightUnseen;
import charnel.bot.fight.Flee;
import charnel.bot.fight.GiveGround;
import charnel.bot.fight.LeaveCloud;
import charnel.bot.fight.PressTab;
import charnel.bot.fight.SlipAway;
import charnel.bot.fight.Strike;
import charnel.bot.fight.Survive;
import charnel.bot.quest.Bury;
import charnel.bot.quest.Descend;
import charnel.bot.quest.Explore;
import charnel.bot.quest.GoShopping;
import charnel.bot.quest.Itinerary;
import charnel.bot.quest.RobGrave;
import charnel.bot.quest.RunForPortal;
import charnel.bot.quest.SeekKeeper;
import charnel.bot.quest.Vaults;
import charnel.bot.quest.Worship;
import charnel.bot.sense.BotContext;
import charnel.bot.sense.Tactic;
import charnel.bot.upkeep.Chores;
import charnel.bot.upkeep.Discard;
import charnel.bot.upkeep.Equip;
import charnel.bot.upkeep.Identify;
import charnel.bot.upkeep.Improve;
import charnel.bot.upkeep.Memorise;
import charnel.bot.upkeep.Rest;
import charnel.bot.upkeep.Train;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the bot plays. The order of a style's tactics is its whole strategy. */
public enum PlayStyle {
    /** As well as it can. */
    FULL,
    /** It only explores, fights the nearest, rests, wears the best gear and descends. */
    TAB;

    Chores chores() {
        return new Chores(
                this == TAB
                        ? List.of(new Equip(), new Discard())
                        : List.of(
                                new Train(),
                                new Equip(),
                                new Memorise(),
                                new Improve(),
                                new Identify(),
                                new Discard()));
    }

    List<Tactic> tactics(BotContext now, Chores chores, @Nullable String god) {
        Vaults vaults = new Vaults();
        if (this == TAB) {
            return List.of(
                    new AnswerPrompt(),
                    new PressTab(),
                    new Rest(),
                    chores,
                    new Explore(now),
                    vaults::proposeIfCompelled,
                    new SeekKeeper(),
                    new Descend(new Itinerary(context -> false)));
        }
        Worship worship = new Worship(god);
        Parley parley = new Parley();
        KeepPromise promise = new KeepPromise();
        return List.of(
                new AnswerPrompt(),
                promise::dropKeepsake,
                new Dodge(),
                new Survive(),
                new LeaveCloud(),
                parley::hail,
                new SlipAway(),
                new Flee(),
                new GiveGround(),
                new FallBack(),
                new Empower(),
                new Strike(),
                new Approach(),
                new FightUnseen(),
                promise::keepWatch,
                new Bury(),
                new RunForPortal(),
                new Rest(),
                chores,
                promise::attend,
                vaults::proposeRashly,
                parley::visitEarly,
                new Explore(now),
                worship,
                new GoShopping(),
                parley::visit,
                promise::search,
                new RobGrave(),
                vaults,
                new SeekKeeper(),
                new Descend(new Itinerary(worship::isSeeking)));
    }
}
