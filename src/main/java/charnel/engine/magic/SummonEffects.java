package charnel.engine.magic;

import charnel.bones.Inherited;
import charnel.chance.Dice;
import charnel.content.basic.Stat;
import charnel.content.creature.MonsterKind;
import charnel.content.dead.Bequest;
import charnel.content.power.Effect;
import charnel.engine.measure.Delays;
import charnel.engine.measure.GameState;
import charnel.engine.measure.Inheritance;
import charnel.engine.measure.Perception;
import charnel.engine.rules.Alerts;
import charnel.engine.rules.Deaths;
import charnel.engine.rules.HitPoints;
import charnel.engine.rules.Placement;
import charnel.engine.rules.PlayContext;
import charnel.engine.rules.Source;
import charnel.engine.rules.Statuses;
import charnel.engine.world.Actor;
import charnel.grid.Pos;
import charnel.protocol.Report.Tone;
import charnel.text.English;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The effects that summon, raise, polymorph and destroy monsters. */
public final class SummonEffects {
    private static final int SUMMONING_RADIUS = 3;
    private static final int MOST_FOLLOWERS = 8;
    private static final int LIKE_KINDS = 8;

    private static final int GROWN_HP_PERCENT = 45;
    private static final int SHADES_HP_PERCENT = 70;

    private SummonEffects() {}

    /** How many more a summoner may call with this effect. */
    public static int room(GameState now, int summoner, Effect.Summon effect) {
        long called = now.level().monsters().stream()
                .filter(monster -> monster.summoner == summoner
                        && monster.isSummoned()
                        && effect.monsters().contains(monster.kind))
                .count();
        return (effect.limit() > 0 ? effect.limit() : MOST_FOLLOWERS) - (int) called;
    }

    static void summon(EffectContext context, Effect.Summon effect) {
        PlayContext play = context.play();
        int count = Math.min(
                effect.count().roll(play.rng), room(play, context.source().actorId(), effect));
        Pos centre = context.area().contains(context.target())
                ? context.target()
                : context.source().origin();
        boolean any = false;
        for (int i = 0; i < count; i++) {
            MonsterKind kind = play.catalogue.monsters().get(play.rng.pick(effect.monsters()));
            List<Pos> room = Placement.near(play, centre, SUMMONING_RADIUS, kind.stats());
            if (!room.isEmpty()) {
                Actor called = enlist(
                        context, Actor.of(kind, room.get(play.rng.below(Math.min(room.size(), 4)))), effect.turns());
                if (effect.grows()) {
                    grow(context, called);
                }
                announce(play, called, " appears.");
                any = true;
            }
        }
        if (!any && context.source().isHero() && context.source().means() == Source.Means.MAGIC) {
            play.log.say(Tone.PLAIN, "Nothing more will come.");
        }
    }

    /** Makes a summons a match for its caller. What a hero calls by a shade's bequest is the giver's own ghost. */
    private static void grow(EffectContext context, Actor called) {
        PlayContext play = context.play();
        Optional<Inherited> shade = context.source().isHero()
                ? Inheritance.behind(play, context.use().power())
                        .filter(held ->
                                play.catalogue.bequests().get(held.bequest()).kind() == Bequest.Kind.SHADE)
                : Optional.empty();
        called.distinction = new Actor.Distinction(
                shade.map(held -> English.possessive(held.giver()) + " shade").orElse(null),
                context.user().map(play::rank).orElse(context.use().potency()),
                shade.isPresent() ? SHADES_HP_PERCENT : GROWN_HP_PERCENT,
                null,
                shade.map(Inherited::from).orElse(null));
        called.profile = null;
        called.hp = play.maxHp(called);
    }

    static void raiseDead(EffectContext context, Effect.RaiseDead effect) {
        PlayContext play = context.play();
        boolean any = false;
        for (Pos tile : context.area()) {
            Optional<MonsterKind> kind = play.catalogue
                    .monsters()
                    .find(play.level().corpses.get(tile))
                    .filter(dead -> play.hasRoom(tile, dead.stats()));
            if (kind.isPresent()) {
                play.level().corpses.remove(tile);
                Actor risen = enlist(context, Actor.of(kind.get(), tile), effect.turns());
                Statuses.give(
                        play,
                        risen,
                        play.catalogue.statuses().get(effect.status()),
                        Actor.Affliction.FOREVER,
                        0,
                        context.source());
                any = true;
            }
        }
        if (!any && context.source().isHero() && context.source().means() == Source.Means.MAGIC) {
            play.log.say(Tone.PLAIN, "No corpse answers.");
        }
    }

    static void polymorph(EffectContext context, Actor victim) {
        PlayContext play = context.play();
        Optional<MonsterKind> shape =
                isFixedInShape(play, victim) ? Optional.empty() : play.rng.pickAny(likeKinds(play, victim));
        if (shape.isEmpty()) {
            play.log.tell(Tone.PLAIN, "{subject} <shudder>, and <keep> {its} shape.", victim);
            return;
        }
        MonsterKind kind = shape.get();
        play.log.tell(Tone.NEWS, "{subject} <melt>, and <become> " + kind.indefinite() + "!", victim);
        int share = 100 * victim.hp / play.maxHp(victim);
        victim.kind = kind.id();
        victim.windUp = null;
        victim.profile = null;
        victim.hp = Math.max(1, play.maxHp(victim) * share / 100);
        Alerts.provoke(play, victim, context.source());
    }

    static void perish(EffectContext context, Actor victim) {
        if (victim.isHero()) {
            HitPoints.hurt(context.play(), victim, victim.hp, context.source());
        } else {
            Deaths.remove(context.play(), victim);
        }
    }

    /** Uniques and the Keeper cannot be polymorphed. Any other ghost can be changed. */
    private static boolean isFixedInShape(PlayContext play, Actor actor) {
        return actor.isHero()
                || play.dead
                        .of(actor)
                        .map(play.dead::isKeeper)
                        .orElseGet(() -> play.kind(actor).unique());
    }

    private static List<MonsterKind> likeKinds(PlayContext play, Actor actor) {
        return play.catalogue.monsters().all().stream()
                .filter(kind -> kind.stats().isLiving()
                        && !kind.unique()
                        && !kind.habitats().isEmpty()
                        && !kind.id().equals(actor.kind)
                        && !kind.stats().has(Stat.STATIONARY)
                        && play.terrain(actor.pos).holds(kind.stats()))
                .sorted(Comparator.comparingInt(kind -> Math.abs(kind.hitDice() - play.rank(actor))))
                .limit(LIKE_KINDS)
                .toList();
    }

    private static Actor enlist(EffectContext context, Actor monster, Dice turns) {
        PlayContext play = context.play();
        Actor caller = context.source().actor();
        monster.ally = caller != null && play.isOnHerosSide(caller);
        monster.summoner = context.source().actorId();
        monster.caller = context.source().author();
        monster.expiresAt = play.world.time + (long) Math.max(1, turns.roll(play.rng)) * Delays.TURN;
        return Placement.bring(play, monster);
    }

    private static void announce(PlayContext play, Actor monster, String what) {
        if (Perception.heroSees(play, monster)) {
            monster.noticed = true;
            play.log.say(
                    monster.ally ? Tone.PLAIN : Tone.DANGER, play.kind(monster).indefinite() + what);
        }
    }
}
