package charnel.engine.magic;

import charnel.content.Effect;
import charnel.engine.rules.Growth;
import charnel.engine.rules.Movement;
import charnel.engine.world.Actor;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;

/** The table of what each effect does. A test holds that it names every one. */
final class Interpreter {
    private static final Map<Class<? extends Effect>, BiConsumer<Working, Effect>> TABLE = Map.ofEntries(
            once(Effect.Damage.class, Bodily::damage),
            each(Effect.Torment.class, (working, effect, victim) -> Bodily.torment(working, victim)),
            each(Effect.Heal.class, Bodily::heal),
            each(Effect.RestoreMagic.class, Bodily::restoreMagic),
            each(Effect.Afflict.class, Bodily::afflict),
            each(Effect.Cure.class, Bodily::cure),
            each(Effect.Flash.class, Bodily::flash),
            each(Effect.Strike.class, (working, effect, victim) -> Bodily.strike(working, victim)),
            each(Effect.Blink.class, (working, effect, victim) -> Movement.blink(working.play(), victim)),
            each(Effect.Teleport.class, (working, effect, victim) -> Movement.teleport(working.play(), victim)),
            once(Effect.Leap.class, (working, effect) -> Motion.leap(working)),
            each(Effect.Swap.class, (working, effect, victim) -> Motion.swap(working, victim)),
            each(Effect.Push.class, Motion::push),
            once(Effect.Apport.class, (working, effect) -> Motion.apport(working)),
            once(Effect.Summon.class, Calling::summon),
            once(Effect.RaiseDead.class, Calling::raiseDead),
            each(Effect.Polymorph.class, (working, effect, victim) -> Calling.polymorph(working, victim)),
            each(Effect.Perish.class, (working, effect, victim) -> Calling.perish(working, victim)),
            once(Effect.MakeCloud.class, Landscape::makeCloud),
            once(Effect.Reshape.class, Landscape::reshape),
            once(Effect.Dig.class, (working, effect) -> Landscape.dig(working)),
            once(Effect.Noise.class, Landscape::noise),
            once(Effect.RevealMap.class, (working, effect) -> Landscape.reveal(working.play())),
            onHero(Effect.GainLevel.class, (working, effect) -> Growth.gainLevel(working.play())),
            onHero(Effect.RemoveCurse.class, (working, effect) -> Choices.removeCurse(working.play())),
            onHero(Effect.Identify.class, (working, effect) -> Choices.identify(working)),
            onHero(Effect.Enchant.class, Choices::enchant),
            onHero(Effect.Rebrand.class, (working, effect) -> Choices.rebrand(working)),
            onHero(Effect.Recharge.class, (working, effect) -> Choices.recharge(working)),
            onHero(Effect.Engrave.class, (working, effect) -> Choices.engrave(working)),
            onHero(Effect.Misplace.class, (working, effect) -> Mischief.misplace(working.play())),
            each(Effect.Hurl.class, Mischief::hurl),
            each(Effect.Topple.class, Mischief::topple),
            once(Effect.SlamDoors.class, (working, effect) -> Mischief.slamDoors(working)),
            each(Effect.Fright.class, Mischief::fright));

    private Interpreter() {}

    static void apply(Working working, Effect effect) {
        Objects.requireNonNull(TABLE.get(effect.getClass())).accept(working, effect);
    }

    static Set<Class<? extends Effect>> vocabulary() {
        return TABLE.keySet();
    }

    private static <E extends Effect> Map.Entry<Class<E>, BiConsumer<Working, Effect>> once(
            Class<E> type, BiConsumer<Working, E> rule) {
        return Map.entry(type, (working, effect) -> rule.accept(working, type.cast(effect)));
    }

    private static <E extends Effect> Map.Entry<Class<E>, BiConsumer<Working, Effect>> each(
            Class<E> type, OnVictim<E> rule) {
        return once(type, (working, effect) -> {
            for (Actor victim : working.victims()) {
                if (victim.isAlive()) {
                    rule.apply(working, effect, victim);
                }
            }
        });
    }

    private static <E extends Effect> Map.Entry<Class<E>, BiConsumer<Working, Effect>> onHero(
            Class<E> type, BiConsumer<Working, E> rule) {
        return each(type, (working, effect, victim) -> {
            if (victim.isHero()) {
                rule.accept(working, effect);
            }
        });
    }

    private interface OnVictim<E> {
        void apply(Working working, E effect, Actor victim);
    }
}
