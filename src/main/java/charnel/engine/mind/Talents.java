package charnel.engine.mind;

import charnel.content.Effect;
import charnel.content.MonsterKind;
import charnel.content.Power;
import charnel.content.Stat;
import charnel.content.Talent;
import charnel.content.Terrain;
import charnel.engine.magic.Calling;
import charnel.engine.magic.Powers;
import charnel.engine.measure.Chances;
import charnel.engine.measure.Footprint;
import charnel.engine.measure.Outlook;
import charnel.engine.measure.Perception;
import charnel.engine.measure.Use;
import charnel.engine.rules.Play;
import charnel.engine.world.Actor;
import charnel.grid.Line;
import charnel.grid.Pos;
import charnel.protocol.MonsterView;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** When a monster or a ghost uses a spell or an ability: only when a dry run says that it would help its side. */
final class Talents {
    private static final int NEEDS_HEALING = 60;

    private Talents() {}

    /** Perhaps uses a talent, and says whether it did. */
    static boolean tryOne(Play play, Actor monster, Actor prey) {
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
    static boolean hasShot(Play play, Actor monster, Actor prey) {
        return !play.has(monster, Stat.NO_MAGIC)
                && play.kind(monster).talents().stream()
                        .map(play.catalogue::talent)
                        .anyMatch(talent -> target(play, monster, prey, talent).isPresent());
    }

    private static boolean isReady(Play play, Actor monster, Talent talent) {
        return !play.has(monster, Stat.NO_MAGIC) && monster.cooldowns.getOrDefault(talent.id(), 0L) <= play.world.time;
    }

    private static Optional<Pos> target(Play play, Actor monster, Actor prey, Talent talent) {
        Use use = Use.of(play, monster, talent);
        Power power = use.power();
        Stream<Actor> friends = play.actors().stream()
                .filter(other -> !play.areFoes(monster, other)
                        && !Outlook.harms(play, power, other)
                        && Perception.inLine(play, monster.pos, other.pos));
        Stream<Pos> candidates = power.needsTarget()
                ? Stream.concat(Stream.of(prey), friends).map(actor -> actor.pos)
                : Stream.of(monster.pos);
        return candidates
                .filter(tile -> tile.distanceTo(monster.pos) <= power.reach()
                        && new Appraisal(play, monster, prey, use, tile).gain() > 0)
                .findFirst();
    }

    /** The good that one use would do the user's side, counted roughly in bodies helped or hindered. */
    private record Appraisal(Play play, Actor user, Actor prey, Use use, Pos target) {
        int gain() {
            Power power = use.power();
            List<Pos> area = Footprint.of(play, power, user.pos, target).area();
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
            return Outlook.harms(play, use.power(), actor) ? -3 : 0;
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
            return effect instanceof Effect.Blink
                    || effect instanceof Effect.Teleport
                    || effect instanceof Effect.Swap
                    || Outlook.harms(play, effect, foe);
        }

        private boolean helps(Effect effect, Actor friend) {
            if (effect instanceof Effect.Heal) {
                return play.isBelow(NEEDS_HEALING, friend);
            }
            if (effect instanceof Effect.Cure cure) {
                return friend.statuses().keySet().stream()
                        .anyMatch(id -> cure.statuses().isEmpty()
                                ? play.catalogue.statuses().get(id).harmful()
                                : cure.statuses().contains(id));
            }
            if (effect instanceof Effect.Afflict afflict) {
                return !play.catalogue.statuses().get(afflict.status()).harmful()
                        && !friend.statuses().containsKey(afflict.status())
                        && Chances.affliction(play, afflict, use.potency(), friend) > 0;
            }
            return (effect instanceof Effect.Blink || effect instanceof Effect.Teleport)
                    && friend.id == user.id
                    && wantsOut();
        }

        private boolean isUseful(Effect effect, List<Pos> area) {
            if (effect instanceof Effect.Summon summon) {
                return !user.isSummoned() && Calling.room(play, user.id, summon) > 0;
            }
            if (effect instanceof Effect.RaiseDead) {
                return area.stream()
                        .anyMatch(tile -> play.level().corpses.containsKey(tile) && play.actorAt(tile) == null);
            }
            if (effect instanceof Effect.Leap) {
                return target.equals(prey.pos)
                        && area.contains(target)
                        && !user.pos.isAdjacentTo(target)
                        && Line.clear(
                                        user.pos,
                                        target,
                                        0,
                                        tile -> play.terrain(tile).blocksShots())
                                .isPresent();
            }
            if (effect instanceof Effect.MakeCloud cloud) {
                return play.catalogue.clouds().get(cloud.cloud()).opaque()
                        && wantsOut()
                        && !play.level().clouds.containsKey(target);
            }
            return effect instanceof Effect.Noise
                    && use.power().effects().size() == 1
                    && play.level().monsters().stream()
                            .anyMatch(other -> other.activity == MonsterView.Activity.ASLEEP);
        }

        private boolean wantsOut() {
            return user.pos.distanceTo(prey.pos) <= 2
                    && (play.isBelow(NEEDS_HEALING, user) || play.kind(user).tactics() != MonsterKind.Tactics.CHARGE);
        }
    }
}
