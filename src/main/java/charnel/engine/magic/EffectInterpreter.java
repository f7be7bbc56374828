package charnel.engine.magic;

import charnel.content.power.Effect;
import charnel.engine.rules.Experience;
import charnel.engine.rules.Movement;
import charnel.engine.world.Actor;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;

/** The table of what each effect does. A test holds that it names every one. */
final class EffectInterpreter {
    private static final Map<Class<? extends Effect>, BiConsumer<EffectContext, Effect>> TABLE = Map.ofEntries(
            once(Effect.Damage.class, BodyEffects::damage),
            each(Effect.Torment.class, (context, effect, victim) -> BodyEffects.torment(context, victim)),
            each(Effect.Heal.class, BodyEffects::heal),
            each(Effect.RestoreMagic.class, BodyEffects::restoreMagic),
            each(Effect.Afflict.class, BodyEffects::afflict),
            each(Effect.Cure.class, BodyEffects::cure),
            each(Effect.Flash.class, BodyEffects::flash),
            each(Effect.Strike.class, (context, effect, victim) -> BodyEffects.strike(context, victim)),
            each(Effect.Blink.class, (context, effect, victim) -> Movement.blink(context.play(), victim)),
            each(Effect.Teleport.class, (context, effect, victim) -> Movement.teleport(context.play(), victim)),
            once(Effect.Leap.class, (context, effect) -> MovementEffects.leap(context)),
            each(Effect.Swap.class, (context, effect, victim) -> MovementEffects.swap(context, victim)),
            each(Effect.Push.class, MovementEffects::push),
            once(Effect.Apport.class, (context, effect) -> MovementEffects.apport(context)),
            once(Effect.Summon.class, SummonEffects::summon),
            once(Effect.RaiseDead.class, SummonEffects::raiseDead),
            each(Effect.Polymorph.class, (context, effect, victim) -> SummonEffects.polymorph(context, victim)),
            each(Effect.Perish.class, (context, effect, victim) -> SummonEffects.perish(context, victim)),
            once(Effect.MakeCloud.class, TerrainEffects::makeCloud),
            once(Effect.Reshape.class, TerrainEffects::reshape),
            once(Effect.Dig.class, (context, effect) -> TerrainEffects.dig(context)),
            once(Effect.Noise.class, TerrainEffects::noise),
            once(Effect.RevealMap.class, (context, effect) -> TerrainEffects.reveal(context.play())),
            onHero(Effect.GainLevel.class, (context, effect) -> Experience.gainLevel(context.play())),
            onHero(Effect.RemoveCurse.class, (context, effect) -> ItemEffects.removeCurse(context.play())),
            onHero(Effect.Identify.class, (context, effect) -> ItemEffects.identify(context)),
            onHero(Effect.Enchant.class, ItemEffects::enchant),
            onHero(Effect.Rebrand.class, (context, effect) -> ItemEffects.rebrand(context)),
            onHero(Effect.Recharge.class, (context, effect) -> ItemEffects.recharge(context)),
            onHero(Effect.Engrave.class, (context, effect) -> ItemEffects.engrave(context)),
            onHero(Effect.Misplace.class, (context, effect) -> HauntEffects.misplace(context.play())),
            each(Effect.Hurl.class, HauntEffects::hurl),
            each(Effect.Topple.class, HauntEffects::topple),
            once(Effect.SlamDoors.class, (context, effect) -> HauntEffects.slamDoors(context)),
            each(Effect.Fright.class, HauntEffects::fright));

    private EffectInterpreter() {}

    static void apply(EffectContext context, Effect effect) {
        Objects.requireNonNull(TABLE.get(effect.getClass())).accept(context, effect);
    }

    static Set<Class<? extends Effect>> vocabulary() {
        return TABLE.keySet();
    }

    private static <E extends Effect> Map.Entry<Class<E>, BiConsumer<EffectContext, Effect>> once(
            Class<E> type, BiConsumer<EffectContext, E> rule) {
        return Map.entry(type, (context, effect) -> rule.accept(context, type.cast(effect)));
    }

    private static <E extends Effect> Map.Entry<Class<E>, BiConsumer<EffectContext, Effect>> each(
            Class<E> type, OnVictim<E> rule) {
        return once(type, (context, effect) -> {
            for (Actor victim : context.victims()) {
                if (victim.isAlive()) {
                    rule.apply(context, effect, victim);
                }
            }
        });
    }

    private static <E extends Effect> Map.Entry<Class<E>, BiConsumer<EffectContext, Effect>> onHero(
            Class<E> type, BiConsumer<EffectContext, E> rule) {
        return each(type, (context, effect, victim) -> {
            if (victim.isHero()) {
                rule.accept(context, effect);
            }
        });
    }

    private interface OnVictim<E> {
        void apply(EffectContext context, E effect, Actor victim);
    }
}
