package charnel.engine.magic;

import charnel.content.basic.CaseTable;
import charnel.content.power.Effect;
import charnel.engine.rules.Experience;
import charnel.engine.rules.Movement;
import charnel.engine.world.Actor;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** The table of what each effect does. */
final class EffectInterpreter {
    private static final BiFunction<EffectContext, Effect, Runnable> TABLE = new CaseTable<
                    Effect, EffectContext, Runnable>(Effect.class)
            .on(Effect.Damage.class, once(BodyEffects::damage))
            .on(Effect.Torment.class, each((context, effect, victim) -> BodyEffects.torment(context, victim)))
            .on(Effect.Heal.class, each(BodyEffects::heal))
            .on(Effect.RestoreMagic.class, each(BodyEffects::restoreMagic))
            .on(Effect.Afflict.class, each(BodyEffects::afflict))
            .on(Effect.Cure.class, each(BodyEffects::cure))
            .on(Effect.Flash.class, each(BodyEffects::flash))
            .on(Effect.Strike.class, each((context, effect, victim) -> BodyEffects.strike(context, victim)))
            .on(
                    Effect.Blink.class,
                    each((context, effect, victim) -> Movement.blink(context.play(), victim, context.source())))
            .on(Effect.Teleport.class, each((context, effect, victim) -> Movement.teleport(context.play(), victim)))
            .on(Effect.Leap.class, once((context, effect) -> MovementEffects.leap(context)))
            .on(Effect.Swap.class, each((context, effect, victim) -> MovementEffects.swap(context, victim)))
            .on(Effect.Push.class, each(MovementEffects::push))
            .on(Effect.Apport.class, once((context, effect) -> MovementEffects.apport(context)))
            .on(Effect.Summon.class, once(SummonEffects::summon))
            .on(Effect.RaiseDead.class, once(SummonEffects::raiseDead))
            .on(Effect.Polymorph.class, each((context, effect, victim) -> SummonEffects.polymorph(context, victim)))
            .on(Effect.Perish.class, each((context, effect, victim) -> SummonEffects.perish(context, victim)))
            .on(Effect.MakeCloud.class, once(TerrainEffects::makeCloud))
            .on(Effect.Reshape.class, once(TerrainEffects::reshape))
            .on(Effect.Dig.class, once((context, effect) -> TerrainEffects.dig(context)))
            .on(Effect.Noise.class, once(TerrainEffects::noise))
            .on(Effect.RevealMap.class, once((context, effect) -> TerrainEffects.reveal(context.play())))
            .on(Effect.GainLevel.class, onHero((context, effect) -> Experience.gainLevel(context.play())))
            .on(Effect.RemoveCurse.class, onHero((context, effect) -> ItemEffects.removeCurse(context.play())))
            .on(Effect.Identify.class, onHero((context, effect) -> ItemEffects.identify(context)))
            .on(Effect.Enchant.class, onHero(ItemEffects::enchant))
            .on(Effect.Rebrand.class, onHero((context, effect) -> ItemEffects.rebrand(context)))
            .on(Effect.Recharge.class, onHero((context, effect) -> ItemEffects.recharge(context)))
            .on(Effect.Engrave.class, onHero((context, effect) -> ItemEffects.engrave(context)))
            .on(Effect.Misplace.class, onHero((context, effect) -> HauntEffects.misplace(context.play())))
            .on(Effect.Hurl.class, each(HauntEffects::hurl))
            .on(Effect.Topple.class, each(HauntEffects::topple))
            .on(Effect.SlamDoors.class, once((context, effect) -> HauntEffects.slamDoors(context)))
            .on(Effect.Fright.class, each(HauntEffects::fright))
            .complete();

    private EffectInterpreter() {}

    static void apply(EffectContext context, Effect effect) {
        TABLE.apply(context, effect).run();
    }

    private static <E extends Effect> BiFunction<EffectContext, E, Runnable> once(BiConsumer<EffectContext, E> rule) {
        return (context, effect) -> () -> rule.accept(context, effect);
    }

    private static <E extends Effect> BiFunction<EffectContext, E, Runnable> each(OnVictim<E> rule) {
        return once((context, effect) -> {
            for (Actor victim : context.victims()) {
                if (victim.isAlive()) {
                    rule.apply(context, effect, victim);
                }
            }
        });
    }

    private static <E extends Effect> BiFunction<EffectContext, E, Runnable> onHero(BiConsumer<EffectContext, E> rule) {
        return each((context, effect, victim) -> {
            if (victim.isHero()) {
                rule.accept(context, effect);
            }
        });
    }

    private interface OnVictim<E> {
        void apply(EffectContext context, E effect, Actor victim);
    }
}
