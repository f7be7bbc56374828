package charnel.engine.mind;

import charnel.content.basic.Stat;
import charnel.content.creature.MonsterKind.Tactics;
import charnel.content.power.Stage;
import charnel.engine.magic.Powers;
import charnel.engine.measure.AttackProfile;
import charnel.engine.measure.Delays;
import charnel.engine.measure.Perception;
import charnel.engine.measure.PowerUse;
import charnel.engine.rules.Melee;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.world.Actor;
import charnel.grid.Line;
import charnel.grid.Pos;
import charnel.protocol.MonsterView.Activity;
import charnel.protocol.Report.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One turn of one monster, by plain named states: asleep, wandering, hunting and fleeing. */
public final class MonsterMind {
    private static final int FLEES_BELOW = 30;
    private static final int RALLIES_AT = 70;
    private static final int SKIRMISH_DISTANCE = 3;

    private static final int SCENT = 6;
    private static final int STROLL = 12;

    private final PlayContext play;
    private final MonsterMovement movement;
    private final Obedience obedience;
    private final List<Actor> herosSide = new ArrayList<>();

    public MonsterMind(PlayContext play) {
        this.play = play;
        this.movement = new MonsterMovement(play);
        this.obedience = new Obedience(play, movement, this::engage, this::strikeInPlace);
    }

    /** Lists the hero's allies once a round, so that each monster need not search all actors for a target. */
    public void muster() {
        herosSide.clear();
        for (Actor monster : play.level().monsters()) {
            if (play.isOnHerosSide(monster)) {
                herosSide.add(monster);
            }
        }
    }

    /** Has a monster act, and gives how long that took before speed. */
    public int act(Actor monster) {
        Pos from = monster.pos;
        boolean counted = play.duel && monster.bonesId != null && !play.level().isSealedIn(from);
        int before = counted ? actsCounted() : 0;
        int delay = choose(monster);
        if (counted && actsCounted() == before) {
            play.count(monster, from.equals(monster.pos) ? "wait" : "move");
        }
        return Pursuit.pace(play, monster, from, delay);
    }

    private int actsCounted() {
        return play.ghostActs.values().stream().mapToInt(Integer::intValue).sum();
    }

    private int choose(Actor monster) {
        if (play.has(monster, Stat.PARALYSED)) {
            monster.windUp = null;
            return Delays.TURN;
        }
        Actor prey = MonsterSenses.prey(
                play, monster, play.isOnHerosSide(monster) ? play.level().monsters() : herosSide);
        if (monster.windUp != null) {
            HeavyMoves.carryOn(play, monster, monster.windUp, prey);
            return Delays.TURN;
        }
        if (monster.activity == Activity.ASLEEP
                || (monster.activity == Activity.WANDERING && !play.isOnHerosSide(monster))) {
            return MonsterSenses.notice(play, monster, prey) || monster.activity == Activity.ASLEEP
                    ? Delays.TURN
                    : wander(monster);
        }
        if (play.has(monster, Stat.FRENZIED) || (play.has(monster, Stat.CONFUSED) && !play.rng.oneIn(3))) {
            return movement.stumble(monster);
        }
        if (isRouted(monster)) {
            return flee(monster, prey);
        }
        OptionalInt obeyed = monster.order == null ? OptionalInt.empty() : obedience.act(monster, monster.order, prey);
        return obeyed.orElseGet(() -> prey == null ? search(monster) : engage(monster, prey));
    }

    private void strikeInPlace(Actor monster, Actor prey) {
        if (!TalentChoice.tryOne(play, monster, prey) && canStrike(monster, prey)) {
            Melee.attack(play, monster, prey);
        }
    }

    private int engage(Actor monster, Actor prey) {
        int delay = fight(monster, prey);
        HeavyMoves.tryAnnouncing(play, monster, prey);
        return delay;
    }

    private boolean isRouted(Actor monster) {
        boolean fleeing = monster.activity == Activity.FLEEING;
        boolean cowed = play.kind(monster).tactics() == Tactics.COWARD
                && !play.isOnHerosSide(monster)
                && play.isBelow(fleeing ? RALLIES_AT : FLEES_BELOW, monster);
        if (cowed && !fleeing) {
            play.log.tell(Tone.PLAIN, "{subject} <turn> to flee.", monster);
        }
        monster.activity = cowed ? Activity.FLEEING : Activity.HUNTING;
        return cowed || play.has(monster, Stat.AFRAID);
    }

    private int fight(Actor monster, Actor prey) {
        monster.goal = prey.pos;
        if (enterStage(monster, prey) || holdsCorridor(monster, prey) || TalentChoice.tryOne(play, monster, prey)) {
            return Delays.TURN;
        }
        OptionalInt manoeuvre = manoeuvre(monster, prey);
        if (manoeuvre.isPresent()) {
            return manoeuvre.getAsInt();
        }
        if (canStrike(monster, prey)) {
            play.count(monster, AttackProfile.of(play, monster).missile() == null ? "strike" : "shoot");
            Melee.attack(play, monster, prey);
            return Delays.TURN;
        }
        return movement.toward(monster, prey.pos).orElse(Delays.TURN);
    }

    /** Spends a turn on the next stage of a long fight, if the monster has been brought that low. */
    private boolean enterStage(Actor monster, Actor prey) {
        List<Stage> stages = play.kind(monster).stages();
        if (monster.stage >= stages.size()
                || !play.isBelow(stages.get(monster.stage).belowPercent(), monster)) {
            return false;
        }
        Stage stage = stages.get(monster.stage++);
        monster.profile = null;
        play.log.tell(Tone.DANGER, stage.message(), monster, prey);
        Powers.resolve(
                play,
                Source.of(play, monster, Source.Means.MAGIC),
                PowerUse.exact(stage.power(), play.rank(monster)),
                stage.power().needsTarget() ? prey.pos : monster.pos,
                null);
        return true;
    }

    /** A brawler that is unhurt makes its foe come into the narrow place, but its patience is not endless. */
    private boolean holdsCorridor(Actor monster, Actor prey) {
        return play.kind(monster).tactics() == Tactics.BRAWL
                && !monster.ally
                && !play.isBelow(100, monster)
                && isCramped(monster.pos)
                && !isCramped(prey.pos)
                && !canStrike(monster, prey)
                && !play.rng.oneIn(8);
    }

    /** What a monster's tactics have it do in place of closing and striking, if anything. */
    private OptionalInt manoeuvre(Actor monster, Actor prey) {
        int distance = monster.pos.distanceTo(prey.pos);
        OptionalInt hold = OptionalInt.of(Delays.TURN);
        return switch (play.kind(monster).tactics()) {
            case SKIRMISH -> distance == 1 ? OptionalInt.empty() : standOff(monster, prey, distance);
            case FLIT -> distance == 1 && play.rng.oneIn(2) ? movement.away(monster, prey.pos) : OptionalInt.empty();
            case PACK -> distance > 1 && waitsInTheOpen(monster, prey) ? hold : OptionalInt.empty();
            case SENTRY ->
                distance <= SKIRMISH_DISTANCE && !play.rng.oneIn(3)
                        ? movement.away(monster, prey.pos)
                        : OptionalInt.empty();
            default -> OptionalInt.empty();
        };
    }

    /** Backs away from a foe that is close. Otherwise it shoots if it has a launcher, or waits for its next chance. */
    private OptionalInt standOff(Actor monster, Actor prey, int distance) {
        boolean shoots = AttackProfile.of(play, monster).missile() != null;
        if (!(shoots ? canStrike(monster, prey) : TalentChoice.hasShot(play, monster, prey))) {
            return OptionalInt.empty();
        }
        OptionalInt step = distance < SKIRMISH_DISTANCE && play.rng.oneIn(2)
                ? movement.away(monster, prey.pos)
                : OptionalInt.empty();
        return shoots ? step : OptionalInt.of(step.orElse(Delays.TURN));
    }

    /** Whether a pack monster waits outside a corridor in the hope of surrounding its prey. It gives up in time. */
    private boolean waitsInTheOpen(Actor monster, Actor prey) {
        boolean company = play.level().monsters().stream()
                .anyMatch(other -> other.id != monster.id
                        && other.kind.equals(monster.kind)
                        && other.pos.distanceTo(monster.pos) <= SKIRMISH_DISTANCE);
        return company
                && !play.isBelow(100, monster)
                && isCramped(prey.pos)
                && !isCramped(monster.pos)
                && monster.pos.distanceTo(prey.pos) <= SKIRMISH_DISTANCE
                && !play.rng.oneIn(8);
    }

    private boolean isCramped(Pos pos) {
        return pos.neighbours().stream()
                        .filter(tile -> play.terrain(tile).isWalkable())
                        .count()
                <= 3;
    }

    private boolean canStrike(Actor monster, Actor prey) {
        int distance = monster.pos.distanceTo(prey.pos);
        AttackProfile arms = AttackProfile.of(play, monster);
        return !arms.blows().isEmpty() && (distance == 1 || (distance <= arms.reach() && hasLine(monster, prey, arms)));
    }

    /** A polearm strikes over heads, but a missile would hit whoever is in the way. */
    private boolean hasLine(Actor monster, Actor prey, AttackProfile arms) {
        return Line.clear(
                        monster.pos,
                        prey.pos,
                        0,
                        tile -> play.terrain(tile).blocksShots()
                                || (arms.missile() != null && play.actorAt(tile) != null))
                .isPresent();
    }

    private int flee(Actor monster, @Nullable Actor threat) {
        if (threat == null) {
            return Delays.TURN;
        }
        return movement.away(monster, threat.pos).orElseGet(() -> fight(monster, threat));
    }

    private int search(Actor monster) {
        Actor hero = play.hero.body;
        if (play.isOnHerosSide(monster)) {
            return monster.pos.distanceTo(hero.pos) > Obedience.HEEL || !Perception.inLine(play, monster.pos, hero.pos)
                    ? movement.toward(monster, hero.pos).orElse(Delays.TURN)
                    : Delays.TURN;
        }
        OptionalInt step = monster.goal == null ? OptionalInt.empty() : movement.toward(monster, monster.goal);
        if (step.isEmpty()) {
            boolean scent = monster.pos.distanceTo(hero.pos) <= SCENT
                    && !play.level().separates(monster.pos, hero.pos)
                    && !play.has(monster, Stat.BLIND)
                    && !play.rng.oneIn(4);
            monster.goal = scent ? hero.pos : null;
            monster.activity = scent ? Activity.HUNTING : Activity.WANDERING;
        }
        return step.orElse(Delays.TURN);
    }

    private int wander(Actor monster) {
        OptionalInt step = monster.goal == null ? OptionalInt.empty() : movement.toward(monster, monster.goal);
        if (step.isEmpty()) {
            Pos next = monster.pos.plus(play.rng.between(-STROLL, STROLL), play.rng.between(-STROLL, STROLL));
            boolean roams = play.kind(monster).tactics() != Tactics.AMBUSH
                    && play.terrain(next).holds(play.stats(monster))
                    && !play.level().separates(monster.pos, next);
            monster.goal = roams ? next : null;
        }
        return step.orElse(Delays.TURN);
    }
}
