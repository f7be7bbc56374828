package charnel.engine.magic;

import charnel.content.basic.Colour;
import charnel.content.basic.Element;
import charnel.content.basic.ItemCategory;
import charnel.content.basic.Terrain;
import charnel.content.power.Effect;
import charnel.engine.measure.ActorNames;
import charnel.engine.measure.ItemNames;
import charnel.engine.measure.Perception;
import charnel.engine.rules.Alerts;
import charnel.engine.rules.Clouds;
import charnel.engine.rules.HitPoints;
import charnel.engine.rules.Narrator;
import charnel.engine.rules.Placement;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.engine.world.Piles;
import charnel.grid.Direction;
import charnel.grid.Line;
import charnel.grid.Pos;
import charnel.protocol.Report.Tone;
import charnel.text.Ids;
import charnel.text.Noun;
import charnel.text.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The effects that belong to haunts. None destroys an item, moves a key, or puts anything out of reach. */
final class HauntEffects {
    private static final int ARMS_LENGTH = 4;
    private static final int DOOR_RADIUS = 9;
    private static final int SLAM_NOISE = 8;

    private HauntEffects() {}

    static void misplace(PlayContext play) {
        Pack pack = play.hero.pack;
        Pos hero = play.hero.body.pos;
        List<Pos> hiding = Placement.reachable(play, hero).stream()
                .filter(tile -> !tile.equals(hero))
                .toList();
        Optional<Character> taken = play.rng.pickAny(pack.letters().stream()
                .filter(letter -> !pack.isEquipped(letter))
                .toList());
        if (taken.isEmpty() || hiding.isEmpty()) {
            play.log.say(Tone.GHOSTLY, "You have nothing loose to lose.");
            return;
        }
        Item item = pack.remove(taken.get());
        Pos place = play.rng.pick(hiding);
        play.level().items.add(place, item);
        play.log.say(
                Tone.DANGER,
                "You are missing " + ItemNames.of(play, item) + ". Something clatters to the "
                        + Ids.of(Direction.bearing(hero, place)) + ".");
    }

    static void hurl(EffectContext context, Effect.Hurl effect, Actor victim) {
        PlayContext play = context.play();
        Piles piles = play.level().items;
        Optional<Pos> loose = play.rng.pickAny(within(
                play,
                victim.pos,
                ARMS_LENGTH,
                tile -> !tile.equals(victim.pos)
                        && !piles.at(tile).isEmpty()
                        && play.kind(piles.at(tile).get(0)).category() != ItemCategory.KEY));
        String missile = "a stone";
        if (loose.isPresent()) {
            Item item = piles.take(loose.get(), 0);
            missile = ItemNames.of(play, item);
            Placement.drop(play, victim.pos, item);
            play.log.animate(
                    Line.through(loose.get(), victim.pos, loose.get().distanceTo(victim.pos), tile -> false),
                    List.of(victim.pos),
                    Colour.WHITE);
        }
        batter(context, victim, context.roll(effect.dice(), effect.growth()), missile);
    }

    static void topple(EffectContext context, Effect.Topple effect, Actor victim) {
        PlayContext play = context.play();
        Optional<Pos> standing = play.rng.pickAny(within(
                play,
                victim.pos,
                2,
                tile -> (play.terrain(tile) == Terrain.FURNITURE || play.terrain(tile) == Terrain.STATUE)
                        && Clouds.mayAlter(play, tile)));
        String what = standing.map(
                        tile -> play.terrain(tile) == Terrain.STATUE ? "a toppling statue" : "toppling furniture")
                .orElse("falling masonry");
        standing.or(() -> play.rng.pickAny(within(play, victim.pos, 1, tile -> play.terrain(tile) == Terrain.FLOOR)))
                .ifPresent(tile -> play.level().ground.set(tile, Terrain.RUBBLE));
        batter(context, victim, context.roll(effect.dice(), effect.growth()), what);
    }

    static void slamDoors(EffectContext context) {
        PlayContext play = context.play();
        List<Pos> doors = within(
                play,
                context.target(),
                DOOR_RADIUS,
                tile -> play.terrain(tile) == Terrain.CLOSED_DOOR
                        || (play.terrain(tile) == Terrain.OPEN_DOOR
                                && play.actorAt(tile) == null
                                && play.level().items.at(tile).isEmpty()));
        doors.forEach(door -> play.level()
                .ground
                .set(door, play.terrain(door) == Terrain.OPEN_DOOR ? Terrain.CLOSED_DOOR : Terrain.OPEN_DOOR));
        play.log.say(
                Tone.GHOSTLY,
                doors.isEmpty()
                        ? "With no door to slam, it pounds on the walls."
                        : doors.size() == 1
                                ? "A door bangs on its hinges."
                                : doors.size() + " doors bang on their hinges.");
        Alerts.noise(play, context.target(), SLAM_NOISE);
    }

    static void fright(EffectContext context, Effect.Fright effect, Actor victim) {
        PlayContext play = context.play();
        if (play.isBelow(effect.belowPercent(), victim)) {
            play.log.tell(Tone.DANGER, "{subject's} heart stops.", victim);
            HitPoints.hurt(play, victim, victim.hp, context.source());
        } else {
            play.log.tell(
                    Tone.DANGER,
                    "{subject's} heart stumbles. Under " + effect.belowPercent()
                            + "% of full health, it would have stopped.",
                    victim);
        }
    }

    private static void batter(EffectContext context, Actor victim, int roll, String with) {
        PlayContext play = context.play();
        int damage = HitPoints.dealt(
                victim, HitPoints.mitigated(play, victim, Element.PHYSICAL, roll, false), context.source());
        if (Perception.heroSees(play, victim)) {
            // The missile may be an artefact named by untrusted bones, so it is never part of the template.
            String template =
                    "{subject} <are> hit by {object}" + (damage == 0 ? ", but to no harm." : " (" + damage + ").");
            play.log.say(Narrator.ill(victim), Sentence.of(template, ActorNames.noun(play, victim), Noun.of(with)));
        }
        HitPoints.hurt(play, victim, damage, context.source());
    }

    private static List<Pos> within(PlayContext play, Pos centre, int radius, Predicate<Pos> wanted) {
        return centre.square(radius).stream()
                .filter(tile -> play.level().size().contains(tile)
                        && !play.level().separates(centre, tile)
                        && wanted.test(tile))
                .toList();
    }
}
