package charnel.engine.mind;

import charnel.content.basic.Stat;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Ability;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Talent;
import charnel.engine.magic.ItemUse;
import charnel.engine.magic.Powers;
import charnel.engine.measure.AttackOdds;
import charnel.engine.measure.CastingRules;
import charnel.engine.measure.Delays;
import charnel.engine.measure.Kit;
import charnel.engine.measure.Perception;
import charnel.engine.measure.PowerUse;
import charnel.engine.rules.Placement;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Regrets;
import charnel.engine.rules.Statuses;
import charnel.engine.world.Actor;
import charnel.engine.world.Item;
import charnel.engine.world.Pack;
import charnel.ghost.GhostBody;
import charnel.grid.Pos;
import charnel.judge.EffectJudge;
import charnel.judge.Purpose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** When a monster or a ghost uses a spell, an ability or an item: only when a dry run says that it would help its side. */
final class TalentChoice {
    private static final int HEALS_BELOW = 45;
    private static final int ESCAPES_BELOW = 30;
    private static final int NEAR = 4;

    /** A ghost has many moves with long cooldowns, and holds back only for one that is nearly ready. */
    private static final int WORTH_WAITING = 2 * Delays.TURN;

    private TalentChoice() {}

    /** Perhaps uses a talent, and says whether it did. */
    static boolean tryOne(PlayContext play, Actor monster, Actor prey) {
        MonsterKind kind = play.kind(monster);
        if (Statuses.isCovert(play, monster)) {
            return false;
        }
        if (Kit.carriesAny(play, monster) && tryItem(play, monster, prey)) {
            return true;
        }
        if (kind.talents().isEmpty() || !play.rng.percent(kind.talentChance())) {
            return false;
        }
        List<String> talents = new ArrayList<>(play.rng.shuffled(kind.talents()));
        if (monster.bonesId != null && play.dead.haveLives()) {
            // A fight is short, and the moves not yet seen are what tell one ghost from another.
            talents.sort(Comparator.comparing(monster.cooldowns::containsKey));
        }
        for (String id : talents) {
            Talent talent = play.catalogue.talent(id);
            Optional<Pos> target = isReady(play, monster, talent) && !kind.isAnnounced(talent)
                    ? target(play, monster, prey, PowerUse.of(play, monster, talent))
                    : Optional.empty();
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
                        .distinct()
                        .map(play.catalogue::talent)
                        .filter(talent -> !play.kind(monster).id().equals(GhostBody.KIND)
                                || monster.cooldowns.getOrDefault(talent.id(), 0L) <= play.world.time + WORTH_WAITING)
                        .anyMatch(talent -> target(play, monster, prey, PowerUse.of(play, monster, talent))
                                .isPresent());
    }

    private static boolean tryItem(PlayContext play, Actor monster, Actor prey) {
        Pack pack = Kit.pack(play, monster);
        for (char letter : pack.letters()) {
            Item item = pack.get(letter);
            Optional<Pos> target = PowerUse.of(play, monster, play.kind(item))
                    .filter(use -> Kit.obstacle(play, monster, item).isEmpty()
                            && Regrets.isAtHand(play, monster, item)
                            && isTimeFor(play, monster, prey, use.power()))
                    .flatMap(use -> target(play, monster, prey, use));
            if (target.isPresent()) {
                ItemUse.announce(play, monster, play.kind(item));
                ItemUse.use(play, monster, letter, target.get(), null);
                return true;
            }
        }
        return false;
    }

    /** An item is gone once used, so it waits for its moment: an escape for last, and strength for when the foe is near. */
    private static boolean isTimeFor(PlayContext play, Actor monster, Actor prey, Power power) {
        Set<Purpose> purposes = EffectJudge.purposes(play.catalogue, power);
        if (purposes.contains(Purpose.HEAL)) {
            return play.isBelow(HEALS_BELOW, monster)
                    || (purposes.contains(Purpose.CURE) && play.has(monster, Stat.BLIND));
        }
        if (purposes.contains(Purpose.BLINK) || purposes.contains(Purpose.TELEPORT)) {
            return play.isBelow(ESCAPES_BELOW, monster);
        }
        return purposes.contains(Purpose.EMPOWER)
                ? monster.pos.distanceTo(prey.pos) <= NEAR && play.rng.oneIn(2)
                : play.rng.oneIn(3);
    }

    static boolean isReady(PlayContext play, Actor monster, Talent talent) {
        return isAble(play, monster, talent)
                && monster.cooldowns.getOrDefault(talent.id(), 0L) <= play.world.time
                && (monster.cooldowns.isEmpty()
                        || !monster.cooldowns.containsKey(CastingRules.spentHere(play, talent)));
    }

    /** What stops magic does not stop a heavy swing of a weapon, so a raging ghost still has that. */
    static boolean isAble(PlayContext play, Actor monster, Talent talent) {
        return !play.has(monster, Stat.NO_MAGIC)
                || (talent instanceof Ability ability
                        && ability.windUp() != null
                        && ability.power().has(Effect.Strike.class));
    }

    /** The farthest tile from its prey that a monster could leap to, if it has reason to get away. */
    private static Optional<Pos> refuge(PlayContext play, Actor monster, Actor prey, Power power) {
        boolean pressed = play.isBelow(ESCAPES_BELOW, monster)
                || (standsOff(play, monster) && monster.pos.isAdjacentTo(prey.pos));
        if (!pressed || play.has(monster, Stat.ANCHORED) || monster.pos.distanceTo(prey.pos) > 2) {
            return Optional.empty();
        }
        return Placement.near(play, monster.pos, power.reach(), play.stats(monster)).stream()
                .filter(tile -> tile.distanceTo(prey.pos) > 2
                        && play.hasClearShot(monster.pos, tile)
                        && play.hasClearShot(tile, prey.pos))
                .max(Comparator.comparingInt(prey.pos::squaredDistanceTo));
    }

    private static boolean standsOff(PlayContext play, Actor monster) {
        return play.kind(monster).tactics() == MonsterKind.Tactics.SKIRMISH;
    }

    static Optional<Pos> target(PlayContext play, Actor monster, Actor prey, PowerUse use) {
        Power power = use.power();
        if (power.isPlainLeap() && (standsOff(play, monster) || play.isBelow(ESCAPES_BELOW, monster))) {
            return refuge(play, monster, prey, power);
        }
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
