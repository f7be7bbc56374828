package charnel.engine.measure;

import charnel.content.basic.Colour;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.engine.world.Actor;
import charnel.engine.world.Level;
import charnel.grid.Line;
import charnel.grid.Pos;
import charnel.text.English;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether the hero may aim a power at a tile, and whom it would endanger. It uses only what the hero knows. */
public final class Aiming {
    private Aiming() {}

    /** The hero's weapon as a power, so that it is aimed like any other. A reaching weapon strikes over heads. */
    public static Power weapon(AttackProfile arms) {
        String missile = arms.missile();
        return new Power(
                missile == null ? Power.Shape.SMITE : Power.Shape.DART,
                arms.reach(),
                0,
                0,
                null,
                List.of(new Effect.Strike()),
                List.of(),
                missile,
                Colour.BROWN);
    }

    public static Optional<String> refusal(GameState now, Power power, Pos target) {
        Level level = now.level();
        Pos origin = now.hero.body.pos;
        boolean smites = power.shape() == Power.Shape.SMITE;
        if (!power.needsTarget()) {
            return Optional.empty();
        }
        if (!level.size().contains(target) || origin.distanceTo(target) > power.reach()) {
            return Optional.of("That is out of range.");
        }
        if (level.separates(origin, target) && level.memory.knows(target)) {
            return Optional.of("Nothing crosses the vault's seal.");
        }
        if (target.equals(origin) && (power.has(Effect.Strike.class) || power.shape() == Power.Shape.CONE)) {
            return Optional.of("You cannot aim that at yourself.");
        }
        if (power.has(Effect.Dig.class)) {
            return Optional.empty();
        }
        if (smites && !level.memory.sees(target)) {
            return Optional.of("You cannot see that place.");
        }
        if (power.has(Effect.Leap.class) && !level.memory.ground.at(target).holds(now.stats(now.hero.body))) {
            return Optional.of("You could not stand there.");
        }
        boolean needsLine = !smites
                || power.has(Effect.Strike.class)
                || power.has(Effect.Leap.class)
                || power.has(Effect.Apport.class);
        boolean blocked = needsLine
                && Line.clear(
                                origin,
                                target,
                                0,
                                tile -> level.memory.ground.at(tile).blocksShots())
                        .isEmpty();
        return blocked ? Optional.of("You have no clear line to that place.") : Optional.empty();
    }

    /** The actors in sight whom a power would touch, nearest the start of its path first. */
    public static List<Actor> caught(GameState now, PowerUse use, PowerArea footprint) {
        List<Actor> caught = new ArrayList<>();
        for (Pos tile : footprint.area()) {
            Actor actor = now.actorAt(tile);
            if (actor != null && Perception.heroSees(now, actor) && use.affects(now, now.hero.body, actor)) {
                caught.add(actor);
            }
        }
        return caught;
    }

    /** Whom a power would harm that the player might not wish, and what it would put the hero in. */
    public static Optional<String> warning(GameState now, PowerUse use, Pos target) {
        PowerArea footprint = PowerArea.expected(now, use.power(), target);
        return Stream.concat(
                        harmToFriends(now, use, footprint).stream(),
                        Hazards.onUsing(now, use, footprint, target)
                                .map(hazard -> "You would land in the " + hazard + ".")
                                .stream())
                .reduce((first, second) -> first + " " + second);
    }

    private static Optional<String> harmToFriends(GameState now, PowerUse use, PowerArea footprint) {
        if (use.power().shape() == Power.Shape.SELF) {
            return Optional.empty();
        }
        List<String> friends = caught(now, use, footprint).stream()
                .filter(actor -> now.isOnHerosSide(actor) && AttackOdds.harms(now, use.power(), actor))
                .map(actor -> ActorNames.noun(now, actor).text())
                .distinct()
                .toList();
        return friends.isEmpty()
                ? Optional.empty()
                : Optional.of("That would harm "
                        + (friends.size() > 2 ? friends.get(0) + " and others" : English.list(friends)) + ".");
    }
}
