package charnel.bot.quest;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.FightingStyle;
import charnel.bot.sense.Tactic;
import charnel.content.basic.Place;
import charnel.content.basic.Terrain;
import charnel.grid.Direction;
import charnel.grid.DistanceMap;
import charnel.grid.Pos;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.Landmark;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Makes for a portal while it is open, if the hero is fit for it. Unseen ground on the way is hoped to be floor. */
public final class RunForPortal implements Tactic {
    private static final double FIT = 0.65;

    /** How many experience levels short of a portal's danger the hero may be. */
    private static final int DARING = 1;

    @Override
    public Optional<Command> propose(BotContext now) {
        if (!now.foes().isEmpty()
                || now.health() < FIT
                || (now.style() == FightingStyle.MAGE
                        && now.hero().mp() < now.hero().maxMp() * FIT)) {
            return Optional.empty();
        }
        return now.landmarks(Landmark.Kind.STAIRS).stream()
                .filter(stairs -> now.floor().closesIn(stairs.pos()).isPresent()
                        && now.hero().xl() + DARING >= now.view().catalogue().danger(Place.parse(stairs.subject())))
                .findFirst()
                .flatMap(portal -> now.here().equals(portal.pos())
                        ? Optional.of(new Command.Traverse())
                        : step(now, portal.pos()));
    }

    private static Optional<Command> step(BotContext now, Pos portal) {
        FloorView floor = now.floor();
        IntPredicate steppable = now.paths().careful().steppable();
        Predicate<Pos> safe = tile -> steppable.test(floor.size().index(tile));
        DistanceMap hoped = DistanceMap.from(
                List.of(portal),
                floor.size(),
                tile -> floor.terrain(tile) == Terrain.UNSEEN || tile.equals(now.here()) || safe.test(tile));
        int left = hoped.at(now.here());
        if (left >= floor.closesIn(portal).orElse(0)) {
            return Optional.empty();
        }
        return now.here().neighbours().stream()
                .filter(tile -> hoped.at(tile) < left && safe.test(tile))
                .min(Comparator.comparingInt(portal::squaredDistanceTo))
                .map(tile -> new Command.Move(Direction.toward(now.here(), tile)));
    }
}
