package charnel.store;

import charnel.TestContent;
import charnel.bones.HistoryEntry;
import charnel.bot.Bot;
import charnel.chance.Rng;
import charnel.content.Catalogue;
import charnel.content.dead.RuleSet;
import charnel.engine.Engine;
import charnel.engine.world.Encounter;
import charnel.engine.world.World;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.Game;
import charnel.protocol.GameStarter;
import charnel.protocol.Lettered;
import charnel.protocol.Report;
import charnel.protocol.Setup;
import charnel.protocol.View;
import charnel.store.disk.Home;
import charnel.store.json.Json;
import charnel.store.upgrade.RecordCopy;
import java.time.Clock;
import java.util.List;
import java.util.function.Supplier;

/** Short ways to play stored games. */
final class Games {
    static final Catalogue CATALOGUE = TestContent.CATALOGUE;

    private Games() {}

    /** A hall that saves before {@code submit} returns. */
    static GameStarter hall(Home home) {
        return hall(home, CATALOGUE);
    }

    static GameStarter hall(Home home, Catalogue catalogue) {
        return new StoreGameStarter(new Store(home, catalogue).local(), Clock.systemUTC(), Runnable::run);
    }

    static Setup wizard(String name, long seed) {
        return wizard(name, seed, RuleSet.DEFAULT, 0);
    }

    static Setup wizard(String name, long seed, String ghosts, int vaultChance) {
        return new Setup(name, "human", "fighter", seed, "local", ghosts, false, vaultChance, true, false);
    }

    static <T extends Game> T type(T game, String... lines) {
        for (String line : lines) {
            for (Report report : game.submit(new Command.Wizard(line))) {
                if (report instanceof Report.Refusal refusal) {
                    throw new IllegalStateException(line + ": " + refusal.reason());
                }
            }
        }
        return game;
    }

    static World world(Game game) {
        return (game instanceof StoreSession session ? session.engine : (Engine) game).world();
    }

    /** All that a save would hold of a game's world. */
    static String state(Game game) {
        return Json.line(world(game));
    }

    /** As if the hero had walked past every vault. */
    static void seeTheDead(Game game) {
        for (Encounter encounter : world(game).encounters.values()) {
            if (!encounter.seen) {
                encounter.history.add(
                        HistoryEntry.of(HistoryEntry.Kind.MET, world(game).setup.name() + " passed by."));
            }
            encounter.seen = true;
        }
    }

    /** Mostly what the bot would do, and now and then anything at all, which opens and cancels prompts. */
    static Supplier<Command> restless(Game game, Rng rng) {
        Bot bot = new Bot(game.view());
        return () -> rng.oneIn(4) ? anything(game.view(), rng) : bot.decide(List.of());
    }

    static Command anything(View view, Rng rng) {
        char letter = Lettered.LETTERS.charAt(rng.below(view.inventory().size() + 1));
        Pos near = view.hero().pos().plus(rng.between(-3, 3), rng.between(-3, 3));
        return rng.pick(List.of(
                new Command.Move(rng.pick(Direction.ALL)),
                new Command.Wait(),
                new Command.Use(letter, null),
                new Command.Equip(letter),
                new Command.Drop(letter),
                new Command.Aim(near),
                new Command.Choose(letter),
                new Command.Cancel(),
                new Command.PickUp(0),
                new Command.Dig(),
                new Command.Invoke(
                        rng.pickAny(view.spells())
                                .map(spell -> spell.talent().id())
                                .orElse("none"),
                        null)));
    }

    /** The catalogue with one part replaced. */
    static Catalogue with(String part, Object replacement) {
        return new RecordCopy<>(CATALOGUE).with(part, replacement).make();
    }
}
