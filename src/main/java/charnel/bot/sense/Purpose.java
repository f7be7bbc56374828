package charnel.bot.sense;

import charnel.content.Catalogue;
import charnel.content.power.Effect;
import charnel.content.power.Power;
import charnel.content.power.Status;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a power is good for, judged by its effects alone. */
public enum Purpose {
    /** Hurts or hinders foes. */
    ATTACK,
    SUMMON,
    EMPOWER,
    HEAL,
    CURE,
    RESTORE_MAGIC,
    BLINK,
    TELEPORT,
    /** Does lasting good, so there is no reason to keep it. */
    IMPROVE,
    IDENTIFY,
    UNCURSE,
    RECHARGE,
    LAY_TO_REST;

    static Set<Purpose> of(Power power, Catalogue catalogue) {
        Set<Purpose> purposes = EnumSet.noneOf(Purpose.class);
        boolean onSelf = power.shape() == Power.Shape.SELF;
        for (Effect effect : power.effects()) {
            of(effect, onSelf, catalogue).ifPresent(purposes::add);
            if (effect instanceof Effect.Leap
                    && purposes.isEmpty()
                    && power.effects().size() == 1) {
                purposes.add(BLINK);
            }
        }
        return purposes;
    }

    private static Optional<Purpose> of(Effect effect, boolean onSelf, Catalogue catalogue) {
        if (effect instanceof Effect.Summon || effect instanceof Effect.RaiseDead) {
            return Optional.of(SUMMON);
        }
        if (effect instanceof Effect.Flash) {
            return Optional.of(ATTACK);
        }
        if (effect instanceof Effect.Afflict afflict) {
            return of(catalogue.statuses().get(afflict.status()), onSelf);
        }
        if (onSelf) {
            return Optional.ofNullable(onSelf(effect));
        }
        boolean harms = effect instanceof Effect.Damage
                || effect instanceof Effect.Strike
                || effect instanceof Effect.MakeCloud
                || effect instanceof Effect.Polymorph;
        return harms ? Optional.of(ATTACK) : Optional.empty();
    }

    private static Optional<Purpose> of(Status status, boolean onSelf) {
        if (!onSelf) {
            return status.harmful() ? Optional.of(ATTACK) : Optional.empty();
        }
        if (status.atEnd().stream().anyMatch(Effect.Teleport.class::isInstance)) {
            return Optional.of(TELEPORT);
        }
        return status.harmful() ? Optional.empty() : Optional.of(EMPOWER);
    }

    private static @Nullable Purpose onSelf(Effect effect) {
        if (effect instanceof Effect.Heal) {
            return HEAL;
        }
        if (effect instanceof Effect.Cure) {
            return CURE;
        }
        if (effect instanceof Effect.RestoreMagic) {
            return RESTORE_MAGIC;
        }
        if (effect instanceof Effect.Blink) {
            return BLINK;
        }
        if (effect instanceof Effect.Teleport) {
            return TELEPORT;
        }
        if (effect instanceof Effect.Identify) {
            return IDENTIFY;
        }
        if (effect instanceof Effect.RemoveCurse) {
            return UNCURSE;
        }
        if (effect instanceof Effect.Recharge) {
            return RECHARGE;
        }
        if (effect instanceof Effect.Engrave) {
            return LAY_TO_REST;
        }
        boolean lasting = effect instanceof Effect.Enchant
                || effect instanceof Effect.Rebrand
                || effect instanceof Effect.GainLevel
                || effect instanceof Effect.RevealMap;
        return lasting ? IMPROVE : null;
    }
}
