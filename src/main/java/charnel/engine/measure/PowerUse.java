package charnel.engine.measure;

import charnel.content.ItemKind;
import charnel.content.basic.Skill;
import charnel.content.basic.Stat;
import charnel.content.power.Power;
import charnel.content.power.Spell;
import charnel.content.power.Talent;
import charnel.engine.world.Actor;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A power, with the potency and accuracy that one user gives it. */
public record PowerUse(Power power, int potency, int accuracy, int healingPercent) {
    private static final int ITEM_POTENCY = 4;

    /** A spell or an item grows more accurate with potency. */
    public static PowerUse honed(Power power, int potency) {
        return new PowerUse(power, potency, power.accuracy() == 0 ? 0 : power.accuracy() + potency / 2, 100);
    }

    public static PowerUse exact(Power power, int potency) {
        return new PowerUse(power, potency, power.accuracy(), 100);
    }

    public PowerUse healing(int percent) {
        return new PowerUse(power, potency, accuracy, Math.max(0, percent));
    }

    public static PowerUse of(GameState now, Actor user, Talent talent) {
        int potency = user.isHero()
                ? CastingRules.potency(now, talent)
                : now.rank(user) + (talent instanceof Spell ? now.stats(user).get(Stat.SPELL_POWER) : 0);
        return talent instanceof Spell ? honed(talent.power(), potency) : exact(talent.power(), potency);
    }

    public static Optional<PowerUse> of(GameState now, Actor user, ItemKind kind) {
        boolean bySkill = user.isHero() && !kind.category().stacks();
        int potency = ITEM_POTENCY + (bySkill ? now.hero.skill(Skill.EVOCATIONS) : now.rank(user));
        return Optional.ofNullable(kind.power()).map(power -> honed(power, potency));
    }

    /** Whether the power touches an actor in its area. A user who is absent is on no one's side. */
    public boolean affects(GameState now, @Nullable Actor user, Actor actor) {
        return power.affects() == null
                || user == null
                || now.areFoes(user, actor) == (power.affects() == Power.Affects.FOES);
    }
}
