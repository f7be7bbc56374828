package charnel.bot.quest;

import charnel.bot.dead.Parley;
import charnel.bot.sense.BotContext;
import charnel.bot.sense.FightCost;
import charnel.bot.sense.Foe;
import charnel.bot.sense.KnownDead;
import charnel.bot.sense.Tactic;
import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.content.dead.WishKind;
import charnel.content.floor.Branch;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Chronicle;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.Landmark;
import charnel.protocol.MonsterView;
import charnel.travel.Goal;
import charnel.travel.Resting;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Judges a vault through its glass, opens it if the fight looks worth having, and leaves it when that is over. */
public final class Vaults implements Tactic {
    /** The share of full health that the bot will risk on an optional fight. */
    private static final double STAKE = 0.5;

    private static final int ROOM = 3;

    private final Set<Place> judged = new HashSet<>();

    @Override
    public Optional<Command> propose(BotContext now) {
        FloorView floor = now.floor();
        List<Landmark> seals = now.landmarks(Landmark.Kind.SEAL);
        Optional<Pos> gate = seals.stream()
                .map(Landmark::pos)
                .filter(pos -> floor.terrain(pos) == Terrain.RUNED_DOOR || !floor.isSealedOff(pos))
                .findFirst();
        if (gate.isEmpty()) {
            return Optional.empty();
        }
        if (now.isSealedIn()) {
            return now.paths().goAndDo(gate.get(), new Command.Traverse());
        }
        boolean compelled = isCompelled(now);
        if ((judged.contains(floor.place()) || wouldBreakFaith(now)) && !compelled) {
            return Optional.empty();
        }
        boolean door = floor.terrain(gate.get()) == Terrain.RUNED_DOOR;
        if (now.here().distanceTo(gate.get()) > (door ? 1 : 0)) {
            return now.paths().toward(door ? Goal.beside(gate.get(), floor.size()) : Goal.at(gate.get(), floor.size()));
        }
        if (now.health() < 1
                && Resting.wouldHelp(now.hero())
                && now.view().haunts().isEmpty()
                && !now.stallWatch().isSpent()) {
            return Optional.of(new Command.Wait());
        }
        Optional<Command> reading = now.view().monsters().stream()
                .map(MonsterView::ghost)
                .filter(ghost -> ghost != null && !ghost.studied())
                .<Command>map(ghost -> new Command.ReadMorgue(ghost.departed().id()))
                .filter(now::allows)
                .findFirst();
        if (reading.isPresent()) {
            return reading;
        }
        boolean goingIn = compelled || now.personality().rash() || looksWinnable(now);
        Optional<Command> wish = now.personality().rash() ? Optional.empty() : Parley.atGlass(now, goingIn);
        if (wish.isPresent()) {
            return wish;
        }
        judged.add(floor.place());
        if (!goingIn) {
            return Optional.empty();
        }
        return Optional.of(door ? new Command.Move(Direction.toward(now.here(), gate.get())) : new Command.Traverse());
    }

    /** A rash bot goes in as soon as it has seen the way, with the rest of the floor unexplored. */
    public Optional<Command> proposeRashly(BotContext now) {
        return now.personality().rash()
                        && now.sightings().hasSeenCagedGhost()
                        && !judged.contains(now.floor().place())
                ? propose(now)
                : Optional.empty();
    }

    /** Opens only the seal that stands between the hero and the Keeper. */
    public Optional<Command> proposeIfCompelled(BotContext now) {
        return isCompelled(now) ? propose(now) : Optional.empty();
    }

    private static boolean isCompelled(BotContext now) {
        return now.view().catalogue().branch(now.floor().place()).role() == Branch.Role.FINAL;
    }

    private static boolean wouldBreakFaith(BotContext now) {
        return now.dead().here().stream()
                .anyMatch(ghost -> now.dead().promised().contains(ghost)
                        && ghost.standing() == Chronicle.Standing.WALKING
                        && KnownDead.task(ghost) != WishKind.Task.REMATCH);
    }

    private static boolean looksWinnable(BotContext now) {
        List<Foe> caged = now.view().monsters().stream()
                .filter(MonsterView::sealed)
                .map(monster -> Foe.of(now.view(), monster, now.here()))
                .toList();
        boolean laid = now.sightings().hasSeenCagedGhost()
                && now.dead().here().stream().allMatch(ghost -> ghost.standing() == Chronicle.Standing.AT_REST);
        return (laid || !caged.isEmpty())
                && FightCost.of(caged, ROOM).loss() < STAKE * now.hero().hp();
    }
}
