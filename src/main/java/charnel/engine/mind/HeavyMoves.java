package charnel.engine.mind;

import charnel.content.basic.Stat;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Ability;
import charnel.content.power.Talent;
import charnel.engine.magic.Powers;
import charnel.engine.measure.Perception;
import charnel.engine.measure.PowerUse;
import charnel.engine.measure.WindUps;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Actor;
import charnel.grid.Pos;
import charnel.protocol.Report.Tone;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A monster's announced moves. The hero always gets one action between the warning and the blow. */
final class HeavyMoves {
    private HeavyMoves() {}

    /** Perhaps announces a move. That takes no time, so a hero who steps aside gives up as much as the monster does. */
    static void tryAnnouncing(PlayContext play, Actor monster, Actor prey) {
        MonsterKind kind = play.kind(monster);
        if (kind.talents().isEmpty() || !monster.isAlive() || !prey.isAlive() || !Perception.heroSees(play, monster)) {
            return;
        }
        for (String id : kind.talents()) {
            Talent talent = play.catalogue.talent(id);
            Optional<Pos> target = kind.isAnnounced(talent) && TalentChoice.isReady(play, monster, talent)
                    ? TalentChoice.target(play, monster, prey, PowerUse.of(play, monster, talent))
                    : Optional.empty();
            if (target.isPresent() && play.rng.oneIn(4)) {
                announce(play, monster, prey, talent, target.get());
                return;
            }
        }
    }

    /** Spends a turn of a monster that has announced a move: it holds, strikes, or finds that the moment has gone. */
    static void carryOn(PlayContext play, Actor monster, Actor.WindUp windUp, @Nullable Actor prey) {
        if (play.world.journal.recordedAt < windUp.at()) {
            return;
        }
        monster.windUp = null;
        if (prey == null) {
            play.log.tell(Tone.PLAIN, "{subject} <lose> sight of {its} mark, and <let> the moment go.", monster);
        } else if (!monster.pos.equals(windUp.from())
                || play.has(monster, Stat.CONFUSED)
                || play.has(monster, Stat.AFRAID)
                || !TalentChoice.isAble(play, monster, play.catalogue.talent(windUp.talent()))) {
            play.log.tell(Tone.GOOD, "{subject} <are> knocked out of {its} stride.", monster);
        } else {
            boolean empty = WindUps.area(play, windUp).stream()
                    .map(play::actorAt)
                    .noneMatch(other -> other != null && play.areFoes(monster, other));
            Powers.invoke(play, monster, play.catalogue.talent(windUp.talent()), windUp.target(), null);
            if (empty) {
                play.log.tell(Tone.PLAIN, "It finds nothing but air.", monster);
            }
        }
    }

    private static void announce(PlayContext play, Actor monster, Actor prey, Talent talent, Pos target) {
        String warning = talent instanceof Ability ability && ability.windUp() != null
                ? ability.windUp()
                : "{subject} <begin> the long words of " + talent.name() + ".";
        play.log.tell(play.isOnHerosSide(monster) ? Tone.PLAIN : Tone.DANGER, warning, monster, prey);
        play.show(monster, talent.id());
        Powers.startCooldown(play, monster, talent);
        monster.windUp = new Actor.WindUp(talent.id(), target, monster.pos, play.world.time, monster.hp);
    }
}
