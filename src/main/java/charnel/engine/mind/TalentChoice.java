package charnel.engine.mind;

import charnel.content.basic.Stat;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Power;
import charnel.content.power.Talent;
import charnel.engine.magic.Powers;
import charnel.engine.measure.AttackOdds;
import charnel.engine.measure.Perception;
import charnel.engine.measure.PowerUse;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Actor;
import charnel.grid.Pos;
import java.util.Optional;
import java.util.stream.Stream;

/** When a monster or a ghost uses a spell or an ability: only when a dry run says that it would help its side. */
final class TalentChoice {
    private TalentChoice() {}

    /** Perhaps uses a talent, and says whether it did. */
    static boolean tryOne(PlayContext play, Actor monster, Actor prey) {
        MonsterKind kind = play.kind(monster);
        if (kind.talents().isEmpty() || !play.rng.percent(kind.talentChance())) {
            return false;
        }
        for (String id : play.rng.shuffled(kind.talents())) {
            Talent talent = play.catalogue.talent(id);
            Optional<Pos> target =
                    isReady(play, monster, talent) ? target(play, monster, prey, talent) : Optional.empty();
            if (target.isPresent()) {
                Powers.invoke(play, monster, talent, target.get(), null);
                return true;
            }
        }
        return false;
    }

    /** Whether a monster has anything worth using from where it stands, now or once it has reloaded. */
    static boolean hasShot(PlayContext play, Actor monster, Actor prey) {
        return !play.has(monster, Stat.NO_MAGIC)
                && play.kind(monster).talents().stream()
                        .map(play.catalogue::talent)
                        .anyMatch(talent -> target(play, monster, prey, talent).isPresent());
    }

    private static boolean isReady(PlayContext play, Actor monster, Talent talent) {
        return !play.has(monster, Stat.NO_MAGIC) && monster.cooldowns.getOrDefault(talent.id(), 0L) <= play.world.time;
    }

    private static Optional<Pos> target(PlayContext play, Actor monster, Actor prey, Talent talent) {
        PowerUse use = PowerUse.of(play, monster, talent);
        Power power = use.power();
        Stream<Actor> friends = play.actors().stream()
                .filter(other -> !play.areFoes(monster, other)
                        && !AttackOdds.harms(play, power, other)
                        && Perception.inLine(play, monster.pos, other.pos));
        Stream<Pos> candidates = power.needsTarget()
                ? Stream.concat(Stream.of(prey), friends).map(actor -> actor.pos)
                : Stream.of(monster.pos);
        return candidates
                .filter(tile -> tile.distanceTo(monster.pos) <= power.reach()
                        && new TalentScore(play, monster, prey, use, tile).gain() > 0)
                .findFirst();
    }
}
