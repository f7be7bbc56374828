package charnel.engine.mind;

import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.content.creature.MonsterKind;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Status;
import charnel.engine.magic.SummonEffects;
import charnel.engine.measure.AttackOdds;
import charnel.engine.measure.Chances;
import charnel.engine.measure.PowerArea;
import charnel.engine.measure.PowerUse;
import charnel.engine.rules.Movement;
import charnel.engine.rules.PlayContext;
import charnel.engine.world.Actor;
import charnel.grid.Pos;
import charnel.protocol.MonsterView;
import java.util.List;
import java.util.Set;

/** The good that one use would do the user's side, counted roughly in bodies helped or hindered. */
record TalentScore(PlayContext play, Actor user, Actor prey, PowerUse use, Pos target) {
    private static final int NEEDS_HEALING = 60;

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
                || (power.effects().isEmpty() && power.onUser().stream().anyMatch(effect -> helps(effect, user)));
        return gain + (otherUse ? 1 : 0);
    }

    private int gainFrom(Actor actor) {
        List<Effect> effects = use.power().effects();
        if (play.areFoes(user, actor)) {
            return effects.stream().anyMatch(effect -> hinders(effect, actor)) ? 2 : 0;
        }
        if (effects.stream().anyMatch(effect -> helps(effect, actor))) {
            return 1;
        }
        return AttackOdds.harms(play, use.power(), actor) ? -3 : 0;
    }

    private boolean hinders(Effect effect, Actor foe) {
        int distance = user.pos.distanceTo(foe.pos);
        if (effect instanceof Effect.Afflict afflict && foe.statuses().containsKey(afflict.status())) {
            return false;
        }
        if (effect instanceof Effect.Flash flash) {
            return !foe.statuses().containsKey(flash.status());
        }
        if (effect instanceof Effect.MakeCloud && play.level().clouds.containsKey(foe.pos)) {
            return false;
        }
        if (effect instanceof Effect.Push push) {
            return push.tiles() > 0 ? distance <= 2 : distance > 1;
        }
        if (effect instanceof Effect.Reshape) {
            return play.terrain(foe.pos) == Terrain.FLOOR;
        }
        if (effect instanceof Effect.Polymorph) {
            return !foe.isHero();
        }
        if (effect instanceof Effect.Swap) {
            return Movement.canTranspose(play, user, foe);
        }
        boolean translocates = effect instanceof Effect.Blink || effect instanceof Effect.Teleport;
        return translocates ? !play.has(foe, Stat.ANCHORED) : AttackOdds.harms(play, effect, foe);
    }

    private boolean helps(Effect effect, Actor friend) {
        if (effect instanceof Effect.Heal) {
            return play.isBelow(NEEDS_HEALING, friend);
        }
        if (effect instanceof Effect.Cure cure) {
            return friend.statuses().keySet().stream()
                    .anyMatch(id -> cure.ends(play.catalogue.statuses().get(id)));
        }
        if (effect instanceof Effect.Afflict afflict) {
            return isWanted(play.catalogue.statuses().get(afflict.status()), friend)
                    && Chances.affliction(play, afflict, use.potency(), friend) > 0;
        }
        return (effect instanceof Effect.Blink || effect instanceof Effect.Teleport)
                && friend.id == user.id
                && !play.has(user, Stat.ANCHORED)
                && wantsOut();
    }

    /** One form would only undo another, and quick feet are no use to whoever has arrived. */
    private boolean isWanted(Status status, Actor friend) {
        boolean formed = friend.statuses().keySet().stream()
                .anyMatch(id -> play.catalogue.statuses().get(id).form());
        boolean onlyForRunning = status.stats().asMap().keySet().equals(Set.of(Stat.MOVE_DELAY));
        return !status.harmful()
                && !friend.statuses().containsKey(status.id())
                && !(status.form() && formed)
                && !(onlyForRunning && friend.pos.isAdjacentTo(prey.pos));
    }

    private boolean isUseful(Effect effect, List<Pos> area) {
        if (effect instanceof Effect.Summon summon) {
            return !user.isSummoned() && SummonEffects.room(play, user.id, summon) > 0;
        }
        if (effect instanceof Effect.RaiseDead) {
            return area.stream().anyMatch(tile -> play.level().corpses.containsKey(tile) && play.actorAt(tile) == null);
        }
        if (effect instanceof Effect.Leap) {
            return target.equals(prey.pos)
                    && area.contains(target)
                    && !user.pos.isAdjacentTo(target)
                    && play.hasClearShot(user.pos, target);
        }
        if (effect instanceof Effect.MakeCloud cloud) {
            return play.catalogue.clouds().get(cloud.cloud()).opaque()
                    && wantsOut()
                    && !play.level().clouds.containsKey(target);
        }
        return effect instanceof Effect.Noise noise
                && use.power().effects().size() == 1
                && play.level().monsters().stream()
                        .anyMatch(other -> other.activity == MonsterView.Activity.ASLEEP
                                && other.pos.distanceTo(target) <= noise.radius()
                                && !play.level().separates(target, other.pos));
    }

    private boolean wantsOut() {
        return user.pos.distanceTo(prey.pos) <= 2
                && (play.isBelow(NEEDS_HEALING, user) || play.kind(user).tactics() != MonsterKind.Tactics.CHARGE);
    }
}
