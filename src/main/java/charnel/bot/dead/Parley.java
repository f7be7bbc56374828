package charnel.bot.dead;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.Foe;
import charnel.bot.sense.KnownDead;
import charnel.content.dead.WishKind;
import charnel.grid.Pos;
import charnel.protocol.Chronicle;
import charnel.protocol.Command;
import charnel.protocol.GhostView;
import charnel.protocol.Landmark;
import charnel.protocol.MonsterView;
import charnel.protocol.WishView;
import charnel.travel.Goal;
import charnel.travel.Resting;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Speaks with the dead whose wish has been told: at a resting place, through a vault's glass, or before a loose one is struck. */
public final class Parley {
    private static final double FIT = 0.85;

    /** Weighing is slow, so a ghost that was passed over is weighed again only at the next level. */
    private final Map<String, Integer> passedAt = new HashMap<>();

    /** Goes to any resting place on the floor, rests, and speaks. */
    public Optional<Command> visit(BotContext now) {
        return visit(now, ghost -> true);
    }

    /** Does not wait for the floor to be explored, if the bot is rash or is about to outgrow the ghost. */
    public Optional<Command> visitEarly(BotContext now) {
        return visit(now, ghost -> now.personality().rash() || ghost.levelsLeft() == 0);
    }

    /** Takes up the wish of a ghost that is loose, and not yet hurt. */
    public Optional<Command> hail(BotContext now) {
        return now.foes().stream()
                .map(Foe::monster)
                .filter(monster -> now.health() >= FIT && now.dead().promised().isEmpty())
                .flatMap(monster -> unhurt(monster).stream())
                .flatMap(ghost -> takeUp(now, ghost).stream())
                .findFirst();
    }

    /** Takes up the wish of a ghost behind glass. A rematch is sworn only by a hero who is going in. */
    public static Optional<Command> atGlass(BotContext now, boolean goingIn) {
        return now.view().monsters().stream()
                .filter(MonsterView::sealed)
                .flatMap(monster -> unhurt(monster).stream())
                .filter(ghost -> goingIn || KnownDead.task(ghost) != WishKind.Task.REMATCH)
                .flatMap(ghost -> takeUp(now, ghost).stream())
                .findFirst();
    }

    private static Optional<GhostView> unhurt(MonsterView monster) {
        return Optional.ofNullable(monster.ghost())
                .filter(ghost -> monster.hp() == monster.maxHp()
                        && KnownDead.wishOf(ghost, WishView.State.TOLD).isPresent());
    }

    private static Optional<Command> takeUp(BotContext now, GhostView ghost) {
        return Optional.<Command>of(new Command.TakeUpWish(ghost.departed().id()))
                .filter(command -> now.allows(command) && WishChoice.of(now, ghost) == WishChoice.TAKE_UP);
    }

    private Optional<Command> visit(BotContext now, Predicate<GhostView> due) {
        return now.dead().here().stream()
                .filter(ghost -> ghost.standing() == Chronicle.Standing.WAITING && due.test(ghost))
                .filter(ghost ->
                        !now.dead().promised().contains(ghost) && now.foes().isEmpty())
                .filter(ghost -> passedAt.getOrDefault(ghost.departed().id(), 0)
                        < now.hero().xl())
                .flatMap(ghost -> now.landmarks(Landmark.Kind.RESTING_PLACE).stream()
                        .filter(place -> place.subject().equals(ghost.departed().id()))
                        .flatMap(place -> approach(now, ghost, place.pos()).stream()))
                .findFirst();
    }

    private Optional<Command> approach(BotContext now, GhostView ghost, Pos place) {
        String id = ghost.departed().id();
        if (now.here().distanceTo(place) > 1) {
            return now.paths().toward(Goal.beside(place, now.floor().size()));
        }
        if (Resting.wouldHelp(now.hero())
                && now.view().haunts().isEmpty()
                && !now.stallWatch().isSpent()) {
            return Optional.of(new Command.Wait());
        }
        Command reading = new Command.ReadMorgue(id);
        if (!ghost.studied() && now.allows(reading)) {
            return Optional.of(reading);
        }
        Command speech = new Command.Speak(id);
        if (!now.allows(speech) || now.health() < FIT || WishChoice.of(now, ghost) == WishChoice.LEAVE) {
            passedAt.put(id, now.hero().xl());
            return Optional.empty();
        }
        return Optional.of(speech);
    }
}
