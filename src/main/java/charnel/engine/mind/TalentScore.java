package charnel.engine.mind;

import charnel.content.basic.Stat;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Cloud;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Status;
import charnel.engine.magic.SummonEffects;
import charnel.engine.measure.PowerArea;
import charnel.engine.measure.PowerUse;
import charnel.engine.rules.Movement;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Actor;
import charnel.grid.Pos;
import charnel.judge.Impact;
import charnel.protocol.MonsterView;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The good that one use of a power would do the user's side, counted roughly in bodies helped or hindered. */
record TalentScore(PlayContext play, Actor user, Actor prey, PowerUse use, Pos target) {
    private static final int NEEDS_HEALING = 60;
    private static final Set<MonsterKind.Tactics> CLOSE_FIGHTERS =
            Set.of(MonsterKind.Tactics.CHARGE, MonsterKind.Tactics.BRAWL);

    int gain() {
        Power power = use.power();
        List<Pos> area = PowerArea.of(play, power, user.pos, target).area();
        int gain = 0;
        for (Pos tile : area) {
            Actor actor = play.actorAt(tile);
            if (actor != null && (power.shape() == Power.Shape.SELF || use.affects(play, user, actor))) {
                gain += gainFrom(actor);
                if (power.shape() == Power.Shape.DART) {
                    break;
                }
            }
        }
        boolean otherUse = power.effects().stream().anyMatch(effect -> isUseful(effect, area))
                || (power.effects().isEmpty() && impacts(power.onUser(), user).anyMatch(impact -> helps(impact, user)));
        // A charge is for closing a gap, so whoever has arrived just strikes.
        boolean idleCharge = user.bonesId != null && power.has(Effect.Leap.class) && user.pos.isAdjacentTo(target);
        return idleCharge ? 0 : gain + (otherUse ? 1 : 0);
    }

    private Stream<Impact> impacts(List<Effect> effects, Actor actor) {
        return effects.stream().map(play.judge(use.potency(), actor)::of);
    }

    private int gainFrom(Actor actor) {
        List<Effect> effects = use.power().effects();
        if (play.areFoes(user, actor)) {
            return impacts(effects, actor).anyMatch(impact -> hinders(impact, actor)) ? 2 : 0;
        }
        if (impacts(effects, actor).anyMatch(impact -> helps(impact, actor))) {
            return 1;
        }
        return impacts(effects, actor).anyMatch(Impact::harms) ? -3 : 0;
    }

    private boolean hinders(Impact impact, Actor foe) {
        int distance = user.pos.distanceTo(foe.pos);
        return impact.applies()
                && !impact.repeatsOn(play.body(foe))
                && switch (impact.purpose()) {
                    case ATTACK ->
                        impact.cloud() == null || !play.level().clouds.containsKey(foe.pos);
                    case PUSH -> distance <= 2;
                    case PULL -> distance > 1;
                    case SWAP -> Movement.canTranspose(play, user, foe);
                    case BLINK, TELEPORT, TRANSFORM, SPOIL_GROUND -> true;
                    default -> false;
                };
    }

    private boolean helps(Impact impact, Actor friend) {
        Impact.Dose dose = impact.dose();
        return impact.applies()
                && !impact.repeatsOn(play.body(friend))
                && switch (impact.purpose()) {
                    case HEAL -> play.isBelow(NEEDS_HEALING, friend);
                    case CURE -> true;
                    case EMPOWER -> dose == null || isWanted(dose.status(), friend);
                    case BLINK, TELEPORT -> friend.id == user.id && wantsOut();
                    default -> false;
                };
    }

    /**
     * Whether a status would help a friend. A second form would not, nor would faster walking when already beside the
     * prey.
     */
    private boolean isWanted(Status status, Actor friend) {
        boolean formed = play.statuses(friend).anyMatch(Status::form);
        boolean onlyForRunning = status.stats().asMap().keySet().equals(Set.of(Stat.MOVE_DELAY));
        return !(status.form() && formed) && !(onlyForRunning && friend.pos.isAdjacentTo(prey.pos));
    }

    /** For the effects that work on the floor and not on a body. */
    private boolean isUseful(Effect effect, List<Pos> area) {
        Impact impact = play.judge(use.potency(), user).of(effect);
        Cloud cloud = impact.cloud();
        return switch (impact.purpose()) {
            case SUMMON ->
                !user.isSummoned()
                        && (!(effect instanceof Effect.Summon summon) || SummonEffects.room(play, user.id, summon) > 0);
            case RAISE ->
                area.stream().anyMatch(tile -> play.level().corpses.containsKey(tile) && play.actorAt(tile) == null);
            case LEAP ->
                target.equals(prey.pos)
                        && area.contains(target)
                        && !user.pos.isAdjacentTo(target)
                        && play.hasClearShot(user.pos, target);
            case ROUSE ->
                use.power().effects().size() == 1 && effect instanceof Effect.Noise noise && wouldWake(noise.radius());
            default ->
                cloud != null
                        && cloud.opaque()
                        && wantsOut()
                        && !play.level().clouds.containsKey(target);
        };
    }

    private boolean wouldWake(int radius) {
        return play.level().monsters().stream()
                .anyMatch(other -> other.activity == MonsterView.Activity.ASLEEP
                        && other.pos.distanceTo(target) <= radius
                        && !play.level().separates(target, other.pos));
    }

    private boolean wantsOut() {
        return user.pos.distanceTo(prey.pos) <= 2
                && (play.isBelow(NEEDS_HEALING, user)
                        || !CLOSE_FIGHTERS.contains(play.kind(user).tactics()));
    }
}
