package charnel.bot.fight;

import charnel.bot.sense.BotContext;
import charnel.bot.sense.FightCost;
import charnel.bot.sense.Foe;
import charnel.bot.sense.Tactic;
import charnel.content.basic.Place;
import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.protocol.Command;
import charnel.protocol.FloorView;
import charnel.protocol.Landmark;
import charnel.travel.Goal;
import charnel.travel.Route;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes for the stairs when a fight looks lost and they can be reached in time. */
public final class Flee implements Tactic {
    /** How often one floor is fled at one experience level before the bot stands its ground while it is healthy. */
    private static final int FLIGHTS = 3;

    private static final double LOST = 0.85;
    private static final double SAFE_AGAIN = 0.3;

    /** The turns with no pursuer in sight after which the chase is taken to be over. */
    private static final int SHAKEN_OFF = 12;

    private final Map<String, Integer> flights = new HashMap<>();
    private @Nullable Place fleeing;
    private int lastChased;

    @Override
    public Optional<Command> propose(BotContext now) {
        Place place = now.floor().place();
        if (fleeing == null && now.foes().isEmpty()) {
            return Optional.empty();
        }
        if (now.foes().stream().anyMatch(Foe::isHunting)) {
            lastChased = now.view().turn();
        }
        if (!place.equals(fleeing)
                || now.stallWatch().isSpent()
                || now.view().turn() - lastChased > SHAKEN_OFF
                || (!now.foes().isEmpty() && now.risk() < SAFE_AGAIN)) {
            fleeing = null;
        }
        if (fleeing == null && !looksLost(now)) {
            return Optional.empty();
        }
        Goal exit = exits(now);
        Optional<Route> route = now.paths().direct().route(exit).filter(way -> canMakeIt(now, way));
        if (route.isEmpty()) {
            fleeing = null;
            return Optional.empty();
        }
        if (fleeing == null) {
            flights.merge(tally(now), 1, Integer::sum);
        }
        fleeing = place;
        return route.get().firstMove(now.here()).or(() -> Optional.of(new Command.Traverse()));
    }

    private boolean looksLost(BotContext now) {
        if (now.risk() < LOST
                || now.stallWatch().isSpent()
                || now.hero().stats().has(Stat.CONFUSED)
                || now.hero().stats().has(Stat.NO_RETREAT)
                || now.foes().stream().noneMatch(Foe::isHunting)) {
            return false;
        }
        int fled = flights.getOrDefault(tally(now), 0);
        return fled < FLIGHTS || (now.health() < 0.6 && fled < 4 * FLIGHTS);
    }

    private static String tally(BotContext now) {
        return now.floor().place() + " " + now.hero().xl();
    }

    /** Stairs to a floor that is already known, and from inside a vault, its transporter. */
    private static Goal exits(BotContext now) {
        FloorView floor = now.floor();
        Set<String> known = now.view().floors().stream()
                .map(visited -> visited.place().toString())
                .collect(Collectors.toSet());
        boolean sealedIn = now.isSealedIn();
        BitSet tiles = new BitSet();
        for (Landmark mark : floor.landmarks()) {
            boolean stairs = mark.kind() == Landmark.Kind.STAIRS && known.contains(mark.subject());
            if (stairs || (sealedIn && floor.terrain(mark.pos()) == Terrain.TRANSPORTER)) {
                tiles.set(floor.size().index(mark.pos()));
            }
        }
        return tiles::get;
    }

    /** Whether the blows and shots taken on the way should leave the hero alive. */
    private static boolean canMakeIt(BotContext now, Route route) {
        double harm = 0;
        for (Foe foe : now.foes()) {
            if (foe.isAsleep()) {
                continue;
            }
            double pace = foe.isRooted() ? 0 : foe.pace(now.hero());
            double exposed = foe.actsFromAfar() ? Math.min(route.length() + 1, 8) * 0.5 : 0;
            for (int step = 0; step < route.length(); step++) {
                boolean caught = foe.pos().distanceTo(route.tiles().get(step)) <= pace * (step + 1);
                boolean struckInPassing =
                        step <= foe.distance() || foe.monster().stats().has(Stat.REACH);
                exposed += caught ? Math.max(0.1, Math.min(1, pace - 1 + (struckInPassing ? 1 : 0))) : 0;
            }
            boolean partingBlow = foe.distance() - 1 <= Math.max(0, pace - 1) * route.length();
            harm += foe.matchup().taken() * exposed
                    + (partingBlow ? foe.forecast().its().maxDamage() * 0.7 : 0);
        }
        return harm < now.hero().hp() * 0.7 && !wouldBringTheFightAlong(now, route);
    }

    /** Adjacent monsters follow, except ghosts and summons, so the stairs help only if enough foes stay behind. */
    private static boolean wouldBringTheFightAlong(BotContext now, Route route) {
        List<Foe> followers = now.foes().stream()
                .filter(foe -> foe.isHunting()
                        && !foe.isRooted()
                        && foe.monster().ghost() == null
                        && !foe.monster().summoned())
                .filter(foe -> foe.distance() - (foe.pace(now.hero()) - 1) * route.length() <= 2)
                .toList();
        return FightCost.of(followers, followers.size()).loss() > now.peril().loss() * 0.75;
    }
}
