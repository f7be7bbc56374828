package charnel.engine.action;

import charnel.engine.measure.ActorNames;
import charnel.engine.measure.Perception;
import charnel.engine.rules.Alerts;
import charnel.engine.rules.Placement;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Actor;
import charnel.engine.world.Order;
import charnel.grid.Direction;
import charnel.grid.Pos;
import charnel.protocol.Report.Tone;
import charnel.text.Ids;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Shouting, and orders to allies. Each takes a turn, and foes hear it too. */
final class OrderActions {
    private static final int EARSHOT = 12;
    private static final int ORDER_NOISE = 6;
    private static final int RETREAT = 5;

    private OrderActions() {}

    static Outcome shout(PlayContext play) {
        play.log.say(Tone.PLAIN, "You shout for attention!");
        Alerts.noise(play, play.hero.body.pos, EARSHOT);
        return Outcome.TURN;
    }

    static Outcome attack(PlayContext play, Pos target) {
        Actor foe = play.level().monsterAt(target);
        if (foe == null || !Perception.heroSees(play, foe) || play.isOnHerosSide(foe)) {
            return new Outcome.Refused("You see no foe there.");
        }
        if (play.level().separates(play.hero.body.pos, target)) {
            return new Outcome.Refused("Nothing crosses the vault's seal.");
        }
        return give(play, "attack " + ActorNames.noun(play, foe).text(), ally -> Order.attack(foe));
    }

    static Outcome follow(PlayContext play) {
        return give(play, "follow you", ally -> Order.FOLLOW);
    }

    static Outcome waitHere(PlayContext play) {
        return give(play, "wait here", ally -> Order.hold(ally.pos));
    }

    static Outcome fallBack(PlayContext play, Direction way) {
        Set<Pos> taken = new HashSet<>();
        return give(play, "fall back to the " + Ids.of(way), ally -> {
            Pos far = ally.pos.plus(way.dx() * RETREAT, way.dy() * RETREAT);
            Pos post = Stream.concat(
                            Stream.of(ally.pos), Placement.near(play, ally.pos, RETREAT, play.stats(ally)).stream())
                    .filter(tile -> !taken.contains(tile))
                    .min(Comparator.comparingInt(far::squaredDistanceTo))
                    .orElse(ally.pos);
            taken.add(post);
            return Order.hold(post);
        });
    }

    /** A ghost that walks with the hero goes its own way: leaving it somewhere safe would undo the point of an escort. */
    private static Outcome give(PlayContext play, String words, Function<Actor, Order> order) {
        Pos hero = play.hero.body.pos;
        List<Actor> near = play.level().monsters().stream()
                .filter(monster -> play.isOnHerosSide(monster)
                        && monster.pos.distanceTo(hero) <= EARSHOT
                        && !play.level().separates(hero, monster.pos))
                .toList();
        List<Actor> heeding = near.stream().filter(ally -> ally.bonesId == null).toList();
        if (heeding.isEmpty()) {
            return new Outcome.Refused(near.isEmpty() ? "No ally is near enough to hear." : "A ghost takes no orders.");
        }
        heeding.forEach(ally -> ally.order = order.apply(ally));
        play.log.say(Tone.PLAIN, "You tell your " + (heeding.size() == 1 ? "ally" : "allies") + " to " + words + ".");
        Alerts.noise(play, hero, ORDER_NOISE);
        return Outcome.TURN;
    }
}
