package charnel.engine.mind;

import charnel.content.basic.Stat;
import charnel.content.creature.MonsterKind;
import charnel.content.creature.MonsterKind.Tactics;
import charnel.engine.measure.Perception;
import charnel.engine.rules.Alerts;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Actor;
import charnel.grid.FieldOfView;
import charnel.protocol.MonsterView.Activity;
import charnel.protocol.Report.Tone;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a monster is aware of. */
final class MonsterSenses {
    private static final int AMBUSH_DISTANCE = 2;
    private static final int SHOUT = 6;
    private static final int SENTRYS_SHOUT = 18;

    private MonsterSenses() {}

    /** The nearest foe that a monster can see and is not sealed off from. Sleeping monsters are ignored. */
    static @Nullable Actor prey(PlayContext play, Actor monster, List<Actor> others) {
        Actor nearest = isPrey(play, monster, play.hero.body) ? play.hero.body : null;
        for (Actor other : others) {
            if (other.activity != Activity.ASLEEP
                    && other.isAlive()
                    && isPrey(play, monster, other)
                    && (nearest == null || other.pos.distanceTo(monster.pos) < nearest.pos.distanceTo(monster.pos))) {
                nearest = other;
            }
        }
        return nearest;
    }

    /** Gives an unaware monster its chance to notice its prey, and says whether it did. */
    static boolean notice(PlayContext play, Actor monster, @Nullable Actor prey) {
        if (prey == null || !play.rng.percent(alertness(play, monster, prey))) {
            return false;
        }
        MonsterKind kind = play.kind(monster);
        monster.activity = Activity.HUNTING;
        monster.goal = prey.pos;
        Optional<String> speech = prey.isHero() ? play.rng.pickAny(kind.says()) : Optional.empty();
        speech.ifPresent(words -> play.log.tell(Tone.NEWS, words, monster, prey));
        if (kind.tactics() == Tactics.SENTRY) {
            play.log.tell(Tone.DANGER, "{subject} <raise> the alarm!", monster);
            Alerts.noise(play, monster.pos, SENTRYS_SHOUT);
        } else if (!play.has(monster, Stat.MINDLESS) && kind.tactics() != Tactics.AMBUSH && play.rng.oneIn(2)) {
            if (speech.isEmpty() && monster.noticed && (monster.bonesId == null || !play.dead.haveLives())) {
                play.log.tell(Tone.PLAIN, outcry(play, monster), monster);
            }
            Alerts.noise(play, monster.pos, SHOUT);
        }
        return true;
    }

    private static boolean isPrey(PlayContext play, Actor monster, Actor other) {
        return other.pos.distanceTo(monster.pos) <= FieldOfView.RADIUS
                && play.areFoes(monster, other)
                && !play.level().separates(monster.pos, other.pos)
                && Perception.sees(play, monster, other);
    }

    /** The percent chance each turn of noticing prey that is in sight. */
    private static int alertness(PlayContext play, Actor monster, Actor prey) {
        int distance = monster.pos.distanceTo(prey.pos);
        if (play.kind(monster).tactics() == Tactics.AMBUSH) {
            return distance <= AMBUSH_DISTANCE ? 100 : 0;
        }
        int keenness = (monster.activity == Activity.ASLEEP ? 36 : 70) + play.rank(monster) * 2 - distance * 2;
        return Math.max(3, keenness - 5 * play.stats(prey).get(Stat.STEALTH));
    }

    private static String outcry(PlayContext play, Actor monster) {
        if (monster.bonesId != null) {
            return "{subject} <moan>!";
        }
        if (play.has(monster, Stat.OPENS_DOORS)) {
            return "{subject} <shout>!";
        }
        return play.terrain(monster.pos).isWater() ? "{subject} <thrash> the water!" : "{subject} <cry> out!";
    }
}
