package charnel.judge;

import charnel.chance.Dice;
import charnel.content.Catalogue;
import charnel.content.basic.CaseTable;
import charnel.content.basic.Element;
import charnel.content.basic.Stat;
import charnel.content.basic.Terrain;
import charnel.content.power.Cloud;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Status;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** Judges effects at one potency against one body. This table is the only place where an effect is weighed. */
public record EffectJudge(Catalogue catalogue, int potency, Body body) {
    private static final BiFunction<EffectJudge, Effect, Impact> TABLE = new CaseTable<Effect, EffectJudge, Impact>(
                    Effect.class)
            .on(
                    Effect.Damage.class,
                    (judge, effect) ->
                            judge.damage(effect.element(), effect.dice(), effect.growth(), effect.ignoresAc()))
            .on(
                    Effect.Hurl.class,
                    (judge, effect) -> judge.damage(Element.PHYSICAL, effect.dice(), effect.growth(), false))
            .on(
                    Effect.Topple.class,
                    (judge, effect) -> judge.damage(Element.PHYSICAL, effect.dice(), effect.growth(), false))
            .on(Effect.Torment.class, (judge, effect) -> judge.torment())
            .on(Effect.Heal.class, EffectJudge::heal)
            .on(Effect.Afflict.class, EffectJudge::afflict)
            .on(Effect.Flash.class, EffectJudge::flash)
            .on(Effect.Cure.class, EffectJudge::cure)
            .on(Effect.MakeCloud.class, EffectJudge::cloud)
            .on(Effect.Push.class, (judge, effect) -> Impact.of(effect.tiles() > 0 ? Purpose.PUSH : Purpose.PULL))
            .on(Effect.Blink.class, (judge, effect) -> judge.unlessAnchored(Purpose.BLINK))
            .on(Effect.Teleport.class, (judge, effect) -> judge.unlessAnchored(Purpose.TELEPORT))
            .on(Effect.Polymorph.class, (judge, effect) -> Impact.when(!judge.body.hero(), Purpose.TRANSFORM))
            .on(Effect.Misplace.class, (judge, effect) -> Impact.when(judge.body.hero(), Purpose.ATTACK))
            .on(Effect.RestoreMagic.class, (judge, effect) -> Impact.when(judge.body.hero(), Purpose.RESTORE_MAGIC))
            .on(
                    Effect.Reshape.class,
                    (judge, effect) -> Impact.when(judge.body.footing() == Terrain.FLOOR, Purpose.SPOIL_GROUND))
            .always(Effect.Strike.class, new Impact(Purpose.ATTACK, true, 0, 0, 0, null, null, true))
            .always(Effect.Perish.class, Impact.of(Purpose.ATTACK))
            .always(Effect.Fright.class, Impact.of(Purpose.ATTACK))
            .always(Effect.Summon.class, Impact.of(Purpose.SUMMON))
            .always(Effect.RaiseDead.class, Impact.of(Purpose.RAISE))
            .always(Effect.Leap.class, Impact.of(Purpose.LEAP))
            .always(Effect.Swap.class, Impact.of(Purpose.SWAP))
            .always(Effect.Noise.class, Impact.of(Purpose.ROUSE))
            .always(Effect.RevealMap.class, Impact.of(Purpose.IMPROVE))
            .always(Effect.GainLevel.class, Impact.of(Purpose.IMPROVE))
            .always(Effect.Enchant.class, Impact.of(Purpose.IMPROVE))
            .always(Effect.Rebrand.class, Impact.of(Purpose.IMPROVE))
            .always(Effect.Identify.class, Impact.of(Purpose.IDENTIFY))
            .always(Effect.RemoveCurse.class, Impact.of(Purpose.UNCURSE))
            .always(Effect.Recharge.class, Impact.of(Purpose.RECHARGE))
            .always(Effect.Engrave.class, Impact.of(Purpose.LAY_TO_REST))
            .always(Effect.Dig.class, Impact.of(Purpose.OTHER))
            .always(Effect.Apport.class, Impact.of(Purpose.OTHER))
            .always(Effect.SlamDoors.class, Impact.of(Purpose.OTHER))
            .complete();

    /** What a power is good for to its user, whoever that is. A leap that does nothing else is a way to blink. */
    public static Set<Purpose> purposes(Catalogue catalogue, Power power) {
        EffectJudge judge = new EffectJudge(catalogue, 1, Body.PLAIN);
        boolean onSelf = power.shape() == Power.Shape.SELF;
        Set<Purpose> purposes = EnumSet.noneOf(Purpose.class);
        for (Effect effect : power.effects()) {
            Purpose purpose = judge.of(effect).purpose();
            if (onSelf ? purpose != Purpose.ATTACK : !purpose.isBenefit()) {
                purposes.add(power.isPlainLeap() ? Purpose.BLINK : purpose);
            }
        }
        return purposes;
    }

    public Impact of(Effect effect) {
        return TABLE.apply(this, effect);
    }

    public List<Impact> of(List<Effect> effects) {
        return effects.stream().map(this::of).toList();
    }

    /** The mean damage of all the effects, leaving out blows. */
    public double damage(List<Effect> effects) {
        double total = 0;
        for (Effect effect : effects) {
            total += of(effect).damage();
        }
        return total;
    }

    public boolean harms(List<Effect> effects) {
        return effects.stream().anyMatch(effect -> of(effect).harms());
    }

    /** A cloud that makes clouds is judged by its other effects, so that this cannot go round for ever. */
    public boolean harms(Cloud cloud) {
        return cloud.effects().stream()
                .anyMatch(effect ->
                        !(effect instanceof Effect.MakeCloud) && of(effect).harms());
    }

    private Impact damage(Element element, Dice base, int growth, boolean ignoresAc) {
        Dice dice = base.grown(growth, potency);
        int percent = body.taken(element);
        return Impact.hurting(percent > 0, body.meanDamage(dice, element, ignoresAc), dice.max() * percent / 100);
    }

    private Impact torment() {
        int half = body.stats().isLiving() ? body.hp() / 2 : 0;
        return Impact.hurting(body.stats().isLiving(), half, half);
    }

    private Impact heal(Effect.Heal heal) {
        return new Impact(
                Purpose.HEAL,
                true,
                0,
                0,
                heal.dice().grown(heal.growth(), potency).mean(),
                null,
                null,
                false);
    }

    private Impact afflict(Effect.Afflict afflict) {
        Status status = catalogue.statuses().get(afflict.status());
        return giving(
                status, body.chanceOf(afflict, status, potency), afflict.turns().grown(afflict.growth(), potency));
    }

    private Impact flash(Effect.Flash flash) {
        Status status = catalogue.statuses().get(flash.status());
        return giving(status, body.isImmune(status) ? 0 : 100, flash.turns());
    }

    private static Impact giving(Status status, int percent, Dice turns) {
        Purpose purpose = status.harmful() ? Purpose.ATTACK : status.teleports() ? Purpose.TELEPORT : Purpose.EMPOWER;
        return new Impact(purpose, percent > 0, 0, 0, 0, new Impact.Dose(status, percent, turns.mean()), null, false);
    }

    private Impact cure(Effect.Cure cure) {
        return Impact.when(
                body.statuses().stream().map(catalogue.statuses()::get).anyMatch(cure::ends), Purpose.CURE);
    }

    private Impact cloud(Effect.MakeCloud made) {
        Cloud cloud = catalogue.clouds().get(made.cloud());
        boolean harmless = cloud.effects().isEmpty();
        return new Impact(
                harmless ? Purpose.CONCEAL : Purpose.ATTACK, harmless || harms(cloud), 0, 0, 0, null, cloud, false);
    }

    private Impact unlessAnchored(Purpose purpose) {
        return Impact.when(!body.stats().has(Stat.ANCHORED), purpose);
    }
}
